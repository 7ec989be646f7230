# Two legal decks of sample cards. `cards` gives the copies in the Main Deck besides the Chosen Champion.
Forge:
  domains: [fury, body]
  legend: The Forge Queen
  champion: Brannoch, Smith
  battlefields: [Rune Spring, Ash Road, Cinder Gate]
  cards:
    {Trail Scout: 3, Ash Raider: 3, Cinder Hound: 2, Drill Sergeant: 3, Spark Rider: 3, Ridge Prowler: 2, Thicket Cat: 2, Flint Slinger: 2,
     Late Volunteer: 2, Trophy Hunter: 2, Quarry Brute: 1, Storm Titan: 1, Notched Axe: 2, Fire Dart: 3, Falling Rock: 2, Twin Sparks: 2,
     Battle Cry: 3, Second Wind: 1}
River:
  domains: [calm, order]
  legend: The River Judge
  champion: Isaude, Arbiter
  battlefields: [Old Library, Stone Ford, Quiet Orchard]
  cards:
    {Reed Sentry: 3, Tidewatcher: 3, Bell Ringer: 2, Field Medic: 2, Mirror Monk: 3, Tower Archer: 3, Map Seller: 2, Oak Bulwark: 3,
     Banner Bearer: 2, Gate Warden: 2, Round Buckler: 2, Steady Hand: 3, Hush: 1, Daze: 2, Pit Trap: 2, Call the Watch: 2, Last Rites: 2}
