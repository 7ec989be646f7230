id: combat-lower-the-bar
title: Lower the bar
prompt: Wither gives a unit -2 Might this turn, and Pinprick deals 1 damage. Kill both enemy units.
moral: At 3 Might, Quarry Brute's old damage was lethal. Camp Cook had no damage, so no loss of Might could kill it.
you:
  pool: {energy: 2}
  hand:
    - Wither
    - {name: Pinprick, type: spell, energy: 1, domain: fury, targets: [unit], effects: [deal 1 to target]}
battlefields:
  - {name: Old Bridge, opponent: [{card: Quarry Brute, damage: 3}, Camp Cook]}
goal: {killed: [Quarry Brute, Camp Cook]}
mistakes:
  - move: Pay
    say: Wither cannot kill a unit that has no damage, and Pinprick alone is not enough for Quarry Brute.
