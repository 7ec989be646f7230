editions: {cr: "1.5", tr: "2026-10-09"}
topic: Combat
questions:
  - ask: "How does combat work?"
    also: [combat steps, how do fights work, battle sequence, combat order, explain combat]
    told:
      - our units are on the same battlefield for the first time and we have no clue what to do next, can someone walk through a fight
    answer: "First comes a showdown, where players can use Actions and Reactions; then each side assigns damage equal to its total Might, and it is all dealt at once. Survivors heal, attackers are recalled if any defender is left, and the side that remains controls the battlefield."
    rules: [cr/467.2, cr/466.2, cr/468.1]
  - ask: "How do I attack?"
    also: [declare attackers, is there a combat phase, when does combat start, how to start a fight, can i attack a specific unit]
    told:
      - do I declare an attack on one particular unit or just walk in
    answer: "Move one or more units to a battlefield where an opponent has units. There is no separate attack step: combat with all the units there begins once the chain is empty and no other showdown or combat is going on."
    rules: [cr/462, cr/454, cr/463]
  - ask: "Can I choose blockers or decline to defend?"
    also: [how do i block, declare blockers, can units in base defend, do all my units have to fight, can i refuse combat]
    told:
      - she is attacking my battlefield, do I pick who blocks, can I keep my weak guy out of it
    answer: "No. Every unit you have at that battlefield defends automatically, and units elsewhere take no part unless an effect brings them in."
    rules: [cr/466.2.c.3, cr/467.2.b]
  - ask: "Who is the attacker in a combat?"
    also: [is the turn player always attacking, attacker vs defender, pull an enemy to my battlefield who attacks, can i defend on my own turn, can i attack on my opponents turn, am i attacking or defending, both units arrive at an empty battlefield, who contested first, am i attacking on my opponent's turn, i move in second to an open battlefield who defends]
    told:
      - we both ended up on a battlefield nobody had, which side is the attacker for assault and shield
    answer: "The player whose unit made the battlefield contested, no matter whose turn it is; the other player defends. If you pull an enemy unit onto a battlefield you control, your opponent is the attacker."
    rules: [cr/466.2.c.1, cr/466.2.c.2, cr/190.3.a.1]
  - ask: "Who acts first in combat?"
    also: [who gets focus in combat, attacker or defender plays first, first action in a fight, combat priority, who plays tricks first, can the defender play first, does the attacker or defender get the first action]
    told:
      - I move in to attack and we both have tricks, which of us has to go first
      - when a combat starts does the attacker or the defender get focus
    answer: "The attacker gets Focus as the combat showdown opens, and any attack or defend triggers are dealt with first. If a showdown already under way turns into a combat, whoever has Focus keeps it."
    rules: [cr/466.2.c.1.a, cr/466.2.c.1.b, cr/466.2.d, cr/345]
  - ask: "Do attack triggers or defend triggers resolve first?"
    also: [when i attack vs when i defend order, combat chain, initial chain, start of combat trigger order, defender trigger first, attacker's and defender's abilities which first, battlefield defend trigger against an attack trigger, both trigger when combat starts]
    told:
      - my guy has an attack ability and hers has a defend ability, which one happens first
    answer: "Defend triggers. The attacker's triggers go on the chain first and the defender's last, and the chain resolves newest first."
    rules: [cr/466.2.d.1, cr/340.1]
  - ask: "Does a unit that arrives during combat join the fight?"
    also: [reinforcements mid combat, unit played during showdown is it an attacker, late unit gets assault or shield, moved in by spell during combat, ambush unit attack trigger, does its attack trigger go off when it joins late, defend trigger for a hidden unit, token played during combat, unit played mid combat is a defender, moved in during the showdown does it get assault or shield]
    told:
      - I got another unit into the fight after it had begun, does it count as attacking and get its bonus and trigger
      - a unit flipped from hidden during the combat, is it a defender with shield and does it deal damage
    answer: "Yes. It becomes an attacker or defender like its controller in the next cleanup, which sets off its own attack or defend triggers, and it counts for combat damage if it is there in time."
    rules: [cr/466.2.c.3.a, cr/323.2.a, cr/383.4.e]
  - ask: "Can I attack more than once in a turn?"
    also: [multiple combats per turn, attack the same battlefield twice, attack both battlefields, second wave, how many attacks, send units in one after another for separate showdowns, attack again with another unit after the first fails]
    same: [can i attack twice in a turn, can i attack twice in one turn, can i attack multiple times in a turn]
    told:
      - my first attack failed, can I send another wave at the same place this turn
    answer: "Yes. No rule limits the number of combats, so after one ends you can move other ready units to the same battlefield or a different one."
    rules: [cr/411.1.b, cr/462, cr/316.5.a, cr/144.1.a]
  - ask: "Which combat happens first if two are waiting?"
    also: [two combats at once, fights at both battlefields order, what is a staged combat, simultaneous battles, who picks combat order]
    told:
      - two fights got set up at once, who says which we do first
    answer: "The turn player chooses, and they are fought one at a time. A waiting (staged) combat is dropped if one side's units are gone before it begins."
    rules: [cr/463.1, cr/463, cr/463.2]
  - ask: "How is combat damage calculated?"
    also: [do units fight one on one, add up might, how much damage do i deal in combat, multiple attackers damage, total power in a fight, do my units add together against one, can one big unit kill several, three attackers against one defender, my 4 might attacks two 2 might units which ones die, who dies when a bigger unit fights smaller ones, how do we work out the result of a fight]
    told:
      - I have a 4 and a 2 against his 5, do we pair them off or total each side, who dies
      - does the side with the bigger total just win and lose nothing
      - two 3 might attackers against one 5 might defender, how much does each side deal and what dies
    answer: "Each side adds up the current Might of its units there, leaving out stunned ones, and assigns that much damage among the opposing units. Units do not pair off."
    rules: [cr/467.2.c, cr/467.2.a, cr/424.1.b]
  - ask: "Who decides which units take combat damage?"
    also: [who assigns damage, do i choose which of my units die, attacker picks casualties, who assigns first, can i pick which enemy to kill, does the defender choose where their damage goes, can i ignore the big unit and kill the small one, does my opponent pick which of my attackers die]
    told:
      - I attack into three units, he wants to choose which of his take the hit, isn't that my decision
    answer: "Each player assigns their own side's damage to the opposing units, starting with the attacker. You do not choose how damage lands on your own units."
    rules: [cr/467.2.c, cr/467.2.c.6]
  - ask: "Is combat damage simultaneous?"
    also: [does the attacker hit first, first strike, does a dying unit still deal damage, do defenders hit back, do both deal damage at the same time, if i kill their unit does it still hurt mine, does the stronger unit take damage too]
    same: [is combat damage dealt at the same time, is combat damage dealt simultaneously]
    told:
      - my attacker is big enough to kill hers outright, does hers still get to hit back before dying
      - do both sides deal their combat damage at the same time, or do dead units not get to deal theirs
    answer: "Yes. The attacker assigns first, but nothing is dealt until both sides have assigned, so units that die to combat damage still deal theirs."
    rules: [cr/467.2.c.1.a, cr/467.2.c.1]
  - ask: "Can I spread combat damage across several units?"
    also: [split combat damage, 1 damage to each, do i have to assign lethal, divide damage evenly, chip multiple units, must i assign lethal to a unit that will be saved, can i skip a unit when assigning, not enough damage to kill anything]
    told:
      - can I sprinkle a little combat damage on each of their units, or do I have to finish one off before going to the next
      - I have enough to kill one defender with some left over, how may I divide it up
    answer: "Only by assigning lethal damage to one unit before you start on the next. Whatever is left over goes on one more unit, even if it is too little to kill it."
    rules: [cr/467.2.c.3, cr/467.2.c.4, cr/467.2.c]
  - ask: "Can I assign more than lethal damage to one unit?"
    also: [overkill, dump all damage on one unit, overassign, avoid killing the deathknell unit, pile damage]
    told:
      - I don't want to kill his death trigger guy, can I dump all my damage into the other one beyond what it needs
      - can I over assign damage to one unit to get excess or avoid killing another
    answer: "Only when no other opposing unit is left to assign damage to. Until then, each unit can be given no more than the least that would be lethal."
    rules: [cr/467.2.c.4]
  - ask: "Does excess combat damage do anything?"
    also: [trample, leftover damage, does extra damage hit the player, overflow damage, extra points for overkill, how is excess damage counted, excess damage for a conquer ability]
    told:
      - I hit a 2 might unit with 9, does the rest go anywhere
      - my card needs excess damage, how do I count it
    answer: "Not by itself. Once every opposing unit has lethal damage, the rest is assigned to those units too, and no rule carries it to a player or turns it into points."
    rules: [cr/467.2.c.4, cr/467.2.c]
  - ask: "Does damage already on a unit count in combat?"
    also: [spell damage before combat, finish off a damaged unit, does a wounded unit hit for less, soften up then attack, lethal with existing damage, damage it with a spell first and then attack it, does earlier damage carry into the combat, does attack trigger damage add to combat damage]
    told:
      - I pinged their defender before attacking, do I need less to kill it now, and does it swing weaker
    answer: "Yes, it lowers the amount you must assign to kill that unit. The damaged unit still contributes its full Might to its own side's damage."
    rules: [cr/467.2.c.4, cr/142.4.b, cr/467.2.a]
  - ask: "Do exhausted units deal combat damage?"
    also: [can tapped units defend, do tapped units fight back, exhausted defender, does defending exhaust, can a unit i just played block, does it matter that my units are exhausted when i am attacked, can a unit that just moved or conquered still defend]
    same: [do exhausted units deal damage in combat, can exhausted units defend, do exhausted units fight back]
    told:
      - my units are all sideways from moving last turn and he attacks them, do they fight back or just die
      - can an exhausted unit defend and deal damage
    answer: "Yes. Ready and exhausted units fight alike, and defending does not exhaust a unit."
    rules: [cr/467.2.b, cr/467.2.a, cr/466.2.c.3]
  - ask: "Can I choose not to deal combat damage?"
    also: [assign less damage, hold back damage, spare an enemy unit, is combat damage mandatory, pull punches]
    told:
      - I would rather not kill his unit, can I deal less than my total
    answer: "No. You must assign damage equal to your side's whole Might total."
    rules: [cr/467.2.c]
  - ask: "Can I play a Reaction after combat damage is assigned?"
    also: [respond to combat damage, last chance for a combat trick, pump after damage assignment, damage on the stack, save a unit after assigning, flip a hidden card after damage, react when my unit would die in combat]
    same: [can i respond after combat damage is assigned, can i respond to combat damage]
    told:
      - he waited until I said where my damage goes and then pumped that unit, is that too late
      - is there a window for reactions between assigning combat damage and the units dying
    answer: "No. Your last chance is the combat showdown: after everyone passes, damage is assigned and dealt and units die, with no window in between."
    rules: [cr/467.3, cr/467.2, cr/348.1]
  - ask: "Does assigning combat damage target a unit?"
    also: [deflect in combat damage, can untargetable units take combat damage, is assigning choosing, hexproof in a fight, pay to hit a unit in combat]
    told:
      - do I have to pay deflect to put combat damage on a unit
    answer: "No. Targeting is done by spells and abilities, so Deflect and \"can't be chosen\" have no effect on assigning combat damage."
    rules: [cr/467.2.c, cr/355.7, cr/418.6.c]
  - ask: "What if several abilities dictate the order of combat damage?"
    also: [damage assignment order, must be assigned first and last, conflicting assignment rules, several units must be hit first, assignment priority]
    answer: "Obey all of them if you can, choosing freely among units with the same priority. If one unit must be both first and last, the assigning player picks one of the two."
    rules: [cr/467.2.c.6, cr/467.2.c.7, cr/467.2.c.8]
  - ask: "How do I assign combat damage to a unit with damage prevention?"
    also: [lethal through prevention, do i have to assign extra for prevent, prevent all soaks damage, damage shield in combat, assigning through a barrier]
    told:
      - their unit prevents the next few damage, how much do I have to put on it before moving on
    answer: "Count the prevention as part of lethal: a 2 Might unit that prevents 3 needs 5 assigned before you move on. If it prevents all damage, no amount is lethal."
    rules: [cr/438.5.a, cr/467.2.c.5, cr/438.5.b]
  - ask: "Do I have to assign combat damage to a unit that can't take damage?"
    also: [immune unit in combat, invulnerable tank, skip a unit that doesnt take damage, can it soak all the damage, indestructible blocker]
    told:
      - their tank can't be damaged, does it swallow my whole attack
    answer: "No. A unit that cannot be dealt damage is left out of the mandatory assignment rules, even with Tank, unlike a unit whose damage is merely prevented."
    rules: [cr/467.2.c.10]
  - ask: "What happens if one side has no units left before combat damage?"
    also: [defender killed by a spell during showdown, all attackers removed, do i still conquer if they flee, enemy retreats mid combat, no one left to fight]
    told:
      - a spell removed every defender before we got to damage, does my attacker take anything and do I get the place
      - the attacker got bounced during the showdown, do we still do damage and healing
    answer: "The showdown continues until everyone passes, and then no combat damage is dealt. The rest of combat still happens: units heal, and the player with units there wins and takes or keeps the battlefield."
    rules: [cr/467.1, cr/468.3.a, cr/468.5]
  - ask: "Can I retreat from a combat?"
    also: [cancel an attack, run away during showdown, move out of combat, back out of a fight, withdraw defenders, move my attacker back with a spell before damage, does it take damage if it leaves, leave the battlefield before damage, move my attacker out during the showdown]
    told:
      - the fight is going badly after his trick, can I call it off and run home
      - if I move my unit out of the fight with a spell does it still deal or take damage
    answer: "Only with a spell or ability, since the Standard Move cannot be used during combat. A unit that leaves stops being an attacker or defender and neither deals nor takes combat damage."
    rules: [cr/144.1.c, cr/323.2.c, cr/467.2]
  - ask: "What happens if both sides survive combat?"
    also: [nobody dies in combat, attacker doesnt kill all defenders, failed attack, stalemate, do attackers go back to base, is there a second round, stunned attacker survives, do attackers stay if a defender lives, neither side dies, i killed one defender but another is left, my attacker lived but so did theirs, both still have units after damage, nobody dies in the fight, attacker fails to kill everything, do recalled attackers come back exhausted]
    told:
      - after damage we each still have somebody alive there, do we fight another round or does someone go home
      - I killed two of three defenders and my attacker lived, who has the battlefield
      - when the attacker fails to wipe out the defenders do the survivors get recalled, and are they still exhausted
    answer: "The attackers are recalled to base, and the defender keeps the battlefield or takes control of it. Neither player wins or loses that combat."
    rules: [cr/468.1.a.2, cr/468.3.d, cr/468.5, cr/740.3.a]
  - ask: "What happens if all the units on both sides die in combat?"
    also: [equal might, tie in combat, both units die who gets the battlefield, even trade, does the defender win ties, mutual destruction, we trade units who wins, does anyone conquer if everything dies, win a combat if my unit dies too, attacker and defender both die do i keep my battlefield, they kill each other who controls it, nobody is left after the fight]
    told:
      - my 3 ran into his 3 and both died, the place is empty now, does he keep it or do I get a point
      - everything died on both sides, does anybody conquer, and does the defender lose control
    answer: "The battlefield becomes uncontrolled and nobody scores. Neither player wins or loses that combat."
    rules: [cr/468.5.b, cr/468.3.d]
  - ask: "What counts as winning a combat?"
    also: [when you win a combat, who won the fight, lose a combat, does higher might win, no result, do i win if the attackers are sent back, can the defender win a combat, do i have to kill something to win]
    told:
      - my card pays off when I win a combat, does it count if I defended, or if they just got sent home
    answer: "You win if you were the attacker or defender and are the only player with units left there after the Combat Cleanup; the other player loses. If attackers were recalled, or both or neither player has units there, there is no result."
    rules: [cr/468.3.a, cr/468.3.b, cr/468.3.d, cr/468.3.c]
  - ask: "Do my attackers stay at the battlefield after winning?"
    also: [what happens after i kill all defenders, do units go home after combat, take over the battlefield, survivors stay, do i ready after winning]
    told:
      - I cleared out the defenders, do my survivors remain there or return to base
    answer: "Yes, they stay, ready or exhausted as they were, and you take control of the battlefield. That is a conquer if you have not scored it this turn."
    rules: [cr/468.5, cr/468.5.d]
  - ask: "Does the end of a combat heal units that were not in it?"
    also: [heal at other battlefields after combat, does base heal after a fight, global heal, damage elsewhere after combat, combat cleanup heals everyone]
    told:
      - my unit at home had damage and a fight happened somewhere else, is it healed too
    answer: "Yes. The Combat Cleanup heals every unit on the board, wherever it is."
    rules: [cr/468.1.a.1, cr/143.3.b.2]
  - ask: "Do death triggers from combat resolve before or after units heal?"
    also: [deathknell damage after combat, finish off a survivor with deathknell, deathknell before conquer, death trigger timing in combat, heal before deathrattle, does deathknell damage kill units hurt in combat, does the deathknell token stop the conquer, can deathknell damage finish off a unit damaged in combat, does a deathknell token stop the conquer]
    told:
      - my unit died in combat and its death ability deals damage, does that add to the damage their survivors just took
      - does a deathknell resolve before the survivors heal or after
    answer: "After. Survivors heal in the same Combat Cleanup that kills the others, and the death triggers then resolve before the combat's result and control are decided."
    rules: [cr/468.2, cr/468.1.a.1, cr/320]
  - ask: "When do units stop being attackers and defenders?"
    also: [when does combat end, this combat effects expire, still attacking when i conquer, assault during conquer trigger, end of combat timing, is assault still on during conquer effects, is it still in combat when it conquers]
    told:
      - is my unit still an attacker while conquer triggers resolve
    answer: "At the very end of combat, after control is settled and any conquer triggers have resolved. \"This combat\" effects expire then too."
    rules: [cr/468.7.a, cr/468.6, cr/468.7.c]
  - ask: "Can I lose a unit when a combat-only Might bonus ends?"
    also: [die after shield wears off, damage stays after assault ends, does my unit die after combat, this combat bonus expires with damage, heal before bonus ends]
    told:
      - my attacker survived only thanks to assault, when the bonus goes does the damage kill it
    answer: "Not from the combat damage it survived. Units heal in the Combat Cleanup, before attacker and defender bonuses and \"this combat\" effects end."
    rules: [cr/468.1.a.1, cr/468.7.a, cr/468.7.c]
  - ask: "What happens in combat if the defender is stunned and survives?"
    also: [attack a stunned unit but cant kill it, stunned defender keeps battlefield, stun the attacker what happens, do i conquer against stunned units, stunned unit still blocks]
    told:
      - I stunned the defender but couldn't kill it, nothing of mine died, do I take the battlefield
    answer: "It deals no combat damage, but it is still a defender, so the attackers are recalled and do not conquer."
    rules: [cr/468.1.a.2, cr/424.1.b, cr/424.1.c]
  - ask: "Which Might is used for combat damage if it changes during the fight?"
    also: [pump during combat, is might locked when i attack, shrink an attacker mid fight, combat trick counts for damage, current might]
    told:
      - he shrank my attacker after I moved in, does it hit for the old number or the new
    answer: "The Might each unit has when the showdown closes. Every increase or decrease still in effect at that moment counts."
    rules: [cr/467.2, cr/467.2.a]
  - ask: "What if both players have units at the battlefield after the Combat Cleanup?"
    also: [deathknell token appears after combat, second combat at same battlefield, new unit arrives after damage, combat restarts, unit played after combat damage]
    told:
      - a deathknell put a new unit on the battlefield after damage, is there a second combat
    answer: "The combat has no result, nobody takes control, and a new showdown and combat are staged there. This can happen when a trigger or Reaction brings in a unit after the damage."
    rules: [cr/468.3.d.1, cr/468.3.d, cr/468.5]
  - ask: "When do start-of-combat effects happen?"
    also: [when a showdown begins trigger timing, start of showdown effect and attack triggers]
    told:
      - my ability happens when a showdown or combat begins, is that before attack triggers
    answer: "As combat opens, before the attacker and defender are established. If the showdown opens with the combat, start-of-showdown effects happen at that moment too."
    rules: [cr/466.2.b, cr/466.2.c, cr/466.2.d]
  - ask: "Is assigning combat damage the same as dealing it?"
    also: [assign vs deal, when is combat damage dealt]
    told:
      - I have said where my damage goes, has the unit taken it yet
    answer: "No. The damage is dealt only when all of it has been assigned."
    rules: [cr/418.1.a, cr/467.2.d]
  - ask: "Do I win a combat by having more Might?"
    also: [higher total might wins, compare might, equal might, who wins the fight, tie goes to the defender]
    told:
      - we both have the same total, who keeps the place
      - I had more might but one of his units lived, did I take it
    answer: "No. Might only sets the damage. You win if yours are the only units left. If both sides survive, the attackers are recalled and nobody wins."
    rules: [cr/468.3.a, cr/468.3.d, cr/468.1.a.2]
  - ask: "Does the defender deal damage back?"
    also: [do defenders hit back, counterattack, does a dying unit still deal damage]
    told:
      - I kill his blocker outright, does my attacker still take its might
    answer: "Yes. Both sides assign damage, and all of it is dealt at once, before any unit dies."
    rules: [cr/467.2.c.1.a, cr/467.2.c, cr/467.2.b]
  - ask: "Can I choose which enemy unit my unit fights?"
    also: [attack a specific unit, one on one duels, pair up attackers and blockers]
    answer: "No. Each side adds up its Might, and divides that damage among the other side's units."
    rules: [cr/467.2.c, cr/467.2.a]
  - ask: "Does the defender see my damage assignment before choosing theirs?"
    also: [who assigns first, attacker assigns first]
    answer: "Yes. The attacker assigns first, and the damage is dealt once both have assigned."
    rules: [cr/467.2.c, cr/467.2.c.1.a]
  - ask: "Does a unit that is killed or removed during the showdown deal combat damage?"
    also: [kill it before damage, bounced attacker still hits, damage on the stack]
    answer: "No. Only the units that are there when the showdown closes add their Might."
    rules: [cr/467.2, cr/467.2.a, cr/467.1]
  - ask: "Do units heal after a combat in which no damage was dealt?"
    also: [combat ends early, enemy fled before damage, does the combat cleanup still happen]
    answer: "Yes. Every combat goes on to its Combat Cleanup, which heals all units."
    rules: [cr/468.1.a.1, cr/467.1, cr/468.1]
  - ask: "Do my units ready or exhaust after a combat?"
    also: [do defenders become exhausted, untap after winning, recalled attackers untap]
    answer: "No. Combat changes neither, and recalled attackers stay as they were."
    rules: [cr/460.1, cr/468.1.a.2, cr/144.2]
  - ask: "Can I be the defender on my own turn?"
    also: [defend on my turn, shield on my own turn, can the turn player defend, defend a battlefield i don't control]
    answer: "Yes. The attacker is whoever's unit made the battlefield contested, and the other player defends, whoever's turn it is."
    rules: [cr/466.2.c.2, cr/466.2.c.1]
  - ask: "Do death triggers resolve before the battlefield is conquered?"
    also: [deathknell before conquer, deathknell kills the last attacker, token from deathknell stops the conquer, order after combat damage]
    told:
      - his dying defender's ability kills my only survivor, do I still score
    answer: "Yes. They resolve before the result is worked out, and control is settled after that."
    rules: [cr/468.2, cr/468.3.a, cr/468.5]
  - ask: "Does Assault or Shield still apply when a conquer ability resolves?"
    also: [still an attacker when i conquer, mighty on conquer with assault, still in combat during conquer triggers]
    answer: "Yes. Units stop being attackers and defenders only as the combat ends, after those abilities have resolved."
    rules: [cr/468.6, cr/468.7.a, cr/807.1.d.1]
  - ask: "Does a unit that leaves the battlefield stay in the combat?"
    also: [moved out of combat, keeps attacker designation, assault after being moved away]
    answer: "No. It stops being an attacker or defender in the next cleanup."
    rules: [cr/323.2.c, cr/807.1.d.1, cr/740.2.c]
  - ask: "Does \"when I attack alone\" trigger if my other attackers leave later?"
    also: [becomes alone mid combat, extra condition on an attack trigger, defend alone later]
    answer: "No. The whole condition must be true as the unit becomes an attacker or defender."
    rules: [cr/383.4.e.2.b, cr/383.4.f.2.b, cr/740.2.a]
