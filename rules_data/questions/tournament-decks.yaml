editions: {cr: "1.5", tr: "2026-10-09"}
topic: Tournament decks, sideboards and sleeves
questions:
  - ask: "How many cards must a tournament deck have?"
    also: [can i play 41 cards at an event, exactly 40, constructed deck size, what do i bring to a tournament, does champion count in the 40 at events]
    told:
      - I have 42 cards in my main deck for the tournament, is that legal, and is the champion included in the count
    answer: "In constructed, your Main Deck is exactly 40 cards, counting your Chosen Champion. You also need 1 Legend, 12 runes and 3 differently named battlefields."
    rules: [tr/402.1, tr/601.1.b]
  - ask: "Do I need to submit a decklist?"
    also: [deck registration, list required at locals, what goes on the decklist, when is my list due]
    answer: "Yes at Competitive and Professional events, and at Casual ones if the head judge asks. A constructed list is due before round one and records your Legend, Chosen Champion, Main Deck, runes, battlefields and sideboard."
    rules: [tr/401.1, tr/401.2, tr/401.4]
  - ask: "Can I change my deck between rounds?"
    also: [switch decks mid tournament, edit list after submitting, swap cards between matches, different deck next round at locals]
    told:
      - my deck is doing badly, can I switch to another or change a few cards before the next round
    answer: "Usually not: a registered list cannot be changed. Even at a Casual constructed event without lists, you keep one deck unless the organizer allows a change. Casual limited is the exception: you may rebuild between matches unless the head judge says otherwise."
    rules: [tr/401.3, tr/401.1.b, tr/602.3.f]
  - ask: "Can I see my opponent's decklist?"
    also: [open decklists, are lists public, look at their list during the game, closed lists]
    told:
      - do I get to read what my opponent registered before we play
    answer: "Only if the head judge uses open decklists, as is typical at Professional events. You may then read it at the start of the match and between games, but not during play."
    rules: [tr/401.5, tr/401.5.a, tr/401.5.b]
  - ask: "How big can my sideboard be?"
    also: [sideboard size, side deck limit, how many sb cards, 8 or 10 card sideboard, do i need a sideboard]
    told:
      - how many extra cards may I bring to swap in, and can it be fewer
    answer: "In constructed events that allow one, it can have up to 10 cards, all of them valid Main Deck cards."
    rules: [tr/601.1.c.1, tr/601.1.c.2]
  - ask: "How does sideboarding work?"
    also: [siding, when can i sideboard, swap cards between games, board in without taking out, sideboard before game 1]
    told:
      - after game one can I bring cards in without cutting any, and do I reset for the next opponent
    answer: "Between games, you may swap sideboard cards with Main Deck cards, one for one in constructed. You start each match with your registered deck, so undo the swaps before the next one. At Casual limited events you may normally keep them."
    rules: [tr/403.4, tr/403.5, tr/403.8, tr/602.3.f]
  - ask: "Do sideboard cards count toward the three-copy limit?"
    also: [3 main plus 1 side, fourth copy in sideboard, copy limit with side deck, playset across main and side]
    told:
      - I have three in the main, can there be more of the same in my side
    answer: "Yes. The limit on copies applies to your Main Deck and sideboard together."
    rules: [tr/403.3, tr/601.1.c.3]
  - ask: "Can I change my Chosen Champion between games?"
    also: [sideboard champion, swap champion game 2, different chosen champ after siding, champion from main deck to zone]
    told:
      - for game two can I start with a different version of my champion
    answer: "Yes. Whenever you may sideboard, you can switch to another one from your Main Deck or sideboard that matches your Legend."
    rules: [tr/403.4.a, tr/601.1.c.4]
  - ask: "Can I sideboard runes, battlefields or my Legend?"
    also: [change rune split between games, battlefield in sideboard, swap legend game 2, side in runes]
    told:
      - can I change my rune colors, legend or battlefields after game one
    answer: "Not in constructed, where they are fixed once you register. In sealed and draft you may change your runes and Legend while sideboarding."
    rules: [tr/403.4.b, tr/602.4.a.7.a, tr/602.4.b.8.a]
  - ask: "Can I sideboard after a drawn game or a game loss in game one?"
    also: [siding after a tie, sideboard after penalty, late game loss can i side, sideboard after restart]
    told:
      - the first game was a tie, do we get to swap cards before the next
    answer: "Nobody may sideboard after a drawn game, or when a penalty skipped the first game entirely. A restarted game also keeps the same decks."
    rules: [tr/403.10, tr/403.9, tr/403.11]
  - ask: "Can I look at my sideboard during a game?"
    also: [check side deck mid game, count opponent's sideboard, where to keep sideboard, peek at sb]
    told:
      - can I flip through my side cards in the middle of a game
    answer: "Yes, as long as you keep it clearly apart from your other cards. You may also count an opponent's sideboard at any time."
    rules: [tr/403.7, tr/403.6]
  - ask: "Can I sideboard in a best-of-one event?"
    also: [bo1 sideboard, single game siding, side after seeing legend, best of 1 tournament setup]
    told:
      - in a one game event is there any sideboarding
    answer: "Only if the head judge uses the alternative setup, in which you sideboard after Legends, battlefields and turn order are known. It is not used in limited events."
    rules: [tr/406.1.h, tr/406.1.h.5, tr/602.3.g]
  - ask: "Which sets are legal in Standard?"
    also: [standard format, rotation, when do cards rotate, legal sets, is origins still legal]
    told:
      - will my first set cards stop being playable, which sets can I use
    answer: "Standard is the sets of this year and last year. The current list is Origins with Proving Grounds, Spiritforged, Unleashed, Vendetta and Radiance, which has a release date of October 23, 2026."
    rules: [tr/601.3.c, tr/601.3.b, tr/601.2.b]
  - ask: "Can I play an older printing or a promo of a legal card?"
    also: [reprint legality, alt art legal, old version of a card, overnumbered card legal]
    told:
      - I have the promo or alternate art version, can I use it in a tournament
    answer: "Yes, if it has the same name as a card in a legal set. A reprint numbered outside a set's normal range does not by itself make the card legal."
    rules: [tr/601.2.a, tr/601.2.c]
  - ask: "Can I play banned cards?"
    also: [ban list, precon has banned cards, starter deck legal at locals, where are the bans, forbidden cards, is this card banned, is it still legal to play]
    told:
      - my starter deck has a card that got banned, can I still bring it unchanged to the store
    answer: "No, except that at Casual events you may play an official preconstructed deck exactly as sold, with no changes or sideboard. Riot publishes the ban list separately from the rules."
    rules: [tr/601.2.d, tr/601.2.d.2, tr/601.2.d.1]
  - ask: "Are proxies allowed?"
    also: [printed cards at locals, fake cards, playtest cards in a tournament, my card got damaged, proxy at casual event]
    same: [can i use proxies, can i play proxies, are proxies legal]
    told:
      - my cards haven't arrived in the mail, can I use printouts or photocopies at the event
    answer: "No, at any level. The only exception is a proxy that the head judge issues to replace an unusable card."
    rules: [tr/419.2, tr/419.2.a]
  - ask: "Can I play altered or signed cards?"
    also: [alters, painted cards, autographed card legal, custom art, drawing on my cards]
    told:
      - an artist signed or painted my card, is it still tournament legal
    answer: "Yes, if the name, cost and Might or Might Bonus are untouched, the art is recognizable, and there is nothing offensive or any substantial strategic advice. The head judge decides, and you may need unaltered copies for a streamed match."
    rules: [tr/419.4, tr/419.6, tr/419.5.a]
  - ask: "Can I play cards in another language?"
    also: [chinese cards legal, foreign cards, mix languages in deck, can't read opponent's card]
    told:
      - some of my cards are the chinese printing, can I mix them in at an english event
    answer: "Yes, official cards in any language are allowed. Any player may ask a judge for a card's official wording in the language they prefer."
    rules: [tr/420.1, tr/420.2]
  - ask: "Do I have to use sleeves?"
    also: [unsleeved deck, are sleeves required, sleeve my runes, sleeve battlefields, play without protectors]
    told:
      - can I show up with bare cards, do the runes need protectors as well
    answer: "At Competitive and Professional events, yes, for your Main Deck, Rune Deck and battlefields. At Casual events, only if the head judge requires them."
    rules: [tr/422.6, tr/422.1]
  - ask: "Which sleeves are legal?"
    also: [clear sleeves, art sleeves, double sleeving, holographic sleeves, same sleeves for runes and main deck]
    told:
      - my sleeves are see through, shiny or have pictures, and my runes are in another color, is that ok
    answer: "Sleeves need opaque backs, and within a deck they must be identical, with the same layers and orientation. Competitive and Professional events also forbid highly reflective backs and holographic patterns."
    rules: [tr/422.2, tr/422.3, tr/422.7]
  - ask: "Can my Chosen Champion be in a different sleeve?"
    also: [toploader for champion, special sleeve champ, champion bounced to hand sleeve, hard case chosen champion]
    told:
      - I keep my expensive champion in a hard case, is that a problem
    answer: "Yes, but you must change it to match your Main Deck if it would go to a private or secret zone, such as your hand or deck."
    rules: [tr/422.2.b]
  - ask: "What counts as a marked card?"
    also: [curled foils, bent card, scratched sleeves, worn sleeve penalty, can tell card from the back]
    told:
      - my foils are warped and a few sleeves are scuffed, could I get penalized
    answer: "Any card that can be identified without seeing its face, checked in its sleeve if it has one. The penalty is a Warning, and a judge may have you replace cards or sleeves."
    rules: [tr/423.2, tr/703.6, tr/703.6.d.1]
  - ask: "How do deck checks work?"
    also: [judge took my deck, random deck check, do we get time back for a deck check, ask judge to check opponent's deck]
    told:
      - a judge took our decks away before we started, what are they looking for
    answer: "Judges compare decks with their lists, usually just after they are presented, and should give the lost time back. Competitive and Professional events should check at least 10% of decks at random."
    rules: [tr/411.3, tr/411.2, tr/411.3.b]
  - ask: "Do my runes need the same sleeves as my Main Deck?"
    also: [different sleeves for the rune deck, two sleeve colors]
    answer: "No. Different sleeves for the Main Deck and the Rune Deck are even recommended."
    rules: [tr/422.2.a, tr/422.2]
  - ask: "Can I use shiny or holographic sleeves?"
    also: [reflective sleeves, foil sleeves, glossy]
    answer: "Not at Competitive or Professional events, where highly reflective backs and holographic patterns are barred."
    rules: [tr/422.7.a, tr/422.7.b, tr/422.7]
  - ask: "What may an alter change?"
    also: [painted card, extended art, artist signature, custom art]
    answer: "It must leave the name, cost, Might and Might Bonus as they are and the art recognizable, and add no substantial strategy advice or anything offensive."
    rules: [tr/419.4.a, tr/419.4, tr/419.4.b, tr/419.4.c]
  - ask: "Can I play an unchanged preconstructed deck that has banned cards?"
    also: [precon with banned cards, starter deck legal, champion deck out of the box]
    answer: "Only at Casual events, and only while you change nothing and add no sideboard."
    rules: [tr/601.2.d.2, tr/601.2.d.2.a]
  - ask: "Are Proving Grounds cards legal in Standard?"
    also: [ogs legal, starter box cards, is origins still legal]
    answer: "Yes. They are part of Standard."
    rules: [tr/601.3.c.1, tr/601.3.c]
