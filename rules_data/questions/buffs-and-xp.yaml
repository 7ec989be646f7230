editions: {cr: "1.5", tr: "2026-10-09"}
topic: Buffs, Mighty, counters and XP
questions:
  - ask: "What does a buff do?"
    also: [how do buffs work, buff counter, "+1/+1 counter", what does buffed mean, how much might is a buff, does a buff stay after the turn ends, is a buff plus one might]
    told:
      - the card says buff a unit and gives no number, how much bigger does it get and do I put a marker on it
    answer: "A buff is a counter on a unit that gives it +1 Might. A unit normally holds only one, and some cards let you spend it."
    rules: [cr/703, cr/702, cr/702.3]
  - ask: "Can a unit have more than one buff?"
    also: [two buffs on one unit, buff an already buffed unit, max buffs, double buff]
    same: [can a unit have multiple buffs, do buffs stack, can i stack buffs]
    told:
      - my champion has a buff on it already and I have another effect that buffs, can I pile them up for plus two
      - we have been stacking three or four buff counters on one guy, is there a cap
    answer: "No, unless an effect allows it. You can still choose a buffed unit for a buff effect, but it gets no second buff and does not count as being buffed again."
    rules: [cr/702.3, cr/427.1.c, cr/427.1.b.2, cr/427.1.b.1]
  - ask: "How long does a buff last?"
    also: [are buffs permanent, do buffs wear off end of turn, keep buff after bounce, does a buff survive moving or combat, buff when unit dies]
    told:
      - I buffed my guy two turns ago and my opponent says it should have fallen off by now, does it stay
      - does a buff counter come off when the unit moves, fights or goes back to base
    answer: "It stays until it is spent or removed, or the unit leaves the board. Moving, being recalled and the end of the turn do not remove it."
    rules: [cr/705, cr/702.2.a, cr/748]
  - ask: "How do I spend a buff?"
    also: [spend a buff meaning, remove buff as a cost, can i spend an enemy's buff, use a buff from another unit, cash in buff]
    told:
      - the cost says spend a buff, which unit does it come off and can I take one from theirs
    answer: "When a card calls for it, remove a buff from a unit you control, which loses that +1 Might. You cannot spend one from an opponent's or a teammate's unit."
    rules: [cr/702.2.b, cr/702.2.b.2, cr/702.2.b.1]
  - ask: "Does \"+2 Might this turn\" count as a buff?"
    also: [is a pump spell a buff, does equipment make a unit buffed, buff vs might bonus, temporary might and buff together]
    told:
      - I gave it plus might for the turn with a spell, does it count as buffed for the card that checks, can I spend that
    answer: "No. Only a buff counter makes a unit buffed. Other Might increases are separate and add on top of it."
    rules: [cr/702.2.a, cr/702, cr/703]
  - ask: "What does Mighty mean?"
    also: [mighty, how much might to be mighty, 5 might threshold, big unit keyword, is my unit mighty]
    told:
      - my legend talks about mighty units and nothing explains it, how big do they need to be
    answer: "A unit is Mighty while its Might is 5 or more. That does nothing in itself, but other cards check for it."
    rules: [cr/708, cr/707]
  - ask: "When does a unit become Mighty?"
    also: [becomes mighty trigger, 5 to 6 might become mighty, can it become mighty twice, pump to five, does assault or shield make it become mighty, is a unit played at 5 might becoming mighty, equip makes it mighty, is a unit played with 5 might becoming mighty, become mighty twice in a turn]
    told:
      - it was already a 5 and I pumped it to 7, does my legend trigger for it becoming mighty
      - my 4 might assault unit attacks and goes to 5, did it become mighty, and again on the next attack
    answer: "At the moment its Might goes from below 5 to 5 or more. A unit that is already Mighty does not become Mighty by growing, but it can drop below 5 and become Mighty again."
    rules: [cr/709]
  - ask: "Do temporary bonuses and damage affect whether a unit is Mighty?"
    also: [does assault make a unit mighty, is a damaged unit still mighty, mighty with equipment, mighty printed or current might, buffed to 5]
    told:
      - it is printed 4 and only reaches five with a pump or while attacking, does that qualify as mighty
    answer: "Bonuses and reductions count, because a unit on the board uses its current Might. Damage does not lower Might, so it makes no difference."
    rules: [cr/710, cr/708, cr/142.4.b]
  - ask: "Can a unit in my trash or hand be Mighty?"
    also: [mighty in graveyard, mighty card in deck, mighty off the board, it was mighty when it died]
    told:
      - does a big unit in my trash count as mighty
    answer: "Yes, if its printed Might is 5 or more. Bonuses it had on the board do not count there."
    rules: [cr/711]
  - ask: "How does Bonus Damage work?"
    also: [spell damage +1, does bonus damage stack, extra damage on spells, two bonus damage sources, damage amplifier]
    told:
      - I have two things that each add 1 bonus damage, does my spell get both
    answer: "It raises the amount dealt by each instance of dealing damage that it applies to. Several sources of Bonus Damage are added together and applied once to that instance."
    rules: [cr/715, cr/714, cr/713]
  - ask: "Does Bonus Damage apply to each target?"
    also: [bonus damage aoe, spell damage with multiple targets, bonus damage on split damage, extra damage per unit or total]
    told:
      - my spell hits three different units and I have bonus damage, is the extra added to every one or just once
    answer: "Yes, when the effect deals its damage to each of several targets. When damage is split, the bonus is added once to the total, which can let you choose more targets."
    rules: [cr/715.2, cr/715.3]
  - ask: "Does Bonus Damage apply when an effect deals no damage?"
    also: [zero damage plus bonus, bonus damage on a non damage spell, deal 0 with spell damage, bonus damage and prevention]
    told:
      - my spell deals no damage itself, does bonus damage give it some
    answer: "No, there has to be damage for it to add to. If damage is being prevented or reduced, the bonus is counted in first."
    rules: [cr/715.4, cr/715.4.a]
  - ask: "What are counters on cards?"
    also: [markers on units, how do counters work, do counters stay when a card leaves play, spend a counter, who controls a counter]
    answer: "Counters mark lasting effects on objects on the board, and a buff is one kind. You can spend them only from objects you control, and an object loses them all when it leaves the board."
    rules: [cr/743, cr/745.2, cr/748]
  - ask: "Does spending or removing a counter target it?"
    also: [can you target a buff, when do i pick which buff, are counters targets, choose counter on resolution]
    answer: "No. Counters are never targets, and you pick the counter when the instruction is carried out."
    rules: [cr/742.1, cr/704.1]
  - ask: "How does XP work?"
    also: [what is xp, experience points, how do i get xp, what is experience for, does xp belong to the unit or player]
    told:
      - my card says gain xp, does it go on the unit or on me and what do I do with it
    answer: "XP is a resource that belongs to you as a player. You gain it from card effects such as Hunt, spend it when a card asks, and need it for Level abilities."
    rules: [cr/729, cr/730, cr/824.1.c]
  - ask: "Do I keep my XP between turns, and is there a maximum?"
    also: [xp cap, does xp reset, max experience, lose xp when my unit dies, xp carry over]
    told:
      - I earned experience a few turns ago and the unit that got it died, do I still have it, does it go away at end of turn
    answer: "You keep it, and there is no maximum. No rule takes XP away at the end of a turn or when the unit that earned it dies."
    rules: [cr/733, cr/730.2, cr/729]
  - ask: "Do teammates share XP?"
    also: [xp in 2v2, use partner's experience, team xp pool, ally xp for level]
    told:
      - can I use my partner's experience for my level abilities
    answer: "No. Each player has their own XP, even on a team."
    rules: [cr/732]
  - ask: "Do I have to show how much XP I have?"
    also: [is xp public, how to track xp, xp dice, ask opponent's experience]
    told:
      - do I have to keep my xp where the opponent can see it
    answer: "Yes. XP is public information and should be marked clearly, for instance with dice or counters."
    rules: [cr/729.2, cr/729.1.a, tr/415.4]
  - ask: "What does Hunt do?"
    also: [hunt keyword, hunt 2, xp for conquering, does hunt stack, hunt on hold]
    told:
      - two of my hunters took a battlefield together, how much experience do I get
    answer: "When a unit with Hunt conquers or holds, its controller gains XP equal to the Hunt value, or 1 if no number is shown. Several instances on one unit add together."
    rules: [cr/823.1.c.1, cr/823.1.c.2, cr/823.2]
  - ask: "What does Level do?"
    also: [level keyword, how to level up, level 6 meaning, does leveling cost xp, do lower levels still apply]
    told:
      - the card has level 3 and level 6 lines, do I pay the experience to unlock them or only need to have it
    answer: "A Level ability is active while you have at least that much XP. It spends nothing, and every Level ability whose number you meet is active at once."
    rules: [cr/824.1.b.1, cr/824.1.c]
  - ask: "Do I lose a Level ability if I spend XP?"
    also: [level down, is leveling permanent, xp drops below level, stolen unit whose xp counts]
    told:
      - I was at level 6 and paid some xp for another card, does my unit shrink back down
    answer: "Yes, as soon as your XP falls below its number. Level always looks at the XP of the card's current controller."
    rules: [cr/824.1.d, cr/824.1.c.1]
