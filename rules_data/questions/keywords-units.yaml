editions: {cr: "1.5", tr: "2026-10-09"}
topic: Keywords for combat and the board
questions:
  - ask: "What does Assault do?"
    also: [assault keyword, assault 2, attack bonus, extra might when attacking, assault with no number, does assault work each time it attacks, does it keep assault when defending later]
    told:
      - my unit has assault 2, is it bigger all the time or only when I am the one going in
    answer: "While the unit is an attacker, it has extra Might equal to its Assault value, or +1 if no number is shown."
    rules: [cr/807.1.c, cr/807.1.b.3]
  - ask: "Does Assault apply when I move to an empty battlefield?"
    also: [assault with no defenders, assault in non combat showdown, is moving in an attack, assault on defense, does assault count outside combat, assault given to a defender, assault when pulled into a battlefield]
    same: [does assault apply on an empty battlefield, does assault work on an empty battlefield]
    told:
      - I walk my assault guy onto a battlefield with no enemies and they shoot it, does it have the extra might
    answer: "No. It applies only while the unit is an attacker in a combat, and without enemy units there is no combat."
    rules: [cr/807.1.d, cr/316.8.b.1, cr/807.1.c]
  - ask: "Does Assault help a unit survive damage?"
    also: [is assault only for dealing damage, assault toughness, does my unit die when assault wears off, does shield add damage too]
    told:
      - does the attack bonus make it harder to kill as well, or does it only hit harder
    answer: "Yes. Assault and Shield give real Might, which counts both for dealing damage and for surviving it, and units heal in the Combat Cleanup before the bonus ends."
    rules: [cr/807.1.c, cr/814.1.c, cr/468.1.a.1]
  - ask: "When do Assault and Shield end?"
    also: [assault still on when i conquer, shield duration, mighty on conquer with assault, bonus after combat]
    told:
      - is my assault unit still boosted when the conquer abilities check its might
    answer: "They last while the unit is an attacker or defender. That ends with the combat, after any conquer, or earlier if the unit leaves that battlefield."
    rules: [cr/807.1.d.1, cr/814.1.d.1, cr/468.7.a]
  - ask: "Do Assault and Shield stack?"
    also: [two assaults, shield plus shield, give assault to an assault unit, add shield values]
    same: [does shield stack]
    told:
      - it has assault printed and I give it more assault, do I add the numbers
    answer: "Yes. All of a unit's Assault values add together, and so do its Shield values."
    rules: [cr/807.2, cr/814.2]
  - ask: "What does Shield do?"
    also: [shield keyword, shield 2, defense bonus, extra might when defending, shield with no number, does shield work in every combat or once per turn, does shield apply on my own turn if i defend, does shield add to the damage i deal]
    told:
      - my unit has shield, does it get bigger when I attack or only when they come to me
      - does shield also make my defender deal more damage
    answer: "While the unit is a defender, it has extra Might equal to its Shield value, or +1 if no number is shown."
    rules: [cr/814.1.c, cr/814.1.b.3]
  - ask: "Does Shield protect against spell damage?"
    also: [does shield block damage, is shield like divine shield, shield outside combat, does shield get used up, shield while holding a battlefield]
    told:
      - he threw a damage spell at my shield unit outside of a fight, does the shield soak any
    answer: "Only by raising the unit's Might while it is a defender in combat. Shield prevents no damage, is not used up, and does nothing outside combat."
    rules: [cr/814.1.c, cr/814.1.d]
  - ask: "What does Tank do?"
    also: [tank keyword, taunt, must be hit first, who takes damage first, does tank work when attacking, must i hit the tank even if i cannot kill it, can damage go past a tank once it has lethal]
    told:
      - they have a tank and a juicy small unit together, can I put my damage on the small one or must the tank go down first
    answer: "In combat, your opponent must assign lethal damage to your units with Tank before assigning any to your other units. It works whether you attack or defend."
    rules: [cr/815.1.b, cr/815.1.c.2]
  - ask: "Does Tank make spells target that unit first?"
    also: [tank vs removal, can i shoot past a tank, does taunt affect abilities, tank redirect spell]
    same: [does tank affect spells, does tank work against spells, does tank apply to spells]
    told:
      - does my removal spell have to go at the tank, or can I pick the guy next to it
    answer: "No. Tank affects only how combat damage is assigned."
    rules: [cr/815.1.c, cr/815.1.b]
  - ask: "What if several units have Tank?"
    also: [two tanks, which tank first, split damage between tanks, double taunt]
    told:
      - they have two tanks in the same fight, who decides which gets hit
    answer: "The player assigning damage picks the order among them, giving lethal damage to one before starting on the next. Units without Tank get none until every Tank has lethal damage assigned."
    rules: [cr/815.1.c.2, cr/815.1.c.1]
  - ask: "What does Backline do?"
    also: [backline keyword, back row, takes damage last, opposite of tank, can backline be hit by spells]
    answer: "A unit with Backline can be assigned combat damage only after its controller's units without Backline have all been assigned lethal damage. It still deals its own damage, and spells can hit it as usual."
    rules: [cr/826.3, cr/826.4.b]
  - ask: "What if a unit has both Tank and Backline?"
    also: [tank and backline together, give tank to a backline unit, first and last damage conflict, do tank and backline cancel]
    told:
      - a unit has to be damaged first and also last because of two keywords, what do we do
    answer: "The player assigning the damage chooses which one of the two applies to that unit."
    rules: [cr/467.2.c.8, cr/815.1.b, cr/826.3]
  - ask: "What does Disarm do?"
    also: [disarm keyword, disarm 2, shrink enemy when attacking, does disarm remove equipment, disarm on defense]
    told:
      - my attacker has disarm, does that take their weapon off or make them smaller
    answer: "When the unit attacks, you give an enemy unit there -X Might this turn, where X is its Disarm value, or 1 if no number is shown. It does not trigger on defense and has nothing to do with Equipment."
    rules: [cr/831.1.d, cr/831.1.c.3]
  - ask: "Does Disarm trigger twice if a unit has it twice?"
    also: [disarm stacking, split disarm between units, two disarms, multiple disarm targets]
    answer: "No. The values add up into one trigger, which affects one enemy unit."
    rules: [cr/831.1.d.1, cr/831.2]
  - ask: "What does Ganking do?"
    also: [gank, ganking keyword, move battlefield to battlefield, what is a gank, roam, does ganking start a combat at the other battlefield, can it gank to an empty battlefield and conquer]
    told:
      - my unit has ganking, can it hop across to the other battlefield without stopping at home
    answer: "It lets the unit use its Standard Move to go directly from one battlefield to another. Its usual moves to and from base are still allowed."
    rules: [cr/810.1.b, cr/810.1.c.1]
  - ask: "Does Ganking give a unit a free or extra move?"
    also: [gank while exhausted, does ganking exhaust, move twice with ganking, gank into a showdown]
    same: [does ganking give a free move, does ganking give an extra move, is ganking a free move]
    told:
      - my ganker just moved in and is sideways, can it carry on to the next battlefield for free
    answer: "No. It is still the Standard Move, so you exhaust the unit to make it, in your Main Phase with no chain or showdown."
    rules: [cr/810.1.c.3, cr/144.2, cr/144.1.c]
  - ask: "What does Ambush do?"
    also: [ambush keyword, flash unit, play a unit mid combat, surprise reinforcements, ambush while attacking, ambush in response to a spell, ambush on the opponent's turn, ambush as a defender]
    told:
      - they attacked and I have an ambush unit in hand, can I drop it into the fight as a surprise
    answer: "You may play the unit to a battlefield where you control units, even one you are attacking, and it has Reaction when played that way. You still pay its cost."
    rules: [cr/822.1.b, cr/822.1.c]
  - ask: "Can I Ambush to my base or to a battlefield where I have no units?"
    also: [ambush empty battlefield, ambush to base as a reaction, ambush after my last unit died, does ambush need a friendly unit, ambush in response to my last unit being killed, ambush into an enemy battlefield]
    told:
      - I have nobody at that battlefield, can I still ambush a unit in there
    answer: "No. Ambush works only for a battlefield where you control units, although you can still play the unit to base with normal timing."
    rules: [cr/822.1.b, cr/822.3]
  - ask: "Does an Ambush unit join the combat already under way?"
    also: [does ambush enter ready, ambushed unit deals damage, exhausted ambusher fights, ambush attack trigger]
    told:
      - the unit I ambushed in is sideways, does it still add its might to the fight
    answer: "Yes. It enters exhausted as usual, becomes an attacker or defender in the next cleanup, and adds its Might to your side."
    rules: [cr/466.2.c.3.a, cr/822.1.b, cr/143.4]
  - ask: "What does Deflect do?"
    also: [deflect keyword, ward, tax to target, deflect 2, what color power pays deflect, do i recycle an extra rune to target it, is deflect paid once per turn or every time, can i target it without paying, does deflect add to the spell's power cost]
    told:
      - I want to hit their deflect unit with a spell, what extra do I have to pay and can it be plain energy
      - is deflect paid by recycling a rune, and every time I target it
    answer: "An opponent's spell or ability that targets this object costs extra Power equal to the Deflect value, or 1 if no number is shown. Power of any domain can pay it, but Energy cannot."
    rules: [cr/809.1.c, cr/809.1.c.1, cr/809.1.b.3]
  - ask: "Does Deflect apply to effects that hit all units?"
    also: [deflect vs aoe, board wipe and deflect, deflect combat damage, untargeted effect deflect]
    same: [do i pay deflect for effects that hit all units, do i pay deflect for a spell that hits all units]
    answer: "No. It adds a cost only to spells and abilities that target the object."
    rules: [cr/809.1.c, cr/355.10.d, cr/355.5.a]
  - ask: "Do I pay Deflect to target my own unit?"
    also: [deflect on friendly spells, buff my deflect unit, teammate pays deflect, self target ward]
    same: [do i pay deflect for my own unit, do i pay deflect when i target my own unit, do i pay deflect to choose my own unit, do i pay my own deflect]
    told:
      - I'm pumping my own guy who has deflect, am I taxed as well
    answer: "No. Only spells and abilities controlled by an opponent cost more."
    rules: [cr/809.1.c]
  - ask: "Do I pay Deflect again if a spell chooses the same unit twice?"
    also: [deflect with repeat, deflect per target, two deflect units one spell, does deflect stack]
    same: [do i pay deflect twice if i target the same unit twice]
    answer: "Yes, you pay for each time it is chosen, and for each object with Deflect that you choose. Several instances of Deflect on one object add together."
    rules: [cr/809.1.c, cr/809.2]
  - ask: "Does Deflect apply to triggered abilities?"
    also: [deflect on play effects, can't pay deflect for a trigger, forced to pay deflect, deflect vs attack trigger, cannot pay deflect for a mandatory trigger, deflect and split damage]
    same: [do i pay deflect for a triggered ability, do i pay deflect on triggered abilities, does deflect work against triggered abilities]
    told:
      - my attack ability has to pick their deflect unit and I have no runes to spare, what happens
    answer: "Yes, if an opponent's trigger targets the object. Its controller may decline to pay, and the ability then leaves the chain without resolving."
    rules: [cr/809.1.c, cr/405.2]
  - ask: "What does Deathknell do?"
    also: [death knell, deathrattle, last breath, on death effect, when i die trigger, does deathknell trigger from a kill spell or only in combat, does deathknell work in base]
    told:
      - my unit's death ability, does it work however it dies, even at home or from my own spell
    answer: "It triggers when the permanent is killed and goes to the trash, whether by damage, an effect or a cost. The ability uses the chain, so players can react to it."
    rules: [cr/808.1.c, cr/808.1.d, cr/429.1.a.1, cr/808.2]
  - ask: "Does Deathknell trigger if the unit is banished, returned to hand or saved?"
    also: [deathknell on exile, bounce a deathrattle unit, death replaced by recall, discard deathknell card, does bouncing count as dying]
    same: [does deathknell trigger if the unit is banished, does deathknell trigger if the unit is returned to hand, does banish trigger deathknell, does deathknell trigger on discard]
    told:
      - he sent my deathknell unit back to hand rather than killing it, do I get the effect
    answer: "No. The permanent has to be killed and actually go from the board to the trash, so discarding it does not count either."
    rules: [cr/808.1.d, cr/808.1.d.1, cr/428.2.a]
  - ask: "What do \"here\" and \"my Might\" mean in a Deathknell?"
    also: [deathknell location, dead unit's stats for its trigger, was it mighty when it died, deathknell remembers buffs, which might does a death trigger use, do buffs and equipment count for the death trigger]
    told:
      - my unit was pumped when it died and its death effect uses its might, which number counts
    answer: "They use the permanent's location and details as they were just before it went to the trash."
    rules: [cr/808.1.d.3, cr/808.1.c.2]
  - ask: "What does Temporary do?"
    also: [temporary keyword, when does a temporary unit die, ephemeral, does temporary die at end of turn, temporary gear, given temporary on the opponent's unit when does it die, whose beginning phase]
    answer: "The permanent is killed as its controller's next Beginning Phase starts, before scoring. Until then it stays, including through opponents' turns."
    rules: [cr/816.1.b, cr/816.1.c]
  - ask: "Can a Temporary unit score a point?"
    also: [hold with temporary, sprite token hold, conquer with a temporary unit, temporary dies before scoring, does temporary die before i hold, can i react to temporary]
    told:
      - my only unit on the battlefield is a temporary sprite, do I get the hold point before it disappears
    answer: "It can conquer, but it cannot hold a battlefield on its own, because it is killed before you score in your Beginning Phase."
    rules: [cr/816.1.b, cr/315.2.b.2, cr/190.4.c]
  - ask: "What does Deploy do?"
    also: [deploy keyword, gear at a battlefield, play gear to enemy battlefield, how do bombs work, deploy gear to base]
    told:
      - my gear has deploy, where do I put it and how can they get rid of it
    answer: "Gear with Deploy must be played to a battlefield, any battlefield, and is not recalled from it in cleanups. When an opponent holds that battlefield, the gear is killed."
    rules: [cr/830.1.b, cr/830.1.b.1, cr/830.1.b.3]
  - ask: "Does deployed gear contest or keep a battlefield?"
    also: [does a bomb keep my battlefield, deploy starts a showdown, conquer with gear, does conquering kill deploy gear]
    told:
      - does my bomb sitting on a battlefield hold it for me
    answer: "No, only units do that. An opponent conquering there does not kill the gear either; their holding there does."
    rules: [cr/830.1.b, cr/190.3.a, cr/190.4.c]
  - ask: "Can I pay Deflect with Power of any domain?"
    also: [which rune do i recycle for deflect, does the deflect cost have to match, is deflect energy or power]
    same: [can i pay deflect with any color, can i pay deflect with any power, can i pay deflect with any domain]
    told:
      - does the rune I recycle for deflect have to match anybody's color
    answer: "Yes. Deflect costs Power, and the domains of the spell and of its target do not matter."
    rules: [cr/809.1.c.1, cr/809.1.c]
  - ask: "Does an Ambush unit deal damage although it enters exhausted?"
    also: [ambush enters tapped, ambush might counts, ambush when attacking]
    answer: "Yes. It joins your side, and adds its Might even while exhausted."
    rules: [cr/466.2.c.3.a, cr/467.2.a, cr/822.1.b]
  - ask: "Can my opponent stop an Ambush by removing my other unit in response?"
    also: [respond to ambush, kill the anchor unit, counter an ambush]
    answer: "No. A unit resolves as soon as it is finalized, so nobody gets priority in between."
    rules: [cr/337.2, cr/822.3, cr/822.1.b]
  - ask: "Does Deflect work in base, and against moves, stuns and returns to hand?"
    also: [deflect without damage, deflect outside combat, deflect everywhere]
    answer: "Yes. It adds to the cost of any opposing spell or ability that targets the object, wherever it is on the board."
    rules: [cr/809.1.c, cr/809.1.d]
  - ask: "What if I can't pay for Deflect?"
    also: [not enough power for deflect, refuse to pay deflect, deflect on the only target]
    answer: "You cannot play the spell or ability with that target. A triggered ability that you do not pay for leaves the chain."
    rules: [cr/809.1.d, cr/405.2, cr/203.3]
  - ask: "Does Deflect stack?"
    also: [two instances of deflect, deflect 2, given deflect again]
    answer: "Yes. Add the values together."
    rules: [cr/809.2]
  - ask: "Does Tank apply when its unit attacks?"
    also: [tank on offense, backline when attacking]
    answer: "Yes. Tank and Backline govern combat damage on either side."
    rules: [cr/815.1.b, cr/826.3]
  - ask: "What if I can't deal enough damage to kill the Tank?"
    also: [skip the tank, not enough for lethal, hit the small unit behind it]
    answer: "All your damage goes to it, since nothing may go to the others until it has been assigned lethal damage."
    rules: [cr/815.1.c.2, cr/815.1.b, cr/467.2.c.3]
  - ask: "When does an enemy unit that I give Temporary die?"
    also: [temporary on an opponent's unit, whose beginning phase, temporary gear, how long does temporary last]
    answer: "At the start of its controller's next Beginning Phase, before they score."
    rules: [cr/816.1.b, cr/816.1.c]
  - ask: "Does Ganking let a unit move in a showdown or while exhausted?"
    also: [gank as a reaction, gank to defend, gank while tapped]
    answer: "No. It only adds a route to the Standard Move, which keeps its cost and timing."
    rules: [cr/810.1.c.3, cr/810.1.c, cr/144.1.c, cr/144.2]
