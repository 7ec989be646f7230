editions: {cr: "1.5", tr: "2026-10-09"}
topic: "Disputes: targets that change"
questions:
  - ask: "Does moving my unit to base in response save it from a spell?"
    also: [dodge removal by moving to base, unit at a battlefield is no longer there, move the target away in reaction, does the spell follow the unit, target leaves the battlefield before it resolves]
    told:
      - he targets my unit at a battlefield and I pull it home in response, does the spell miss or chase it
    answer: "Only if the spell needs it to be where it was, as \"a unit at a battlefield\" does. A spell that just says \"a unit\" still affects it in base."
    rules: [cr/359.3.e.2, cr/359.3.e.5, cr/359.3.e.9]
  - ask: "Do I still draw if my spell's target is returned to hand or killed in response?"
    also: [deal damage then draw but the unit is gone, target bounced do i get the card, rest of the spell still happens, give might and draw with no target left, the damage part misses]
    told:
      - my spell hits a unit and draws one, they saved the unit by picking it up, do I still get my card
    answer: "Yes, if the draw is an instruction of its own. Only the instructions about the lost target, and those linked to them, are ignored."
    rules: [cr/359.3.e.5, cr/359.3.e.1]
  - ask: "What if a unit's Might goes above a spell's limit in response?"
    also: [3 might or less pumped in reaction, raise might so it is no longer a valid target, might checked again when it resolves, boost my unit out of range of the bounce, pump out of range, grow it so that the removal misses]
    told:
      - her spell only works on small units, I grew mine past the limit in response, is it safe
    answer: "It is no longer a legal target, so the spell does not affect it. The limit must be met both when it is chosen and when the spell resolves."
    rules: [cr/359.3.e.2, cr/359.3.e.4, cr/359.3.e.5]
  - ask: "Does a limit such as \"3 Might or less\" use current Might?"
    also: [target a unit after shrinking it, does damage lower might for targeting, printed or current might for a target, do buffs assault or equipment count for the might limit, damaged unit small enough to target]
    told:
      - their 5 might unit has 2 damage on it, can I get it with my spell for 3 might or less
    answer: "Yes. Every bonus and reduction counts, Assault and Shield included while they apply. Damage does not change Might."
    rules: [cr/143.2.a.1, cr/355.9.b, cr/710]
  - ask: "What if one of two units that are to damage each other is gone?"
    also: [fight spell and my unit is removed in response, duel with one unit bounced, does the other unit still take damage, units deal damage to each other but one died, might of a missing unit]
    told:
      - I made my guy and his guy hit each other, he removed mine in response, does his take anything
    answer: "No damage is dealt either way. The missing unit cannot be affected, and it has no Might to deal damage with."
    rules: [cr/359.3.e.12, cr/359.3.e.5]
  - ask: "Can I play a spell that names a friendly and an enemy unit if I have only one of them?"
    also: [need both targets to play it, no friendly unit can i still play it, spell with two targets and only one unit, no enemy unit on the board, must i choose all targets]
    told:
      - the spell needs one of mine and one of theirs but their board is empty, can I cast it for my half
    answer: "No. Every target needs a valid choice before the spell can go on the chain, unless the text says \"up to\" or \"any number.\""
    rules: [cr/355.8, cr/355.13]
  - ask: "Does a trigger that says \"here\" work if its unit has been moved or removed?"
    also: [attacker sent to base with its trigger on the chain, attack trigger damage after the unit leaves, bounce the attacker in response to its trigger, does the trigger still hit units at the battlefield, here when the source moved, move the attacker away in response to its attack trigger, does the damage still happen if the source left]
    told:
      - my attacker's ability hits something here but he sent the attacker home before it resolved, does it still hit
    answer: "Not at the old place. \"Here\" is wherever the unit is when the trigger resolves, and nowhere if it has left the board."
    rules: [cr/359.3.f.2, cr/359.3.e.12, cr/359.3.f.1]
  - ask: "Does a move trigger still work if the unit is removed in response?"
    also: [when i move and then it is bounced or killed, trigger remembers where it moved from, still get the token if the unit is gone, information from the trigger condition]
    told:
      - my unit's move ability triggered and it got bounced, do I still get the effect
    answer: "Yes. The trigger stays on the chain, and what it takes from the move, such as where the unit came from, was noted when it triggered."
    rules: [cr/359.3.f.3, cr/407.5]
  - ask: "Can I choose a unit when the effect would do nothing to it?"
    also: [target a unit just for the draw, ready a unit that is already ready, choose my unit only to trigger it, play a spell for no effect, reduce a unit already at the minimum]
    told:
      - can I aim a spell at something it won't change, only to get the card draw or the trigger
    answer: "Yes, if it fits the description of the target. It counts as chosen, and you do as much of the spell as you can."
    rules: [cr/355.9.b, cr/055, cr/359.3.e.11]
  - ask: "Can one spell choose the same unit several times?"
    also: [all hits on one unit, both halves on the same target, same target for each instruction, two units must they be different, choose it twice triggers twice]
    told:
      - the spell says deal damage to a unit several times, can I put every shot into one guy
    answer: "Yes, if separate instructions each choose a unit. One instruction that asks for several units needs different ones."
    rules: [cr/355.5, cr/355.8, cr/809.1.c]
  - ask: "Does equipping a unit count as choosing it?"
    also: [does equip trigger when you choose me, is equip targeting, attach gear choose trigger, equip at a battlefield that cares about choosing]
    told:
      - does paying to equip trigger my unit's when you choose me
    answer: "Yes. The Equip ability targets the unit, so abilities that trigger on it being chosen do trigger, unless they ask for a spell. Weaponmaster attaches without choosing the unit."
    rules: [cr/818.1.b.1, cr/383.4.b.3, cr/821.1.c.6]
  - ask: "Can a unit that can't be chosen be killed by \"each player kills a unit\"?"
    also: [untargetable unit and an edict, do i have to sacrifice my protected unit, does deflect apply when i pick my own unit, forced to kill my only unit]
    told:
      - everyone has to kill one of their own and my only unit can't be chosen, does it still have to go
    answer: "Yes. Its own controller selects it as the effect resolves, which is not targeting, so Deflect does not apply either."
    rules: [cr/355.10.e, cr/757, cr/809.1.c]
  - ask: "Do I pay Deflect for an ability of my Legend, gear or unit?"
    also: [does deflect work against abilities, activated ability on a deflect unit, legend ability pays the tax, battlefield ability and deflect, which power can pay deflect]
    told:
      - I'm using my legend's ability on their deflect unit rather than a spell, is there still a tax
    answer: "Yes, if it targets an opponent's object with Deflect. It is a mandatory additional cost of that ability, paid with Power of any domain."
    rules: [cr/809.1.d, cr/809.1.c, cr/356.2.a.2]
  - ask: "Does giving a unit Deflect in response make my opponent pay?"
    also: [gain deflect after being targeted, deflect added while the spell is on the chain, is deflect paid on resolution, when is deflect paid]
    told:
      - I give my unit deflect after they have already targeted it, do they have to pay now
    answer: "No. Deflect is paid with the other costs as the spell or ability is played, and that is over before anyone can react."
    rules: [cr/809.1.d, cr/356.2.a.2, cr/357.1]
  - ask: "Does \"a gear\" include Gold tokens and attached Equipment?"
    also: [kill a gold token as my gear, do gold tokens count as gear, return equipment that is attached, gear count for discounts, does a token gear trigger playing a gear]
    told:
      - do my gold coins and worn swords count when something counts or destroys gear
    answer: "Yes. A gear token follows all the rules for gear, and Equipment stays a gear while it is attached."
    rules: [cr/185.2.d, cr/718.5.a, cr/187.5]
