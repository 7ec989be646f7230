editions: {cr: "1.5", tr: "2026-10-09"}
topic: Drawing, recycling, burning out and other card actions
questions:
  - ask: "What is the difference between a Discretionary Action and a Limited Action?"
    also: [limited action meaning, discretionary action meaning, what can i do whenever i want, can i discard or draw voluntarily, game action types]
    told:
      - my hand is junk, can I just discard or recycle cards whenever I feel like it
    answer: "You take a Discretionary Action by choice, such as playing a card, hiding one or making a Standard Move. A Limited Action, such as drawing or discarding, happens only when an effect or the turn tells you to."
    rules: [cr/411, cr/411.1.a, cr/411.2.a]
  - ask: "What does \"Draw 1\" mean?"
    also: [draw x, which deck do i draw from, draw a card or a rune, how does drawing work, can i draw from the rune deck]
    told:
      - when it says draw can I take a rune instead
    answer: "Put the top card of your Main Deck into your hand. Runes are channeled, never drawn."
    rules: [cr/414.1, cr/414.1.a, cr/431.1]
  - ask: "What does recycle mean?"
    also: [how does recycling work, where do recycled cards go, bottom of deck, is recycle the same as discard, do i shuffle after recycling, does a recycled card go on top or bottom, does my opponent see what i recycle]
    told:
      - the card tells me to recycle something, is that the discard pile or back in the deck, top or bottom
    answer: "Put the card on the bottom of its owner's matching deck: Main Deck cards under the Main Deck, runes under the Rune Deck. You do not shuffle the deck."
    rules: [cr/417.1, cr/417.1.a, cr/417.1.b]
  - ask: "Can I choose the order of cards I recycle together?"
    also: [recycle multiple cards order, bottom in random order, recycle the rest, order of recycled runes, stack the bottom of my deck]
    told:
      - I'm putting several cards on the bottom at once, can I arrange them
    answer: "Not for Main Deck cards, which go to the bottom in a random order. Runes recycled together go in the order their owner likes."
    rules: [cr/417.5, cr/417.5.a]
  - ask: "What if I have too few cards to recycle?"
    also: [recycle 3 from trash with only 2, empty trash recycle cost, not enough cards in graveyard, recycle as a cost, can i recycle fewer]
    told:
      - the cost is recycling three from my trash and I only have two, can I do it
    answer: "If the recycling is a cost, you cannot pay it. If it is an effect, recycle as many as you can."
    rules: [cr/417.3, cr/417.4]
  - ask: "How does discarding work?"
    also: [who picks the discard, is discard random, what does discard 1 mean, where do discarded cards go, does a discarded card do its effect, can i discard my champion or a facedown card, does discarding as a cost trigger when discarded]
    told:
      - he makes me discard, do I pick the card, does he, or is it random
    answer: "The player discarding chooses cards from their hand and puts them in their trash, unless the effect says who chooses. The cards are not played, but abilities that trigger on discarding trigger afterward."
    rules: [cr/423.1, cr/423.1.a, cr/423.1.b]
  - ask: "What happens if I have to discard with an empty hand?"
    also: [discard 2 with one card, discard then draw with no cards, not enough cards to discard, discard cost no hand, hellbent loot]
    told:
      - I have to discard two and hold one or none, what happens
    answer: "For an effect, discard as many as you can and carry on, so \"discard 2, then draw 2\" still draws 2. A discard cost cannot be paid without enough cards."
    rules: [cr/423.4, cr/423.3]
  - ask: "What does reveal mean?"
    also: [how long does a card stay revealed, do revealed cards leave the deck, reveal hand duration, where do revealed cards go, who sees a revealed card]
    told:
      - his card reveals my hand, do I have to leave it open for the rest of the turn
    answer: "Show the card to every player; it stays in its zone and position unless the effect moves it. With no stated duration, it is revealed until that spell or ability finishes resolving."
    rules: [cr/425.1, cr/425.1.a.2, cr/425.1.a.3]
  - ask: "Does showing a card voluntarily count as revealing it?"
    also: [can i show my hand, flash a card to my opponent, trigger reveal by showing, show vs reveal, voluntary reveal]
    told:
      - I showed my hand for fun, does that trigger reveal effects
    answer: "No. You may show your private information if you like, but that is not revealing and triggers nothing."
    rules: [cr/425.2.b]
  - ask: "Is a facedown card revealed when it leaves the battlefield?"
    also: [show hidden card when trashed, reveal facedown at end of game, hidden card returned to hand shown, do i get to see their face down card, prove it had hidden, show the hidden card when it is trashed or returned to hand]
    told:
      - the game ended with his card still face down, does he have to show what it was
    answer: "Yes. Its owner reveals it to everyone when it would change zones, and also when the game ends."
    rules: [cr/422.4]
  - ask: "What does banish mean?"
    also: [exile, removed from game, how does banishing work, can i get banished cards back, banish vs trash]
    told:
      - my unit got banished, is that a different pile from the trash and can I ever get it back
    answer: "Put the card straight into Banishment from wherever it is. It stays there unless an effect brings it out."
    rules: [cr/428.1, cr/428.2, cr/428.3]
  - ask: "Does banishing a unit count as killing it?"
    also: [does exile trigger deathknell, is banish dying, banish from hand is discard, banished unit death trigger, banish vs kill]
    same: [does banishing count as killing, does banish count as dying, is banishing killing]
    told:
      - it was banished rather than killed, do death abilities go off
    answer: "No. Banishing is neither killing nor discarding, so Deathknell and other death triggers do not trigger."
    rules: [cr/428.2.a, cr/428.2.b]
  - ask: "What does Predict do?"
    also: [scry, predict 2, look at top card keep or bottom, how does predict work, predict x]
    told:
      - the card says predict, how many do I look at and where do they go
    answer: "Look at that many cards from the top of your Main Deck, or one if no number is given. Recycle any of them, and put the rest back on top in any order."
    rules: [cr/437.1, cr/437.1.a, cr/437.3.a]
  - ask: "What does Burn do?"
    also: [mill, burn 3, is burn damage, top of deck to trash, burn vs burn out]
    told:
      - the card says burn 3, is that damage or cards off the deck
    answer: "Burn X puts the top X cards of the Main Deck into its owner's trash; it deals no damage. If the deck runs short, that player burns what is there, burns out, then burns the rest."
    rules: [cr/441.1, cr/441.4]
  - ask: "What happens when my Main Deck runs out?"
    also: [do i lose if i deck out, what is burn out, no cards left to draw, empty deck, fatigue, reshuffle discard pile, nothing left to draw who gets a point, do i shuffle my trash back in]
    told:
      - long game and I need to draw with no deck left, have I lost or do I reshuffle, is there a penalty
      - when I deck out who gets a point and do I shuffle my trash into a new deck
    answer: "You do not lose: when you must draw or burn more cards than the deck holds, you burn out. Do as much as you can, shuffle your trash into your Main Deck, choose an opponent to gain 1 point, then finish the action."
    rules: [cr/432.2, cr/432.1, cr/414.4]
  - ask: "Do I burn out as soon as I draw my last card?"
    also: [zero cards in deck, drew the last card, when exactly does burnout happen, deck is empty but not drawing, exact number of cards left]
    told:
      - I just took the very last card of my deck, does the penalty happen now or at my next draw
    answer: "No. You burn out only when you try to take more cards out of your Main Deck than it contains."
    rules: [cr/432.1, cr/432.1.a]
  - ask: "Does looking at or revealing cards from a short deck cause a burn out?"
    also: [look at top 5 with 3 cards, predict with empty deck, reveal more than i have, scry burnout, vision with no deck]
    told:
      - I have to look at the top five and only two are left, does that give them a point
    answer: "No. Look at, reveal or Predict as many cards as there are, and continue without burning out."
    rules: [cr/432.1.c, cr/432.1.c.1, cr/437.4.a]
  - ask: "What if I burn out with an empty trash?"
    also: [no deck and no trash, infinite burnout, nothing to shuffle back, repeated burn out, can you lose by mill]
    told:
      - both my deck and my discard pile are empty and I must draw, what now
    answer: "Your deck stays empty, so you burn out again and again, giving an opponent a point each time. Unless an effect intervenes, that continues until an opponent wins."
    rules: [cr/432.3, cr/432.3.a, cr/432.3.c]
  - ask: "Do banished cards come back when I burn out?"
    also: [reshuffle exile, what gets shuffled in on burnout, does my hand get shuffled in, banishment and empty deck, only trash goes back]
    told:
      - when I reshuffle do my banished cards go back in as well
    answer: "No. Only your trash is recycled into your Main Deck."
    rules: [cr/432.2.b]
  - ask: "What does \"channel 1 rune exhausted\" mean?"
    also: [channel tapped, ramp spell, do extra runes come in ready, can i recycle a rune channeled exhausted, channel from an effect, do channeled runes enter ready or exhausted, what is channeling]
    told:
      - a spell gives me an extra rune exhausted, can I get anything out of it this turn
    answer: "Put the top rune of your Rune Deck on the board sideways instead of ready. It cannot be exhausted for Energy until it readies, but you can still recycle it for Power."
    rules: [cr/431.2, cr/431.2.a, cr/164.2.b]
  - ask: "What does Add mean on a card?"
    also: [add 2, add energy, mana ability, does add give me a rune, ritual effect]
    told:
      - my card says add with a symbol, do I take a new rune from the deck
    answer: "Put the listed Energy or Power into your Rune Pool. It does not give you a rune."
    rules: [cr/430.1, cr/430.5]
  - ask: "Can an Add ability be reacted to?"
    also: [respond to mana ability, counter a resource ability, does add pass focus, does adding energy use priority, respond to tapping runes, respond to a gear that adds power, react to a gold token being used, respond to a seal being exhausted]
    told:
      - he cracks a gold or taps a seal for resources, can I answer before he gets them
    answer: "No. An ability that Adds resources resolves as soon as it is finalized, and neither priority nor Focus passes; a spell that Adds resources uses the chain normally."
    rules: [cr/430.2, cr/430.2.a, cr/430.2.b]
  - ask: "Can I exhaust runes in the middle of paying for something?"
    also: [do i have to float first, tap runes while casting, pay during resolution, use add abilities without priority, pay for a trigger with runes, must runes be exhausted before announcing the card, add energy while paying, use a gold token or seal during the payment]
    told:
      - do I need to tap my runes before I show the card or can I do it as I pay
    answer: "Yes. Whenever you are asked to pay resources you can use Add abilities that have Reaction, even without priority."
    rules: [cr/430.3, cr/357.1.a, cr/445.2.c]
  - ask: "Can an effect force me to pay Energy or Power?"
    also: [can i refuse to pay, must i spend floating energy, decline payment, what does pay mean, forced to tap runes]
    told:
      - an effect asks me to pay and I have the runes, can I refuse
    answer: "No. You may decline to pay, but then you do not get whatever the payment was for; a cost of 0 cannot be declined."
    rules: [cr/445.2, cr/445.2.b, cr/445.1.b]
  - ask: "What does countering a spell do?"
    also: [counterspell, negate, where does a countered card go, how does counter work, cancel a spell]
    told:
      - my spell got countered, does it go back to my hand or to the trash
    answer: "The countered spell or ability does nothing and leaves the chain. A countered card goes to the trash."
    rules: [cr/426.1.a, cr/426.1.a.1]
  - ask: "Do I get my costs back if my spell is countered?"
    also: [refund on counter, runes back after counterspell, countered do i still pay, sacrificed unit back if countered, lose energy when negated, do i get the energy back, is the additional cost returned, discard or kill cost lost when countered, countered hidden card do i get the hiding cost back, is the sacrificed unit or repeat cost returned, is deflect refunded]
    same: [do i get my energy back if my spell is countered]
    told:
      - I spent six runes and sacrificed a unit and he countered it, do I get any of that back
    answer: "No. Nothing is refunded, including additional costs."
    rules: [cr/426.1.c, cr/426.1.c.1]
  - ask: "Can \"counter a spell\" stop a unit, gear or ability?"
    also: [counter a unit, counterspell a creature, can i counter a trigger, negate gear, are units spells, counter a champion, counter a gear or equipment, can a unit be countered when played, counter a hidden unit, counter an ambush unit]
    same: [can i counter a unit with a spell that counters spells, can a counterspell counter a unit, can a counterspell counter a gear]
    told:
      - he is playing his champion and I have a counterspell, can I stop it
    answer: "No, it can choose only a spell on the chain, and stopping an ability takes an effect that says it counters abilities. Units and gear resolve before anyone can react."
    rules: [cr/355.9.a.2, cr/426.3, cr/337.2]
  - ask: "Can I counter a counterspell?"
    also: [counter war, counter the counter, negate their negate, can a counter target itself, protect my spell from a counter, counter a spell lower on the chain, must i counter the top spell, does the original resolve if the counter is countered]
    same: [can a counterspell be countered]
    told:
      - she countered my spell and I have a counter of my own, can I hit hers so mine goes through
    answer: "Yes, it is a spell on the chain like any other, provided it fits your card's restrictions. A spell can never target itself."
    rules: [cr/355.9.a.2, cr/355.9.c, cr/426.1.a]
  - ask: "Who gets the point when I burn out in a multiplayer game?"
    also: [burnout point free for all, do all opponents get a point, which opponent scores when i deck out, choose who gets burn out point, deck out with 4 players]
    told:
      - I decked out in a four player game, does everybody get a point
    answer: "You choose one opponent, and only that player gains the point."
    rules: [cr/432.2.c]
  - ask: "Whose deck does an opponent's card go to when I recycle it?"
    also: [recycle enemy card, recycle a stolen unit, recycle from opponents trash, bottom of whose deck, recycle their rune]
    told:
      - I recycle a card that belongs to my opponent, which deck does it go under
    answer: "Its owner's. A card never goes into another player's deck, whoever was told to recycle it."
    rules: [cr/417.1.c, cr/056.2]
  - ask: "When does an ability that triggers on discarding happen?"
    also: [when you discard me timing, does discarding as a cost trigger it, does a discarded card count as played]
    told:
      - I discarded a card that does something when discarded, when does it happen
    answer: "After the discard has happened. A discarded card is not played, and its other text does nothing."
    rules: [cr/423.1.b, cr/423.1]
  - ask: "Are cards that I draw after revealing my hand revealed too?"
    also: [new cards in a revealed hand, draw while my hand is revealed]
    told:
      - my hand was revealed and then I drew, do I show the new card
    answer: "No. Only the cards that were there when the instruction was carried out are revealed."
    rules: [cr/425.3.a.1, cr/425.3.a]
  - ask: "Can I discard or recycle cards whenever I want?"
    also: [discard voluntarily, dump my hand, cycle a card, recycle a card from hand for power]
    answer: "No. You do either only for an effect or a cost, such as that of a rune's Power ability."
    rules: [cr/423.2, cr/417.2, cr/423.2.a]
  - ask: "Who chooses which card is discarded?"
    also: [random discard, opponent picks my discard]
    answer: "The player who discards, unless the effect says otherwise."
    rules: [cr/423.1.a]
  - ask: "Does Burn count as discarding or killing?"
    also: [mill triggers, burned unit deathknell, deck to trash]
    answer: "No. Burned cards go from the top of the Main Deck to the trash, and not from a hand or the board."
    rules: [cr/441.1, cr/423.1, cr/429.2.a]
