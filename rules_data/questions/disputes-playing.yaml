editions: {cr: "1.5", tr: "2026-10-09"}
topic: "Disputes: cards played in other ways"
questions:
  - ask: "Do I still pay Power when I play a card \"ignoring its Energy cost\"?"
    also: [play from trash do i pay the power, only the energy is free, still recycle runes for it, ignoring power cost do i pay energy]
    told:
      - the effect lets me play it without the energy cost, what about the colored symbols
    answer: "Yes. Only the cost that is named becomes zero, and you pay the rest."
    rules: [cr/356.1.b.2, cr/356.1.b]
  - ask: "Can I pay Accelerate or Repeat for a card that I play for free?"
    also: [accelerate a unit played by an effect, optional cost when ignoring its cost, is the additional cost free too, repeat a spell played from trash, pay the extra when it comes from facedown, mandatory kill cost on a free unit, accelerate from the trash or deck, pay deflect for a free spell]
    told:
      - I get to play a unit for free off another card, may I still pay the extra to bring it in ready
    answer: "Yes. Ignoring a cost removes only the base cost, so you may pay optional additional costs and must pay mandatory ones."
    rules: [cr/356.1.b.3, cr/355.1.a, cr/805.2]
  - ask: "Does a card that an effect plays need Action or Reaction?"
    also: [play a normal spell through an ability during combat, timing when an effect says play it, unit played by a trigger on the opponent's turn, does it ignore timing restrictions]
    told:
      - an ability tells me to play a card in the middle of a fight but the card has no speed keyword, is that allowed
    answer: "No. You play it because the effect tells you to, at that time, and the other steps of playing apply as usual."
    rules: [cr/420.3.a, cr/420.3.b]
  - ask: "Where can a unit go when an effect plays it?"
    also: [can the token be played to a battlefield, unit from trash or deck straight to a battlefield, do tokens have to go to base, play it to the battlefield i am attacking, can a token be played to a battlefield]
    told:
      - my spell makes tokens and doesn't say where, can they appear on my battlefield or only at home
    answer: "To your base or a battlefield you control, like any unit, unless the effect names a location. That holds for tokens too."
    rules: [cr/355.2.a, cr/420.3.b, cr/184.2]
  - ask: "Does a token set off abilities that trigger when a unit is played?"
    also: [do tokens trigger when an opponent plays a unit, does it affect tokens too, does it work on tokens, is a token played, units enter ready does that include tokens]
    told:
      - their card punishes me for playing a unit, does it hit tokens
    answer: "Yes, when the effect says to play it. Abilities that ask for a card being played do not trigger, because a token is not a card."
    rules: [cr/350.2, cr/185.2.a, cr/185.2.d]
  - ask: "Does a token that becomes a copy get the unit's play effect?"
    also: [does the reflection trigger when you play me, copy gets the etb, clone on play ability, copied unit's deathknell]
    told:
      - my token becomes a copy of a unit with a when you play me ability, do I get it
    answer: "No, if it becomes a copy only after it has been played. It has the copied abilities from then on, so a Deathknell works."
    rules: [cr/383.4.a, cr/479.1.b, cr/383.4.a.2]
  - ask: "Does a facedown card do anything before it is played?"
    also: [does hidden gear work while facedown, do i have to flip it before my unit dies, hidden replacement effect automatically, can i wait until after combat damage to flip, when must i reveal my save]
    told:
      - I had a protective gear face down and my unit died in combat, can I turn it over at that moment or did I need to do it earlier
    answer: "No. Its abilities work only once it has been played, so play it while you still have priority. There is no such chance between combat damage and the deaths."
    rules: [cr/422.3, cr/811.1.b, cr/467.3]
  - ask: "Can a spell played from facedown choose a unit in base or at another battlefield?"
    also: [hidden spell target somewhere else, flip it at one battlefield and hit the other, does the hidden restriction apply from hand, hidden removal on a unit in their base, can a hidden spell affect another battlefield, hidden card targeting somewhere else]
    told:
      - my trap is at the left battlefield and the unit I want to hit is at the right one, can it reach
    answer: "No, its targets must be at the battlefield where it was hidden, unless its own text makes that impossible. From your hand it has no such limit."
    rules: [cr/811.1.d.2, cr/811.1.d, cr/811.3]
  - ask: "Can the play effect of a unit played from facedown choose something elsewhere?"
    also: [hidden unit's ability on another battlefield, flipped unit targets a unit in base, hidden gear attaches to a unit elsewhere, swap with a unit at another location from hidden]
    told:
      - my hidden unit has an on play ability, is it limited to that battlefield too
    answer: "Only if its text rules out every target at that battlefield, as \"at another location\" does. Otherwise the target must be there."
    rules: [cr/811.1.d.3, cr/811.1.d.4]
  - ask: "Can I play my hidden card in response to a spell that would remove my last unit there?"
    also: [flip before i lose the battlefield, hidden action as a reaction, use a facedown card on the opponent's turn, does a hidden unit have reaction speed, respond with a hidden card]
    told:
      - they aim a kill spell at my only unit where I have a card face down, can I turn it up before the unit dies
    answer: "Yes, from the turn after you hid it. It has Reaction while it is facedown, whatever its printed timing."
    rules: [cr/811.6, cr/811.1.b]
  - ask: "What happens to my hidden card if my last unit leaves that battlefield?"
    also: [i moved away and left a card facedown, does a facedown card keep control, hid a card then my unit died, can i play it in response to my own move, move my last unit away and flip the card first, can i play it as i lose control]
    told:
      - I walked my last guy away and forgot I had something face down there, does it stay, come back to hand or get thrown away
    answer: "You lose control in the next cleanup with no chain or showdown there, and the card goes to your trash. A Standard Move gives no chance to respond unless it triggers something, so play it first."
    rules: [cr/323.6.a, cr/107.3.d, cr/190.4.c]
  - ask: "Is a spell played from facedown still a played spell?"
    also: [counter a card played from hidden, does flipping trigger when you play a spell, hidden unit's when you play me, does playing from hidden count for legion]
    told:
      - he turned over his face down spell, can I counter it like a normal one
    answer: "Yes. It goes on the chain, can be reacted to and countered, and counts as played like any other."
    rules: [cr/811.1.c.3, cr/420.4.a]
  - ask: "Does a unit count itself among the cards that I have played this turn?"
    also: [is it my second card, when you play your second card and it is the second, does it trigger off itself, second card trigger if played later]
    told:
      - my unit triggers on my second card each turn and it is the second card, does it see itself
    answer: "Yes, once it is on the board, so its triggers see its own play. It does not count yet while you work out its cost, or for its own Legion, which asks for another card."
    rules: [cr/383.2.c.1, cr/420.4.a, cr/812.1.c, cr/420.4.b]
  - ask: "Does a repeated spell choose its target twice?"
    also: [repeat and when you choose me, does repeat trigger choosing twice, repeat on the same unit pays deflect twice, when you play a spell with repeat once]
    told:
      - I repeat a spell on the same unit, does its when you choose me go off twice
    answer: "Yes, if you choose it for both executions. The choices are all made as you play the spell, which is still played only once."
    rules: [cr/820.2, cr/820.2.a, cr/820.3.a]
  - ask: "Can I do the second part of an effect if I can't do the first?"
    also: [discard then draw with an empty hand, play it with no cards to discard, is the discard a cost, then vs if you do, nothing to recycle do i still get the rest, does then require the first part, no runes left to channel do i still get the rest]
    told:
      - the spell says discard one then draw two and it was my last card, do I get to draw anyway
    answer: "Yes, unless the first part is a cost or the second says \"if you do.\" If the first lost its target, a part that refers back to it is ignored too."
    rules: [cr/359.3.e.11, cr/055, cr/423.4, cr/359.3.e.14.a]
  - ask: "Can I use an attached Equipment's own abilities?"
    also: [activated ability of attached gear, equip again while attached, copy the ability of worn equipment, is the top text active when equipped, temporary on attached equipment, does attached gear keep its text]
    told:
      - my sword is on a unit, does the upper text of the gear still do anything
    answer: "No. Its printed rules text, Equip included, is inactive while it is attached. The abilities in its Effect Text, the lower box, do work, as abilities of the unit."
    rules: [cr/718.2, cr/721.2, cr/135.4, cr/718.3]
  - ask: "Does attaching Equipment count as a move?"
    also: [gear goes to the battlefield does it trigger a move, equip triggers when i move, equipment changes location, reattach to another unit counts as attached this turn]
    told:
      - does putting a sword on a unit at a battlefield count as the gear moving
    answer: "No. It takes its unit's location without moving. Attaching it to a new unit detaches it from the old one and is a fresh attachment."
    rules: [cr/435.4.a, cr/448.1, cr/435.1.f]
  - ask: "Is looking at a card the same as revealing or drawing it?"
    also: [does look at the top trigger reveal abilities, put into hand counts as a draw, does predict or vision count as looking, does drawing count as looking or revealing, does putting a card in hand count as drawing, does look trigger reveal effects]
    told:
      - I put a card into my hand from looking at the top three, does that count as drawing for my trigger
    answer: "No. Each happens only when an effect names it, although Predict includes looking. A card that is looked at or revealed is still in the deck."
    rules: [cr/425.1, cr/425.2.a, cr/437.1]
  - ask: "What does \"[E]: Add [1]\" mean?"
    also: ["[E]: Add", exhaust a rune for energy, rune's first ability]
    answer: "Exhaust that card to put 1 Energy in your Rune Pool. Every basic rune has this ability, with Reaction."
    rules: [cr/164.2.a, cr/415.5, cr/430.1]
  - ask: "Can Energy or Power from an ability pay any cost?"
    also: [use only to play spells can it pay deflect or repeat, added power for an additional cost, gold or a seal to pay for hiding or equip, restricted power]
    told:
      - my gear makes power only for spells, can that cover the extra tax or the repeat
    answer: "Any cost of its kind, unless the ability limits its use: Energy pays for Energy, and Power must fit the domain asked for. Additional costs are part of a card's total cost, so Power that is only for spells can pay a spell's Deflect or Repeat."
    rules: [cr/357.1.a, cr/356.2, cr/166.2, cr/163.2]
  - ask: "Can I hide a card on my opponent's turn or in response to something?"
    also: [hide as a reaction, hide while there is a chain, hide at a battlefield i am attacking, hide before i have conquered, hide a card in base, hide while a spell is on the chain]
    same: [can i hide a card on my opponent's turn, can i hide a card during my opponent's turn, can i hide on my opponent's turn, can i hide a card as a reaction]
    told:
      - they are attacking me, can I quickly tuck a card face down there right now
    answer: "No. You hide only on your own turn, with no chain, and at a battlefield that you already control."
    rules: [cr/811.1.b, cr/422.1, cr/107.3.c]
  - ask: "Does \"can only play units to their base\" stop Ambush and hidden units?"
    also: [units can't be played here and a hidden unit, restriction against a permission to play to a battlefield, does it stop tokens being played there, can only beats may]
    told:
      - their card says I can only play units to base, does that shut off my ambush and hidden units
    answer: "Yes. A restriction beats a permission, so a unit that would have to be played to a battlefield cannot be played that way. That holds for tokens too."
    rules: [cr/054.2, cr/355.17.b, cr/054.1]
  - ask: "Can I play my Chosen Champion with Ambush or Reaction from the Champion Zone?"
    also: [ambush from champion zone, champion as a reaction, accelerate from the champion zone, does the champion zone count as from hand, accelerate or hide from the champion zone]
    told:
      - my champion is still in its starting zone and has ambush, can it jump into the fight from there
    answer: "Yes. It is played from there by the usual rules, with all its keywords, although it is not played from your hand."
    rules: [cr/108.3.d, cr/822.1.b, cr/420.1.a]
  - ask: "Does a Level ability start as soon as I gain the XP?"
    also: [reach the level mid combat, gain xp from conquering is the level active right away, level bonus immediately, do units already in play level up]
    told:
      - I gain the xp in the middle of a fight, does my level bonus apply right away
    answer: "Yes. It is active whenever its controller has that much XP, on cards already on the board too."
    rules: [cr/824.1.c, cr/727.1.c.2]
  - ask: "Do two copies of a card each give their ability?"
    also: [do two of the same trigger stack, does each copy trigger separately, two of the same passive add up, duplicates of a gear both work]
    told:
      - I have two of the same gear out, do I get the effect twice
    answer: "Yes. Each is its own object with its own abilities, and you choose the order of triggers that happen together. Some keywords add nothing when one unit has them twice."
    rules: [cr/383.3.d, cr/383.3, cr/365.1]
  - ask: "Does \"once each turn\" start afresh on my opponent's turn?"
    also: [once per turn on both players' turns, does the limit reset every turn, first time each turn on the enemy turn, is it once per round]
    told:
      - my ability is once each turn and I used it on mine, is it available again during theirs
    answer: "Yes. Every player's turn is a turn, so the count starts again with each, unless the card says \"on each of your turns.\""
    rules: [cr/386.1, cr/383.3.e.1, cr/371.1]
  - ask: "Can I play a spell only for its second effect?"
    also: [cast it just to draw, no unit to choose but want the card, cantrip without a target, empty board]
    told:
      - there is nothing on the board to aim at and I only want the draw
    answer: "Only if you can choose every target that it needs."
    rules: [cr/355.8, cr/355.5]
  - ask: "Do I have to carry out all of a card's text?"
    also: [skip part of an effect, is the draw optional, decline a drawback, mandatory without may]
    answer: "You must do all that you can, unless it says \"may\", \"up to\" or \"any number\"."
    rules: [cr/055, cr/355.13, cr/359.3.e.11]
  - ask: "Does putting a card into my hand count as drawing?"
    also: [add to hand vs draw, return from trash a draw, pick from the top cards]
    answer: "Only if the effect says \"draw\". Returning or putting a card into your hand is another action."
    rules: [cr/414.1, cr/414.2.b, cr/414.3]
  - ask: "Does paying Power count as recycling a card?"
    also: [recycle trigger from runes, when you recycle, rune payment triggers]
    answer: "Recycling a rune for Power is a recycle, but card text that says \"card\" means Main Deck cards and leaves out runes."
    rules: [cr/052, cr/164.2.b, cr/417.1.b]
  - ask: "Does a card that I play from my Champion Zone, trash or facedown count as played from hand?"
    also: [from anywhere other than your hand, from hand discount on my champion, played from banishment]
    answer: "It counts as played, but not from hand. Each of those is a zone of its own."
    rules: [cr/108.3.d, cr/420.1.a, cr/811.1.c.3]
  - ask: "Does my Chosen Champion's text work while it is in the Champion Zone?"
    also: [champion passive before it is played, is my champion in play, target a champion in its zone]
    answer: "Only text that is written to work off the board, such as a change to its own cost. It is not on the board until you play it."
    rules: [cr/365.1, cr/366.1, cr/384.2]
  - ask: "Does a unit's \"when you play a unit\" ability trigger on that unit itself?"
    also: [sees itself enter, counts itself, another unit]
    answer: "Yes, unless it says \"another\". It is on the board by the time the condition is checked."
    rules: [cr/383.2.c.1, cr/383.2.c, cr/420.4.a]
  - ask: "Does a unit's bonus to friendly units include itself?"
    also: [is a unit friendly to itself, aura affects itself, other friendly units, your units]
    answer: "Yes, unless it says \"other\"."
    rules: [cr/740.1.a, cr/364]
  - ask: "Does returning a unit to hand and replaying it trigger its play effect again?"
    also: [reuse a play effect, replay from trash, bounce and recast, once per turn resets on replay]
    answer: "Yes. It is a new object, and you are playing it again."
    rules: [cr/383.4.a, cr/124]
  - ask: "Can I pay a cost with something that my opponent controls?"
    also: [spend an enemy buff, sacrifice their unit, spend counters on enemy units]
    answer: "A buff or other counter can be spent only from something that you control. For other costs, the card says whose it must be."
    rules: [cr/702.2.b.2, cr/745.2]
