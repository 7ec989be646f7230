editions: {cr: "1.5", tr: "2026-10-09"}
topic: Setup and zones
questions:
  - ask: "How do I set up a game?"
    also: [how to start a game, setup steps, what do we do before the first turn, pregame order, table layout at the start]
    told:
      - first game out of the box, what goes where and what do we do before turn one
    answer: "Put out your Legend and Chosen Champion, pick battlefields as your mode directs, shuffle both decks separately and decide turn order at random. Everyone then draws four cards and may mulligan in turn order."
    rules: [cr/111, cr/114, cr/116]
  - ask: "How many cards do I start with?"
    also: [starting hand size, opening hand, how many cards do you draw at the start of the game, do we draw 7]
    told:
      - how big is the hand we deal at the beginning
    answer: "Four. Your Chosen Champion starts in its own zone and is not one of them."
    rules: [cr/116, cr/112]
  - ask: "How does the mulligan work?"
    also: [mulligan, redraw opening hand, bad starting hand, how many cards can i swap, can i mulligan my whole hand]
    told:
      - my first four cards are awful, can I throw them all back or only some
      - how many cards can I put back at the start and do I draw before or after putting them under
    answer: "Set aside up to two cards from your hand, draw that many, then put the set-aside cards on the bottom of your Main Deck in random order."
    rules: [cr/117.1, cr/117.2, cr/117.3, cr/417.5]
  - ask: "Can I mulligan more than once?"
    also: [second mulligan, mulligan again, how many mulligans do i get, mull to fewer cards]
    same: [can i mulligan twice]
    told:
      - the replacements were just as bad, can I go again
    answer: "No. Setup gives each player one mulligan, and no rule offers another."
    rules: [cr/117, cr/118]
  - ask: "Do I shuffle my deck after a mulligan?"
    also: [where do mulliganed cards go, can i redraw the cards i threw back, mulligan bottom or shuffle, reshuffle after redraw]
    same: [do i shuffle after a mulligan, do i shuffle after i mulligan]
    told:
      - do the cards I threw back get shuffled in or go underneath
    answer: "No. You draw the replacements first, then recycle the cards you set aside to the bottom of your Main Deck."
    rules: [cr/117.3, cr/117.2, cr/417.5]
  - ask: "Who mulligans first?"
    also: [mulligan order, are mulligans simultaneous, do i know who goes first before i mulligan, can i wait for my opponent to mulligan]
    told:
      - do we both decide on redraws together or does one of us commit first
    answer: "The first player does, followed by the others in turn order. Turn order is settled before anyone draws."
    rules: [cr/117, cr/115]
  - ask: "How do we decide who goes first?"
    also: [starting player, coin flip or dice roll, who starts, turn order, which way does play go]
    told:
      - how do we pick who starts a casual game
    answer: "Use any fair random method that everyone agrees on; by default, play then goes clockwise. In tournaments, a designated player chooses whether to play first or last."
    rules: [cr/115, cr/115.1.b, tr/407.1]
  - ask: "Do I start the game with any runes in play?"
    also: [starting runes, how much mana on turn one, how many runes on the first turn, do i draw runes into my hand]
    told:
      - do we begin with runes on the table or get them on the first turn
    answer: "No. You channel your first two in your first Channel Phase, or three if you are last in turn order in a sanctioned mode."
    rules: [cr/114.2, cr/315.3.b, cr/487.7]
  - ask: "What zones are there in the game?"
    also: [list of zones, what counts as the board, non-board zones, play area, what does in play mean]
    told:
      - what counts as being on the board
    answer: "The board is made up of the bases, the Battlefield Zone, the Facedown Zones and the Legend Zones. Off the board are the chain and each player's hand, Main Deck, Rune Deck, trash, banishment and Champion Zone."
    rules: [cr/106, cr/107, cr/108]
  - ask: "What is my base?"
    also: [base, home area, bench, where do my runes and gear go, is base a battlefield]
    told:
      - what is the area in front of me where my units come in, does it score
    answer: "Your base is your own location on the board, where your runes and permanents stay when they are not at a battlefield. It is not a battlefield."
    rules: [cr/107.1.c, cr/107.1.a, cr/107.1.b]
  - ask: "Can I attack my opponent's base?"
    also: [move into enemy base, attack units in base, are units safe in base, go face, attack the player directly]
    same: [can i move to my opponent's base, can i attack the enemy base]
    told:
      - he keeps all his guys at home, can I march over and fight them there
    answer: "No. Units move only between their own base and battlefields, and combat happens only at battlefields. Spells and abilities can still affect units in a base if their text allows it."
    rules: [cr/144.4, cr/141.1.a.1, cr/316.7.a]
  - ask: "What counts as a location?"
    also: [location meaning, is base a location, is the legend zone a location, same location]
    told:
      - is my base a location for cards that say here
    answer: "Each base and each battlefield is a location. Legend Zones and Facedown Zones are not."
    rules: [cr/198.1, cr/107.4.b, cr/107.3.e]
  - ask: "How do I play my Chosen Champion from the Champion Zone?"
    also: [when can i play my champion, is my champion free, summon champion, does my champion start in play, cast from command zone, can i play it on the first turn, do i have to draw my champion first]
    told:
      - my champion is sitting face up beside my legend, is it already in play or do I pay for it, and from which turn
      - can I play my champion on turn one if I can afford it
    answer: "Play it like any other unit, paying its cost and following the usual timing. Until then it is not on the board."
    rules: [cr/108.3.d, cr/108.3.b]
  - ask: "Does my Chosen Champion return to the Champion Zone when it dies?"
    also: [champion died where does it go, can i replay my champion, commander tax, champion respawn, do i lose if my champion dies]
    same: [does my champion go back to the champion zone when it dies, does my champion return to the champion zone when it dies, does my chosen champion go back to the champion zone when it dies]
    told:
      - my champion got killed, does it go back to its spot so I can cast it again like a commander
    answer: "No. It goes to your trash like any other unit, and the game goes on. Only an effect that says so can return it to the Champion Zone, and only while that zone is empty."
    rules: [cr/108.3.c, cr/108.3.c.1, cr/429.2]
  - ask: "Is my Chosen Champion part of my hand?"
    also: [can i discard my champion from the champion zone, does the champion count as a card in hand, champion zone vs hand, is the champion zone face up]
    told:
      - I have to discard or count my hand, does the champion I haven't played count
    answer: "No. The Champion Zone is a separate, public zone, so effects that count or discard cards in your hand do not include it."
    rules: [cr/108.3.a, cr/108.3.e, cr/108.7.a]
  - ask: "Is there a maximum hand size?"
    also: [hand limit, how many cards can i hold, discard down to 7, do i discard at end of turn, too many cards in hand]
    same: [is there a hand limit, is there a hand size limit]
    told:
      - I'm holding eleven cards, do I need to throw some away when I pass
    answer: "No. No rule limits the size of your hand or makes you discard at the end of your turn."
    rules: [cr/108.7.b, cr/317.2.a]
  - ask: "Can I ask how many cards my opponent has in hand or in their deck?"
    also: [is hand count public, count opponent's deck, do i have to say how many cards i have, cards left in library]
    told:
      - he won't tell me how many cards he is holding, does he have to
    answer: "Yes. The number of cards in a hand or Main Deck is public, though the cards themselves are not."
    rules: [cr/108.7.e, cr/108.4.d]
  - ask: "What is the trash?"
    also: [graveyard, discard pile, where do dead units go, where do used cards go]
    told:
      - where do dead units and used spells go
    answer: "It is your face-up pile for cards that are killed or discarded and spells that have finished resolving. Each player has their own."
    rules: [cr/108.2.b, cr/108.2.a]
  - ask: "Can I look through my opponent's trash?"
    also: [is the graveyard public, check their discard pile, is trash face up, can i see what they already played]
    same: [can i look at my opponent's trash, can i see my opponent's trash, is the trash public]
    told:
      - may I pick up his discard pile and go through it
    answer: "Yes. Any player may look at the cards in any trash."
    rules: [cr/108.2.d, cr/130.6]
  - ask: "Does the order of my trash matter?"
    also: [can i rearrange my trash, graveyard order, sort my discard pile, top card of trash]
    told:
      - can I sort my discard pile or must it stay in sequence
    answer: "No. The trash has no order, so you may rearrange it."
    rules: [cr/108.2.c]
  - ask: "What is banishment?"
    also: [exile zone, removed from the game pile, where do banished cards go, are banished cards face up, banish vs trash]
    told:
      - can I look at the banished cards
    answer: "It is a public zone, separate from the trash, for cards that effects have banished. Cards there are harder to get back, though some effects use it only to hold a card briefly."
    rules: [cr/108.6.b, cr/108.6.c, cr/108.6.e]
  - ask: "Can I look at my Main Deck or Rune Deck during the game?"
    also: [peek at the next rune, is the rune deck face down, can i choose which runes i get, check the bottom of my deck, look through my library, look at cards i put on the bottom]
    told:
      - can I peek at which runes are coming next or search for the color I need
    answer: "No, unless an effect tells you to. Both decks stay face down, and their order is secret even from you."
    rules: [cr/108.4.e, cr/108.5.d, cr/128.3]
  - ask: "What do public, private and secret mean?"
    also: [privacy levels, hidden information, open information, what is my opponent allowed to see]
    answer: "Anyone may look at a public card, and nobody may look at a secret one. A private card may be seen only by its controller if it is on the board, or by its owner anywhere else."
    rules: [cr/128.4, cr/128.3, cr/128.5]
  - ask: "Can I look at my own facedown card?"
    also: [check my hidden card, peek at my set card, who can see a facedown card, forgot what i hid]
    same: [can i look at my own hidden card, can i look at my hidden card, can i look at my facedown card]
    told:
      - I forgot what I put face down, may I check
    answer: "Yes. A facedown card at a battlefield is private to its controller, who may look at it."
    rules: [cr/128.4, cr/107.3.f, cr/129.4]
  - ask: "How many facedown cards can be at one battlefield?"
    also: [facedown zone limit, two hidden cards same battlefield, what is the facedown zone, stack trap cards]
    answer: "One, unless an effect changes the limit. Its controller must also control that battlefield."
    rules: [cr/107.3.b, cr/107.3.b.1, cr/107.3.c]
  - ask: "Can an effect force me to play or pick a certain type of card from my hand?"
    also: [fail to find, do i have to prove i have no unit in hand, can i decline to play a unit from hand, mandatory effect on hidden information, must i play a unit from hand if i have one]
    told:
      - the effect says play a unit from my hand and I don't want to, can I say I have none
    answer: "No. If an instruction asks for a type or quality of card among private or secret cards, you may ignore it, even when you have a match and it does not say \"may\"."
    rules: [cr/128.6, cr/128.6.a]
  - ask: "Does a unit keep its damage and buffs if it leaves the board and comes back?"
    also: [bounce resets a unit, flicker, new object, returned to hand keep counters, does banish and replay remove stun, banished and played again keeps its buff, does it enter exhausted again, empowered after returning, does minus might go away when replayed, replayed unit is a new object, does it keep a this turn bonus after being banished and played again, stunned unit replayed, does once each turn reset when it is replayed, comes back from the trash the same turn]
    told:
      - my unit was picked up and I replayed it, does it still have its buff, damage or stun
      - a unit comes back from the trash the same turn, does it remember its bonuses or that it used its ability
    answer: "No. Going to or from a zone off the board makes it a new object, with no damage, counters, statuses or granted keywords. Moving between a base and a battlefield resets nothing."
    rules: [cr/124.1, cr/124]
  - ask: "Where does a stolen card go when it dies or is returned to hand?"
    also: [mind controlled unit dies whose trash, can my card go into the opponent's hand, bounce a unit i took, recycle an opponent's card whose deck, whose trash when a unit i took dies, whose hand does it return to]
    told:
      - I stole his unit and it died or got bounced, whose pile or hand does it end up in
    answer: "To its owner's trash or hand. A card never goes into another player's hand, decks, trash, banishment or Champion Zone."
    rules: [cr/056.2, cr/056, cr/056.1]
  - ask: "Can I look at my opponent's hand?"
    also: [are hands hidden, see their cards, is my hand private, can i sort my hand]
    told:
      - am I allowed to see what my opponent is holding
    answer: "No, unless an effect lets you or they choose to show it. The cards in a hand are private, and their owner may rearrange them freely."
    rules: [cr/108.7.c, cr/128.4, cr/108.7.d]
  - ask: "Can I ask to read my opponent's cards on the board?"
    also: [pick up and read a card, ask how many runes are ready, is board state public, do i have to say which units are buffed]
    told:
      - he won't say how many runes he has standing or let me read his card, is that allowed
    answer: "Yes. The text of face-up cards is public, and so is their state, such as being exhausted or buffed."
    rules: [cr/109.1, cr/109.2]
  - ask: "Can I look at my opponent's facedown card?"
    also: [who may see a hidden card, peek at the enemy hidden card, must i show my facedown card when asked, is a facedown card private]
    same: [can my opponent look at my facedown card, can my opponent look at my hidden card, can my opponent see my facedown card, can my opponent see my hidden card, can i look at my opponent's hidden card, can i see my opponent's hidden card]
    told:
      - can I ask to see what she has face down
    answer: "No, unless an effect allows it or its controller chooses to show it. A facedown card at a battlefield is private to the player who controls it."
    rules: [cr/128.4, cr/107.3.f, cr/425.2.b]
  - ask: "Do I see the Legends and battlefields before I mulligan?"
    also: [setup order, reveal champion first, choose battlefield before knowing who starts]
    answer: "Yes. They are set out, and the turn order is decided, before hands are drawn."
    rules: [cr/111, cr/112, cr/113, cr/115, cr/116]
  - ask: "Does playing my Chosen Champion cost anything?"
    also: [is the champion free, commander tax, champion starts in play]
    answer: "Its usual cost. You play it from the Champion Zone like any card."
    rules: [cr/108.3.d]
  - ask: "Can I get a banished card back?"
    also: [is banish permanent, return from exile, banished vs trash]
    answer: "Only by an effect that reaches banishment."
    rules: [cr/108.6.c, cr/428.3]
  - ask: "Do players have life totals?"
    also: [attack the player, face damage, health, damage to the legend]
    answer: "No. Damage is dealt to units, and you win by gaining points."
    rules: [cr/194, cr/418.1]
