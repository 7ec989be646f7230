editions: {cr: "1.5", tr: "2026-10-09"}
topic: "Disputes: damage, deaths and saves"
questions:
  - ask: "Do I get a unit's Deathknell if it is saved from dying?"
    also: [death trigger and a death replacement together, recalled instead of dying do i still draw, can i get both the save and the deathknell, banished instead of dying deathknell]
    same: [does deathknell trigger if the unit is saved, does deathknell trigger if the death is replaced]
    told:
      - my unit would have died but my gear sent it home instead, do I still get its death ability
    answer: "No. Deathknell needs the unit to go to the trash, and a death that is replaced never happens."
    rules: [cr/808.1.d.1, cr/383.2.c.3.a, cr/370.1.a.1]
  - ask: "Can I kill a unit as a cost and get its Deathknell?"
    also: [sacrifice triggers death effects, killing my own unit counts as dying, deathknell from an additional cost, which resolves first the deathknell or the spell]
    same: [does deathknell trigger if i kill the unit as a cost, does killing a unit as a cost trigger deathknell]
    told:
      - I sacrificed my own guy to pay for a spell, does his when I die ability happen
    answer: "Yes. A kill paid as a cost is a death like any other, and the trigger goes on the chain above the card or ability that you were paying for."
    rules: [cr/429.1.a.1, cr/808.1.d, cr/429.1.a.1.b]
  - ask: "Do tokens die?"
    also: [does a token trigger when a unit dies, token death counts, can a token be saved from dying, deathknell on a token copy, killing a token for an effect, sacrifice a token as a cost, is a token a friendly unit for effects, can a token be buffed or equipped]
    same: [can tokens die, do tokens count as dying, can tokens be killed]
    told:
      - one of my little tokens got killed, does that count for my card that rewards a friendly unit dying
    answer: "Yes. A killed token goes to the trash before it stops existing, so its death can be replaced and sets off triggers like any unit's."
    rules: [cr/185.2.d, cr/186.1, cr/429.1]
  - ask: "Does a unit that is saved and recalled keep its buffs and Equipment?"
    also: [does the saved unit keep its gear, recalled instead of dying keeps might bonus, is a saved unit a new object, stun after being saved]
    told:
      - my unit got rescued and sent to base instead of dying, does it lose its sword and its buff
    answer: "Yes. It never left the board, so only what the effect names, such as healing and exhausting it, changes."
    rules: [cr/460.1, cr/370.1.a.1, cr/719.3.a]
  - ask: "Do I conquer if the last defender is saved and recalled?"
    also: [enemy unit saved from dying who wins the combat, does the saved unit stay at the battlefield, my attacker is saved do i still conquer, death replaced in combat result]
    told:
      - I killed their only defender but it was saved and recalled, do I still take the battlefield
    answer: "Yes, if you still have a unit there and have not scored it this turn. The saved unit is in its base, so yours are the only ones left."
    rules: [cr/468.5, cr/468.3.a, cr/457]
  - ask: "Does a one-time save protect a unit from a spell that hits it several times?"
    also: [two instances of damage and one death replacement, saved after the first hit does the second kill it, multiple hits from one spell, repeated damage spell against a save]
    told:
      - the spell hits my guy twice and I have one effect that stops a death, does the second hit finish him
    answer: "Yes, if all the damage is dealt as that one spell resolves. The unit would die only in the cleanup afterward, and that single death is replaced."
    rules: [cr/321, cr/323.4, cr/370.1.c]
  - ask: "If I have two ways to save a unit, are both used up?"
    also: [two death replacements which one applies, do i choose which save to use, both copies die for one unit, save or banish instead who chooses, legend save and gear save together]
    told:
      - I have two different effects that would save the same unit, do both get spent
    answer: "No. The unit's controller chooses which applies first, and after that there is no death of that unit left for the other to replace."
    rules: [cr/372, cr/370.1.a.1]
  - ask: "Does a unit die if it loses a passive Might bonus while damaged?"
    also: [moves off a battlefield that gave it might, the unit giving the bonus dies, equipment removed from a damaged unit, spend the buff of a damaged unit, aura ends with damage marked, aura source dies and the others have damage, leaves a battlefield that gave might, loses assault or shield by leaving combat]
    told:
      - my unit has damage on it and only survives because another card gives it plus one, they killed that card, does mine die too
      - my damaged unit retreats from a battlefield that gave it plus one, does it die when it gets home
    answer: "Yes, if its damage now equals or exceeds its Might. The bonus ends at once, and the unit is killed in the next cleanup."
    rules: [cr/143.2.b, cr/142.4.b, cr/323.4, cr/365.1]
  - ask: "Can I raise a unit's Might in response to a damage spell?"
    also: [pump to survive a burn spell, boost in reaction to damage, does the bonus resolve before the damage, save my unit with plus might, pump to survive a damage spell, buff before the damage resolves]
    told:
      - he is dealing 3 to my 3 might unit, if I make it bigger in response does it live
    answer: "Yes, with a Reaction. It resolves first, and the damage is then compared with the new Might."
    rules: [cr/340.1, cr/143.2.b, cr/159.2.b.3]
  - ask: "Do units heal after a showdown without combat?"
    also: [does damage clear after taking an empty battlefield, heal after a non combat showdown, does spell damage stay until i attack, damage remains after a showdown]
    same: [do units heal after a non combat showdown, does damage heal after a showdown without combat, does damage heal after a showdown with no combat]
    told:
      - my unit was hurt and then a showdown happened at an empty battlefield with no fight, did that wipe the damage
    answer: "No. Unless an effect heals them, units heal only in a Combat Cleanup and at the end of the turn."
    rules: [cr/143.3.b, cr/348.2]
  - ask: "Can I finish off a unit with a spell after the combat?"
    also: [does combat damage stay for the rest of the turn, attack twice to wear a unit down, second attack on a damaged defender, damage lasts until end of turn after a fight]
    told:
      - his big guy survived the fight with one health left, can I ping it afterwards to finish the job
      - I attack a big defender with one unit and then another, does the damage from the first fight stay
    answer: "Not with the help of the combat damage, since every unit heals in the Combat Cleanup. Damage dealt before the combat damage does add to it."
    rules: [cr/468.1.a.1, cr/143.3.b.2, cr/143.3.b]
  - ask: "Does a stunned unit deal damage through a spell or ability?"
    also: [stunned unit in a fight spell, damage equal to its might while stunned, stunned attacker's trigger still deals damage, does stun stop ability damage]
    told:
      - my unit is stunned and a spell makes it deal damage equal to its might, does that still hurt
    answer: "Yes. A stunned unit deals no combat damage, but spells and abilities can still have it deal damage."
    rules: [cr/424.1.b, cr/418.6.b]
  - ask: "Does Bonus Damage apply to combat damage or to damage that units deal?"
    also: [bonus damage with a fight spell, spells and abilities deal extra does a unit's damage count, bonus damage on each hit of a repeated spell, bonus damage on a triggered ability]
    told:
      - does my bonus damage gear make my units hit harder in fights
    answer: "Not if it is granted to spells and abilities. In combat, and when a spell has a unit deal the damage, the unit is the source."
    rules: [cr/418.6.b.3, cr/418.6.c, cr/715]
  - ask: "Was a unit alone if it died together with another?"
    also: [died alone deathknell, both die at once in combat was it alone, deathknell looks at the moment of death, did not die alone]
    told:
      - both my units there died in the same fight, one cares about dying alone, did it
    answer: "No, if the other was a friendly unit at the same location. A Deathknell looks at how things stood just before the unit went to the trash."
    rules: [cr/808.1.d.3, cr/740.2.a, cr/808.1.c.2]
  - ask: "Can a Deathknell choose a card that died at the same time?"
    also: [bring back a unit killed in the same combat, can it return itself from the trash, is it in the trash when the trigger targets, replay a unit that died along with it]
    answer: "Yes, if it fits the description. The trigger is only pending as they die, and its targets are chosen afterward, when they are in the trash."
    rules: [cr/808.1.d.2, cr/403.2, cr/323.4]
  - ask: "Does returning a permanent to hand trigger \"when this leaves the board\"?"
    also: [leaves the board trigger on bounce, banished gear leaves the board, leave vs die trigger, pick up my gear does it trigger]
    told:
      - my gear triggers when it leaves the board, does bouncing it count
    answer: "Yes. Any way of leaving the board counts, while an ability that asks for dying or being killed needs the trash."
    rules: [cr/383.2.c.3, cr/429.1]
  - ask: "Does an effect that kills a unit \"when it takes damage\" work with any damage?"
    also: [kill it the next time it takes damage, does combat damage set off the delayed kill, one damage kills with a decree, damage already marked does it count, must i still assign lethal]
    told:
      - the spell kills a unit when it next takes damage, is one point of combat damage enough
    answer: "Yes, with any damage dealt after the effect was set up, in combat or not. It does not change what counts as lethal when combat damage is assigned."
    rules: [cr/391.2, cr/418.1.e.1, cr/467.2.c.3]
  - ask: "Does a Might bonus for being alone end when another unit arrives?"
    also: [attacking or defending alone and a second unit joins, while alone bonus checked continuously, becomes alone mid combat does it get the bonus, conditional passive turns off, while condition stops being true, the other attacker is removed is it alone now, does attacking alone update during combat]
    told:
      - it gets a bonus while fighting alone and its partner was killed during the showdown, does the bonus switch on
    answer: "Yes, if it is a passive ability with \"while,\" which applies only as long as its condition is true. A bonus that a resolved trigger or spell gave for the turn stays."
    rules: [cr/364.3.a, cr/740.2.a, cr/478.1]
  - ask: "Does \"give your units +2 Might this turn\" affect units that arrive later?"
    also: [units played after the spell resolved, does the debuff hit units played afterwards, one time effect or continuous, enemy units minus might and a new unit enters, does a mass effect apply to units played later, units that move in after the spell]
    told:
      - I pumped my whole team for the turn and then played another unit, does the newcomer get it too
    answer: "No. The instruction is carried out once, on the units that are there when it resolves."
    rules: [cr/359.3.d, cr/355.10.d]
  - ask: "Is dying to Temporary a death like any other?"
    also: [does temporary trigger deathknell, can a temporary unit be saved, does a saved sprite lose temporary, temporary counts as killed]
    told:
      - when my sprite expires at the start of my turn does that count as dying for triggers
    answer: "Yes. It is a kill, so it triggers Deathknell and can be replaced. A unit that is saved still has Temporary, which triggers again in its controller's next Beginning Phase."
    rules: [cr/816.1.b, cr/429.1.a.1, cr/370.1.a.1]
  - ask: "Do Tank, Assault and Shield still work on a stunned unit?"
    also: [must i assign damage to a stunned tank, stunned defender keeps its shield might, does stun turn off keywords or passives]
    told:
      - I stunned their tank, do I still have to put damage on it first
    answer: "Yes. It keeps its abilities and its full Might, and only adds nothing to its side's combat damage."
    rules: [cr/424.1.c, cr/424.1.b, cr/815.1.b]
  - ask: "Do Assault and Shield count when a spell or ability uses a unit's Might?"
    also: [assault with a fight spell during combat, damage equal to might includes assault, shield counted for an attack trigger's damage, does assault apply before the attack trigger resolves]
    told:
      - while defending with shield, does an effect that deals damage equal to might include the bonus
    answer: "Yes, while the unit is an attacker or a defender, which it is from the moment that combat opens. Outside combat they add nothing."
    rules: [cr/807.1.d, cr/814.1.d, cr/143.2.a.1]
  - ask: "Which Might counts for damage equal to Might if it changes in response?"
    also: [pump in response to a fight spell, is might locked in when i play the spell, might on resolution or when chosen, shrink the unit before it deals damage]
    told:
      - we are about to have two units hit each other from a spell and he grows his in response, which number is used
    answer: "The Might that the unit has when the spell resolves, with every change made in response."
    rules: [cr/359.3.f.2, cr/359.3.d]
  - ask: "Does lowering a unit's Might count as dealing damage?"
    also: [is minus might damage, does a might reduction get bonus damage, does shrinking trigger when it takes damage, can prevention stop a might reduction, does lost might heal after combat]
    same: [does reducing might count as damage, does minus might count as damage]
    told:
      - is giving minus might the same as hurting it, for cards that care about damage
    answer: "No. Lowering Might marks no damage, though a unit dies if damage that it already has reaches its new Might."
    rules: [cr/142.4.b, cr/418.1.b, cr/479.4.a]
  - ask: "Do units killed by one spell die at the same time?"
    also: [are the deaths simultaneous or one after another, two kill instructions in one spell]
    told:
      - one spell kills several units, do they all die at once for abilities that watch deaths
    answer: "Units die together when one game action kills them all, such as one kill instruction or one cleanup. Separate kill instructions kill one after the other."
    rules: [cr/370.1.a.2, cr/323.4, cr/158.1]
  - ask: "Does returning a unit to hand or recycling it count as dying?"
    also: [bounce a death, leaves the board vs dies, discard triggers deathknell, milled unit died]
    answer: "No. A permanent is killed only when it goes from the board to the trash."
    rules: [cr/429.1, cr/429.2.a, cr/808.1.d]
  - ask: "Is \"dies\" the same as \"is killed\"?"
    also: [die vs kill, destroyed, does combat death count as a kill, sacrifice counts as dying]
    answer: "Yes. Lethal damage, a kill instruction and a kill paid as a cost all kill the permanent."
    rules: [cr/429.1.a, cr/429.1, cr/808.1.d]
  - ask: "Does a kill effect care about Might or damage?"
    also: [kill vs deal damage, kill a big unit outright, does shield stop kill]
    answer: "Only if it sets a limit. The permanent goes straight to the trash."
    rules: [cr/429.2, cr/429.1.a.1]
  - ask: "Who gets credit for a kill in combat?"
    also: [when you kill with combat damage, which unit killed it, spell damage then combat]
    answer: "The units that dealt the combat damage, and the player who controls them."
    rules: [cr/429.5.c.2, cr/418.6.c.1]
  - ask: "Does an Equipment's Deathknell work when its unit dies?"
    also: [death trigger granted by gear, might with equipment at death, worn gear dies trigger]
    answer: "Yes, if it is in the Effect Text. The unit has that ability, which triggers before the unit leaves the board."
    rules: [cr/718.3, cr/808.1.d.2, cr/808.1.d.3]
  - ask: "Does a unit that is saved from dying stay in the combat?"
    also: [saved unit goes to base, recalled instead of dying, who wins if it is saved]
    answer: "Not if the effect recalls it. It stops being an attacker or defender, and does not count as left at the battlefield."
    rules: [cr/323.2.c, cr/457, cr/468.3.a]
  - ask: "Can I save my unit by raising its Might after it is damaged?"
    also: [pump a damaged unit, does a buff heal, might up keeps damage]
    answer: "Not after lethal damage. Lesser damage stays, and the unit lives while its Might is above it."
    rules: [cr/143.2.b, cr/142.4.b, cr/143.3.a]
