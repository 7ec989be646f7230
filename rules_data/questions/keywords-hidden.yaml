editions: {cr: "1.5", tr: "2026-10-09"}
topic: Hidden
questions:
  - ask: "What does Hidden do?"
    also: [how does hidden work, how to hide a card, facedown cards, set a trap, cost to hide, when can i hide a card, hide right after conquering, which rune pays to hide, do i show the card when i hide it, do i need a unit at the battlefield to hide, how long can it stay there]
    told:
      - my card says hidden, what do I pay to put it face down, where does it go and when can I turn it over
      - can any card be set face down or only ones with the keyword
      - do I need to control the battlefield to hide a card there, and does any color of rune pay for it
    answer: "On your turn in an Open State, you may pay 1 Power of any domain to put the card facedown at a battlefield you control. From the next turn on, it has Reaction and you may play it ignoring its base cost."
    rules: [cr/811.1.b, cr/811.6, cr/811.1.d]
  - ask: "Can I play a hidden card on the turn I hid it?"
    also: [flip same turn, how long to wait after hiding, use facedown immediately, hidden on opponent's next turn]
    same: [can i play a hidden card the same turn, can i play a facedown card the same turn i hid it, can i flip a hidden card the same turn, can i flip a hidden card the turn i hid it, can i hide a card and play it the same turn, can i play a card the same turn i hid it]
    told:
      - I hid a card on my turn and they attack on the very next one, can I use it then
    answer: "No. It becomes playable on the next turn, whoever's turn that is."
    rules: [cr/811.1.b, cr/811.6]
  - ask: "Do I pay a card's cost when I play it from facedown?"
    also: [is a hidden card free, cost to flip, pay deflect from hidden, accelerate from facedown, hidden with no runes, do cost increases apply to hidden cards, optional extra cost from hidden, is a hidden card free to flip, additional cost of a hidden card]
    told:
      - I'm completely tapped out, can I still turn up my face down card or do I owe its printed cost
      - does a card played from hidden cost zero, and do I still pay deflect or accelerate
    answer: "You ignore its base Energy and Power cost. Additional costs, such as Deflect, and cost increases still have to be paid."
    rules: [cr/811.1.b, cr/356.1.b.3, cr/356.1.b.1]
  - ask: "What can a card played from facedown target?"
    also: [hidden targeting restriction, can hidden hit another battlefield, facedown spell on a unit in base, hidden unit play effect targets, hidden here only]
    told:
      - when I turn up my face down spell can I pick anything on the board or only things at that spot
      - can a spell from hidden target a unit in base
    answer: "Targets of a hidden spell, or of a hidden permanent's play effect, must be at that battlefield. The exception is a target that the card's own wording rules out from ever being there."
    rules: [cr/811.1.d.2, cr/811.1.d.3, cr/811.1.d.4]
  - ask: "Can I play a hidden card during a showdown at another battlefield?"
    also: [flip facedown when fight is elsewhere, hidden draw spell any time, does hidden need combat there, when can i flip my hidden card, they attack the other battlefield can i flip mine, play a facedown card in my main phase with nothing happening, must the showdown be where the card is hidden, flip a hidden card in response to anything]
    told:
      - the fight is on the other side of the table from my face down card, may I still play it
    answer: "Yes, from the turn after you hid it, whenever you could play a Reaction. Its targets are still normally limited to its own battlefield, but effects that do not target work as usual."
    rules: [cr/811.6, cr/811.2, cr/811.1.d.2, cr/811.1.b]
  - ask: "Where does a hidden unit or gear enter?"
    also: [facedown unit to base, hidden gear at battlefield, flip a unit where does it go, hidden spell makes a token where]
    told:
      - I turned over a face down unit, does it show up on that battlefield or back home
    answer: "At the battlefield where it was hidden, as does a unit that a hidden spell or play effect has you play. Unattached gear without Deploy is then recalled to base in the next cleanup."
    rules: [cr/811.1.d.1, cr/811.1.d.5, cr/459.1]
  - ask: "Can I play a card with Hidden normally from my hand?"
    also: [do i have to hide it, hard cast hidden card, is hidden a reaction from hand, skip hiding, does a hidden card have reaction from hand, speed of a hidden card played from hand]
    same: [can i play a hidden card from my hand, can i play a card with hidden from my hand, can i play a card with hidden without hiding it]
    told:
      - I don't hold any battlefield, can I just cast my hidden card for full price, and is it fast then
    answer: "Yes. You pay its cost and follow its normal timing, with no battlefield limit on its targets. Hidden does not give it Reaction in your hand."
    rules: [cr/811.3, cr/811.6]
  - ask: "Can my opponent respond when I hide a card?"
    also: [does hiding use the chain, counter a hide, react to facedown placement, can a flipped card be countered]
    same: [can i respond to a card being hidden, does hiding a card start a chain, does hiding a card use the chain]
    told:
      - he is putting a card face down, can I answer that or counter it
    answer: "No, hiding starts no chain. Playing the card from facedown later does use the chain."
    rules: [cr/811.1.c.2, cr/811.1.c.3]
  - ask: "Does hiding a card count as playing it?"
    also: [hide for legion, does hiding trigger when you play, is setting a card a play, does flipping count as playing]
    same: [does hiding count as playing, does hiding a card count as playing a card, does hiding a card count for legion]
    told:
      - I put a card face down, does that count as my first card for legion
    answer: "No, so it does not turn on Legion or trigger abilities that watch for cards being played. Playing it from facedown does count."
    rules: [cr/811.1.c.1, cr/811.1.c.3]
  - ask: "Can I hide a second card at the same battlefield?"
    also: [two facedown cards, hidden limit, replace my hidden card, how many traps per battlefield, can i have one hidden card at each battlefield, swap my facedown card for another]
    same: [can i hide two cards at the same battlefield, can i hide more than one card at a battlefield]
    told:
      - I already have one card face down there, can I add another or switch it out
    answer: "No. Each battlefield has room for one facedown card unless an effect gives it more."
    rules: [cr/107.3.b, cr/811.1.b]
  - ask: "Do I keep my hidden card if I lose the battlefield?"
    also: [facedown card when conquered, move away from hidden card, does hidden go back to hand, how long can a card stay hidden]
    same: [do i keep my facedown card if i lose the battlefield, do i keep my hidden card if i lose control of the battlefield]
    told:
      - they conquered the battlefield where I had a card face down that I never used, do I get it back
      - if I lose control of the battlefield does my hidden card get trashed and shown
    answer: "No. It stays for as long as you control that battlefield, and goes to its owner's trash, revealed, in the cleanup after you lose control."
    rules: [cr/323.6.a, cr/107.3.d, cr/422.4, cr/468.5.c]
  - ask: "Can I play my hidden card after my last defender dies in the showdown?"
    also: [flip with no units left, defender killed can i still use facedown, hidden after my unit is removed, last chance hidden, lose the facedown card mid showdown, flip it after my only unit there is killed]
    answer: "Yes, if the showdown is still going. Control of the battlefield does not change during it, so the card is still there to play."
    rules: [cr/190.4.b, cr/811.1.b, cr/468.5.c]
  - ask: "Can I play a hidden spell with no legal target at its battlefield?"
    also: [flip with no targets, get rid of my facedown spell, hidden spell just for the draw, waste a hidden card]
    told:
      - my face down spell has nothing to hit there, can I play it anyway so it isn't wasted
    answer: "No. If it needs a target and has no valid one under Hidden's limits, it cannot be played from facedown."
    rules: [cr/811.1.d, cr/811.1.d.2]
  - ask: "Can I hide my Chosen Champion?"
    also: [hide from champion zone, champion facedown, hidden champion not in hand, where can i hide cards from]
    told:
      - my champion has hidden, can it go face down straight from its starting spot
    answer: "Yes, if it has Hidden. You can hide a card from your hand or from your Champion Zone."
    rules: [cr/811.1.b, cr/422.2.a]
  - ask: "Does a facedown card count as a card with Hidden?"
    also: [count cards with hidden, facedown has keyword, hidden vs facedown, effects that check for hidden]
    told:
      - my card counts cards with hidden, do my face down ones count
    answer: "No. Effects that look for a card with Hidden do not see the keyword while the card is facedown."
    rules: [cr/811.5.a, cr/811.5]
  - ask: "Can I hide a card that does not have Hidden?"
    also: [hide any card, set a card without the keyword, fake a hidden card, which cards can be hidden]
    answer: "No, not unless an effect tells you to. The keyword is what lets you take the Hide action."
    rules: [cr/811.1, cr/422.2.a]
  - ask: "What if a battlefield loses its room for an extra facedown card?"
    also: [facedown limit goes down, two hidden cards and the effect ends]
    told:
      - I had two cards face down there and the effect allowing it is gone, do I keep both
    answer: "The player who controls that Facedown Zone trashes cards from it until it is within the limit."
    rules: [cr/107.3.b.2]
  - ask: "Can I take back or replace a card that I have hidden?"
    also: [pick up a facedown card, swap hidden cards, move a hidden card, discard my hidden card]
    answer: "Only by an effect. Otherwise it stays until you play it or lose the battlefield."
    rules: [cr/811.1.b, cr/107.3.b, cr/323.6.a]
  - ask: "Can I hide a card at my base or at a battlefield that I do not control?"
    also: [where can i hide, hide while attacking, hide on an empty battlefield]
    answer: "No. You hide only at a battlefield that you control."
    rules: [cr/422.1, cr/107.3.c, cr/811.1.b]
  - ask: "What do I pay to hide a card?"
    also: [hide cost, any color to hide, energy to hide, recycle a rune to hide]
    answer: "One Power of any domain."
    rules: [cr/811.1.b, cr/135.2.e.5.a]
  - ask: "Does a facedown unit keep a battlefield for me?"
    also: [hidden card holds, hidden unit counts as a unit there, hidden unit takes damage]
    answer: "No. It is not a unit at that battlefield until you play it."
    rules: [cr/190.4.c, cr/107.3.e, cr/323.6.a]
  - ask: "Can I play an Action spell from facedown as a Reaction?"
    also: [hidden speed, hidden action in response, flip on my own turn, flip it turns later]
    answer: "Yes. From the turn after you hide it, it has Reaction, and you may play it whenever you could play one."
    rules: [cr/811.6, cr/811.1.b]
  - ask: "Do I pay Deflect or other extra costs for a card played from facedown?"
    also: [hidden spell on a deflect unit, additional costs from hidden, cost increase on hidden cards]
    answer: "Yes. Only its base cost is ignored."
    rules: [cr/356.1.b.3, cr/811.1.b, cr/809.1.d]
  - ask: "Can a spell played from facedown be countered?"
    also: [counter a hidden spell, respond to a flipped spell, cost of a hidden spell for a counter]
    answer: "Yes. It goes on the chain like any spell, and effects that check its cost see the printed one."
    rules: [cr/811.1.c.3, cr/206]
