editions: {cr: "1.5", tr: "2026-10-09"}
topic: Units and Might
questions:
  - ask: "What is Might?"
    also: [attack and health, power and toughness, number in the top right, unit hp, sword and shield symbol]
    told:
      - units have only one number, is that attack or health
    answer: "Might is a unit's one combat stat. It is both how much damage the unit contributes in combat and how much damage it takes to kill it."
    rules: [cr/143.2, cr/143.2.b]
  - ask: "How much damage does it take to kill a unit?"
    also: [lethal damage, when does a unit die, damage equal to might, does damage have to exceed might, can two spells add up to kill, does 3 damage kill a 3 might unit, do two small hits in one turn add up]
    told:
      - I dealt exactly as much as its might, is that enough or do I need more, can I add up two spells
      - does a unit die when damage equals its might or only when it is higher
    answer: "Damage equal to or greater than its Might, and always at least 1. Damage from different sources adds up until the unit heals."
    rules: [cr/142.4.b, cr/143.2.b, cr/323.4]
  - ask: "Does damage reduce a unit's Might?"
    also: [does a damaged unit hit for less, wounded unit strength, damage vs minus might, does damage lower attack, does a wounded unit deal less damage, damaged unit still deals its full might, does a damaged unit count as smaller for spells, is might remaining health for a might limit]
    same: [does damage reduce might, does damage lower might]
    told:
      - does damage lower might like health, or is it counted separately
    answer: "No. Damage is tracked separately, so a damaged unit keeps its full Might until the damage is enough to kill it."
    rules: [cr/142.2, cr/142.4.b, cr/143.3.a, cr/467.2.a]
  - ask: "When does damage on a unit heal?"
    also: [does damage carry over between turns, is damage permanent, how long does damage last, damage reset, does a unit stay hurt after it survives, does damage stay until the next turn, does spell damage remain for the rest of the turn, does spell damage heal right away, do units heal after a spell makes them fight, does damage last into the next turn]
    told:
      - my unit survived with damage on it, do I leave the counters on for next turn or does it recover
      - we have been keeping wounds on units all game, when do they come off
      - if I hit a unit with a spell and then again later in the same turn does the damage add up
    answer: "Every unit heals at the end of each turn, and during the cleanup of any combat."
    rules: [cr/143.3.b, cr/317.2.b, cr/468.1.a.1, cr/143.3.b.1, cr/143.3.b.2]
  - ask: "Does a unit with 0 Might die?"
    also: [zero might, can minus might kill a unit, 0 toughness, debuff to zero, shrink a unit to nothing, does reducing might kill, minus might on a 1 might unit, can a 0 might unit hold or conquer]
    same: [do units die at 0 might, do 0 might units die]
    told:
      - I shrank his unit down to zero, he says it is still alive, doesn't it die
      - can I kill a unit only by reducing its might, without any damage
    answer: "No. A unit at 0 Might or less stays on the board until it has at least 1 damage on it."
    rules: [cr/142.4.b, cr/143.2.b]
  - ask: "Can Might go below 0?"
    also: [negative might, minus might then buff, does might stop at zero, do negative units subtract combat damage, does a unit at negative might need more to get back up, what damage does a 0 might unit deal, minus and then plus what is the total, reduced past zero and then pumped, does a negative unit lower my combat total]
    same: [can might be negative, can a unit have negative might]
    told:
      - his 2 might unit got minus 4 and then plus 3, is it at 1 or 3
    answer: "Yes. It counts as 0 for combat damage and for effects that read it, but later increases and decreases start from the real, negative number."
    rules: [cr/143.2.c, cr/143.2.c.1]
  - ask: "Does a damaged unit die if its Might is lowered?"
    also: [damage then debuff, shrink after damage, loses might bonus with damage on it, minus might plus damage kill, took damage and then got minus might, swap might with damage on it, reduce might then deal damage, damage first and then minus might, combine a ping with a reduction to kill, does the order of damage and reduction matter]
    told:
      - his 5 might unit has 3 damage and I give it minus 2, does that kill it
      - I deal 2 to a 4 might unit and then lower it by 2, is it dead, and does it matter which I do first
    answer: "Yes, if the damage already on it is now equal to or greater than its Might. It is killed in the next cleanup."
    rules: [cr/142.4.b, cr/323.4]
  - ask: "What is the difference between printed Might, base Might and Might?"
    also: [base might meaning, effective might, does might include buffs, current vs printed might]
    told:
      - the card asks about might, is that the printed number or with all the bonuses
    answer: "Printed Might is the number on the card, and base Might is that number after any effect that changes the base itself. Plain \"Might\" is the current total with every increase and decrease counted."
    rules: [cr/143.2.a, cr/143.2.a.1]
  - ask: "How do I keep track of damage on units?"
    also: [damage counters, do i need dice, marking damage, remember damage]
    told:
      - what do people use to mark damage on a unit
    answer: "Any way you like: dice, coins, other markers or memory are all allowed."
    rules: [cr/143.3.a]
  - ask: "Do units enter the board ready or exhausted?"
    also: [summoning sickness, do units come in tapped, can a unit move the turn it is played, can i attack right after playing a unit, unit played from trash or facedown enters exhausted, use an exhaust ability the turn it is played, does an ambush unit enter ready]
    told:
      - do new units come in standing or sideways
    answer: "Exhausted, unless Accelerate or another effect says otherwise. A new unit therefore cannot take its Standard Move until it is readied."
    rules: [cr/143.4, cr/143.4.a, cr/144.2, cr/359.2.c]
  - ask: "What is a Standard Move?"
    also: [how do i move a unit, basic move, does moving tap my unit, does it cost energy to move, walk to a battlefield]
    told:
      - how do I get my guys from home to a battlefield, does it cost runes
    answer: "You exhaust a unit to move it from your base to a battlefield, or from a battlefield to your base. You can do this in your Main Phase when there is no chain, showdown or combat."
    rules: [cr/144, cr/144.2, cr/144.4]
  - ask: "Can a unit go straight from one battlefield to another?"
    also: [move between battlefields, switch lanes, do i have to go back to base first, sideways move, go to the other battlefield without passing through base, from a battlefield i control directly to the next one, after conquering move on to the second battlefield]
    told:
      - my unit is on the left battlefield and I want it on the right, can it walk across or must it go home first
    answer: "Not with its Standard Move, unless it has Ganking. A spell or ability that moves it can do so if its text allows."
    rules: [cr/144.4, cr/144.4.c.1, cr/810.1.b]
  - ask: "Can I move several units at once?"
    also: [group move, attack with multiple units, move together from different places, split units to two battlefields in one move, send two units in at the same time or one by one, one from base and one ganking together]
    same: [can i move multiple units at once, can i move two units at once, can i move multiple units at the same time, can i move more than one unit at a time]
    told:
      - can I send three guys in together as one attack or do they go one at a time with a fight each
    answer: "Yes. Exhaust them together and move them as one action; they may start in different places but must share a destination."
    rules: [cr/144.3, cr/144.3.a, cr/144.3.b]
  - ask: "Can I use a Standard Move during a showdown?"
    also: [send reinforcements mid fight, retreat during combat, move in to block, add another attacker after moving, run away from a showdown, defend with a unit from my base, move a unit on the opponent's turn, readied mid combat can it move, bring help from base when my battlefield is attacked, add more attackers once the showdown has started]
    same: [can i standard move during a showdown, can i use a standard move during combat]
    told:
      - he attacks my battlefield and I have ready units at home, can I walk them over to help
      - I started the fight with one unit and want to walk in a second now that I have seen his trick
      - can the defender standard move units in from base during the showdown
    answer: "No. During a showdown or combat, units can be moved only by spells and abilities, so move everything you want there together."
    rules: [cr/144.1.c, cr/144.3]
  - ask: "Can an exhausted unit take a Standard Move?"
    also: [move a tapped unit, can a unit move twice in a turn, move again after readying, how many moves per turn, move again after an effect readies it, unit readied after conquering can it move on]
    told:
      - my unit is sideways, can it still walk anywhere
    answer: "No, because exhausting it is the cost. If something readies it, it can move again, as there is no limit on moves per turn."
    rules: [cr/144.2, cr/316.5.a]
  - ask: "Can I move my units back to base?"
    also: [retreat from a battlefield, go home, does returning to base exhaust, pull units back, can a unit retreat the same turn it moved, does going back to base need it to be ready]
    same: [can i move a unit back to base, can i move back to base]
    told:
      - can I pull a unit off a battlefield back home, does that tap it
    answer: "Yes. It is a Standard Move, so you exhaust the unit and do it in your Main Phase with no chain, showdown or combat going on."
    rules: [cr/144.4.b, cr/144.2, cr/144.1]
  - ask: "Is there a limit to how many units I can have in one place?"
    also: [max units at a battlefield, board size limit, base capacity, how many units can i have in play]
    told:
      - is there a cap on how many guys can stand on one battlefield
    answer: "No. A battlefield holds any number of units, and no rule limits a base either."
    rules: [cr/170.6, cr/107.1.c]
  - ask: "Can I have two copies of the same champion on the board?"
    also: [legend rule, are champions unique, duplicate units in play, both players have the same champion out]
    same: [can i have two of the same champion in play, can i have two of the same champion on the board]
    told:
      - I have my champion out and drew another copy, can both be in play together
    answer: "Yes. No rule limits how many units with the same name can be on the board; being a champion is a deck building matter."
    rules: [cr/133.7.a, cr/103.3.a.3]
  - ask: "Is a unit in the trash still a unit?"
    also: [is a dead unit still a unit, target a unit in the trash, unit cards in graveyard, can a trashed unit act]
    told:
      - is a card in the trash still a unit for effects
    answer: "Yes, it is still a unit card, and effects that look for units in the trash can reach it. It is off the board, though, so it cannot act or be affected as a unit on the board."
    rules: [cr/141.1.b.2, cr/141.1.b.3]
  - ask: "When can I use a unit's activated ability?"
    also: [unit ability timing, use a unit ability in combat, activate a creature on opponent's turn, ability with a colon on a unit]
    told:
      - my unit has an ability with a cost, can I use it in the middle of a fight
    answer: "In your own Main Phase, with no chain and no showdown, unless the ability has Action or Reaction."
    rules: [cr/145.2, cr/308.1.a, cr/309.1.a]
  - ask: "Can a unit be attached to another card?"
    also: [equip a unit to a unit, attached gear becomes a unit, attach a gear unit, units as equipment]
    answer: "No. An attempt to attach a unit does nothing, and an attached card that becomes a unit detaches."
    rules: [cr/143.5, cr/143.5.a, cr/143.5.b]
  - ask: "What does \"your damage\" mean on a card?"
    also: [whose damage is it, damage marked by a player, does combat damage count as mine, who dealt the damage]
    answer: "It is damage that you marked, meaning you were the player responsible for dealing it."
    rules: [cr/142.3.b, cr/142.3.a]
  - ask: "When can I make a Standard Move?"
    also: [move timing, move in response to a spell, move on the opponent's turn, walk away while a spell is on the chain, is moving a reaction]
    told:
      - he aims a spell at my ready unit, can I just walk it back to base in response
      - can I move my units at any point in my turn, even before playing cards
    answer: "At any time in your own Main Phase, as long as there is no chain, showdown or combat."
    rules: [cr/144.1.a, cr/144.1.b, cr/144.1.c]
  - ask: "Can units that start in different places move together?"
    also: [move from base and another battlefield at once, group move with ganking, different origins same destination]
    told:
      - one of mine is at home and one with ganking is across the board, can they arrive as one attack
    answer: "Yes, if they share a destination and each could go there by its own Standard Move."
    rules: [cr/144.3.b, cr/144.3.a, cr/144.4.c.1]
  - ask: "Can one Standard Move send units to different places?"
    also: [split a move, attack both battlefields at once, two destinations, swap a unit in base with one at a battlefield]
    told:
      - I want to hit both battlefields simultaneously so he has to guess where to use his trick
    answer: "No. Units that move together share one destination, and a showdown that the move causes is played out before you can move again."
    rules: [cr/144.3.a, cr/144.1.c]
  - ask: "What happens when a unit with negative Might gets a bonus?"
    also: [pump a unit below zero, is negative might remembered, do reductions stop at 0, plus after minus]
    told:
      - his debuff took me under zero, does my boost start counting from 0 or from the negative number
    answer: "The bonus is added to the real, negative number. That number only counts as 0 for combat damage and for effects that look at it."
    rules: [cr/143.2.c.1, cr/143.2.c]
  - ask: "Does a unit with negative Might lower its side's combat damage?"
    also: [negative might in the total, subtract from my other attackers]
    answer: "No. It counts as 0 when you add up your side's Might."
    rules: [cr/143.2.c, cr/467.2.a]
  - ask: "Does damage from several sources add up?"
    also: [two spells on one unit, accumulate damage, chip damage, combine spell and combat damage]
    told:
      - I soften it up with a spell first and then attack, does the earlier damage still count
    answer: "Yes. Damage stays marked on the unit until it heals, in a Combat Cleanup or at the end of the turn."
    rules: [cr/143.3.a, cr/143.3.b, cr/142.4.b]
  - ask: "Can an effect change how much damage is lethal?"
    also: [any amount of damage kills, deathtouch, assign 1 to each]
    told:
      - my card makes any of my damage enough to kill, how do I hand out combat damage
    answer: "Yes. An effect that says how much damage kills a unit changes what is lethal for it, in combat too."
    rules: [cr/142.4.c, cr/467.2.c.3, cr/142.3.b]
  - ask: "Is a champion a unit like any other?"
    also: [do unit effects hit champions, champion unit vs legend]
    told:
      - the spell says kill a unit and he claims champions are exempt
    answer: "Yes. Champion is a supertype that units can have, so whatever affects units affects champion units."
    rules: [cr/133.7.a, cr/141.1.a.3, cr/133.7]
  - ask: "Can units fight or be attacked while they are in base?"
    also: [do units in base defend, can base units help in combat]
    told:
      - do the guys I left at home add their might when my battlefield is hit
    answer: "No. Only the units at the battlefield take part in its combat. Spells and abilities can still reach units in a base."
    rules: [cr/466.2.c.3, cr/316.7.a, cr/355.9.a.1]
