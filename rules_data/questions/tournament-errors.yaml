editions: {cr: "1.5", tr: "2026-10-09"}
topic: Mistakes and penalties
questions:
  - ask: "What penalties can a judge give?"
    also: [types of penalties, what does a warning do, infractions list, punishment levels, game loss vs match loss]
    told:
      - I got a warning, does that actually cost me anything
    answer: "From mildest to harshest, they are a Warning, which only records the error, a Game Loss, a Match Loss and Disqualification. Several small errors have a fix but no penalty."
    rules: [tr/701.2.a, tr/701.2.b, tr/701.2.d]
  - ask: "How many Warnings lead to a Game Loss?"
    also: [do warnings add up, third warning, penalty upgrade, repeated mistakes, three strikes]
    told:
      - this is my second or third warning today, when does it turn into something worse
    answer: "The third Warning for the same game play or tournament error in one event, or the second for the same unsporting conduct. Game play errors and tournament errors also each upgrade at 6 in total at Competitive events and 5 at Professional ones."
    rules: [tr/702.1.b.1, tr/703.1.b, tr/704.1.b]
  - ask: "When does a Game Loss apply?"
    also: [game loss between games, penalty carries to next round, both players get a game loss, two game losses at once]
    told:
      - I was handed a game loss between rounds, which game does it count for
    answer: "At once if a game is under way, and otherwise to your next game in the event. If all players get one together, the current game is a draw and the match score is unaffected."
    rules: [tr/701.2.b.1, tr/701.2.b.3, tr/701.2.b.2]
  - ask: "What happens if I am disqualified?"
    also: [dq, do i keep prizes after dq, kicked out of the event, does a dq mean a ban]
    told:
      - if someone gets thrown out do they keep their prizes
    answer: "You lose your current match, leave the event and its standings, and get no prizes beyond those already in your hands. An investigation follows, which can lead to suspension."
    rules: [tr/701.2.d.1, tr/701.2.d.2, tr/701.6.a]
  - ask: "When can a judge rewind the game?"
    also: [back up the game, roll back a mistake, undo an illegal play, who can authorize a rewind]
    told:
      - we noticed a mistake several plays later, will the judge back everything up
    answer: "When the remedy for the error allows it. Any judge may undo the latest action, but going further needs the head judge or an appeals judge and is meant for when leaving things would be much worse."
    rules: [tr/701.5.a, tr/701.5.b.1, tr/701.5.c]
  - ask: "What happens if I miss a trigger?"
    also: [forgot my trigger, missed trigger penalty, can i still do my ability, remembered trigger late]
    told:
      - I forgot my unit's ability and remembered a few plays later, can I still have it or is it gone
      - we both missed a mandatory trigger last turn, does it go on the chain now
    answer: "If it is caught in the same turn, your opponent (or chance, at Casual events) decides whether it resolves now; after that, it stays missed. There is no penalty unless it was mandatory and missing it helped you, which is a Warning."
    rules: [tr/702.2.f.2, tr/702.2.f.1, tr/702.1.c.1, tr/702.2.e]
  - ask: "What happens if I forget to score a point?"
    also: [missed hold point, forgot to count conquer, didn't mark my point, claim a point late]
    told:
      - I never added my point for holding and realised later in the turn or on theirs, can I still claim it
      - I forgot to tick up my score after conquering two turns ago, is it too late
    answer: "You still get a hold or conquer point, with no penalty, if the right score can be worked out and no more than a full round cycle has passed. A point from a card's trigger is handled as a missed trigger instead."
    rules: [tr/702.3.b.1, tr/702.3, tr/702.3.a]
  - ask: "What is a round cycle?"
    also: [full round cycle, how long until it's too late to fix, one turn cycle, deadline to correct a mistake]
    told:
      - how long do I have to notice a mistake before it can't be fixed
    answer: "It is one regular turn for every player, not counting additional turns. For fixing errors, it is complete when the player in whose turn the error happened begins their next turn."
    rules: [tr/702.1.e, tr/206, tr/206.1]
  - ask: "What happens if I forget to draw?"
    also: [missed my draw, skipped draw phase by accident, draw late, didn't draw from a spell]
    told:
      - I skipped my card for the turn and only realised later, can I take it now
    answer: "You draw the missing cards if the number is known and no more than a full round cycle has passed. There is no penalty unless forgetting helped you, which is a Warning."
    rules: [tr/702.4.a.1, tr/702.4.b]
  - ask: "What happens if I draw an extra card?"
    also: [drew too many, drew twice, cards stuck together, five card opening hand, overdraw penalty]
    told:
      - two cards stuck together and I put both in my hand, what will the judge do
      - I accidentally drew for turn twice, is that a game loss
    answer: "You get a Warning. If the card has joined your hand, your opponent looks and picks one to shuffle back (at Casual events, it is random); if it has not, or you have yet to mulligan, the extra card is shuffled into your deck."
    rules: [tr/702.12, tr/702.12.b.3, tr/702.12.b.2, tr/702.1.c.1]
  - ask: "What happens if I look at too many cards?"
    also: [looked at 4 instead of 3, saw extra card while predicting, picked up too many from the top, looking at extra cards]
    told:
      - I was supposed to look at three and picked up four, how is that fixed
    answer: "You get a Warning. If it is caught while you are looking, your opponent sees the group and picks the extras to shuffle back into the deck (at Casual events, a judge rewinds or picks at random)."
    rules: [tr/702.5, tr/702.5.c.1]
  - ask: "What happens if I accidentally flip a card from my deck?"
    also: [knocked over top card, saw a card in my deck, exposed card while drawing, dexterity error]
    told:
      - while shuffling or drawing I knocked a card over and saw it, what now
    answer: "You get a Warning, and the card is shuffled back into the random part of the deck if possible, or else shown to everyone. An opponent who sees it through your slip is not penalized."
    rules: [tr/702.10, tr/702.10.b.1, tr/702.10.a]
  - ask: "What happens if I accidentally see my opponent's hand?"
    also: [peeked at their card, opponent dropped a card, looked at their facedown by mistake, saw private cards]
    told:
      - I caught a glimpse of my opponent's cards without meaning to, do I have to say so
    answer: "If it was your doing, you get a Warning, and they may have the cards you saw re-randomized with the cards they came from. If they exposed the card themselves, you are not penalized."
    rules: [tr/702.11, tr/702.11.a, tr/702.11.b.1]
  - ask: "What happens if I forget to channel?"
    also: [missed my runes, channeled too few, forgot extra rune going second, only took one rune]
    told:
      - I never took my runes this turn and noticed later, can I get them now or am I stuck behind
    answer: "You channel the missing runes if it is caught within a full round cycle. There is no penalty unless the mistake helped you, which is a Warning."
    rules: [tr/702.7.b.1, tr/702.7.c]
  - ask: "What happens if I channel too many runes?"
    also: [extra rune by mistake, took three runes, channeled twice, opponent has too many runes]
    told:
      - we counted and I have one rune more than I should, what is the fix
    answer: "You get a Warning. Within a full round cycle the extras are shuffled back into your Rune Deck, and if you already spent them the game is rewound if possible."
    rules: [tr/702.6, tr/702.6.b.2, tr/702.6.b.1]
  - ask: "What happens if I pay the wrong cost?"
    also: [underpaid, forgot to recycle a rune, didn't pay deflect, wrong color power, overpaid for a card]
    told:
      - we realised I never recycled for a card or paid too little a while ago, does it get undone
      - I forgot to pay for deflect and we only saw it after the spell resolved
    answer: "The play is undone if a simple rewind is possible; failing that, an underpayment is corrected if it can be. Paying too little or the wrong thing is a Warning, while overpaying normally has no penalty."
    rules: [tr/702.9, tr/702.9.b.1, tr/702.8]
  - ask: "What happens if I forget to ready my cards?"
    also: [forgot to untap, missed awaken, runes still exhausted, didn't ready my legend]
    told:
      - I started playing without standing my cards back up, can I do it now
    answer: "If it is still that turn, you ready them, and nothing triggers from it; later, they stay as they are. There is no penalty unless forgetting helped you, which is a Warning."
    rules: [tr/702.15.a.1, tr/702.15.a.2, tr/702.15.b]
  - ask: "What happens if I hide a card that does not have Hidden?"
    also: [wrong card facedown, illegal hidden card, bluff hide, facedown card error]
    told:
      - it turned out the card I put face down doesn't have the keyword, how bad is the penalty
    answer: "It is a Warning, and if you catch it at once the card just goes back. After further actions it is swapped for a random legal card from the zone it came from, and becomes a Game Loss if there is none or unknown cards have entered that zone."
    rules: [tr/702.13, tr/702.13.c.1, tr/702.13.c.2]
  - ask: "What happens if I mulligan too many cards?"
    also: [mulliganed 3, mulligan mistake, redrew whole hand, wrong mulligan penalty]
    told:
      - I put back three cards at the start instead of two, what happens
    answer: "You get a Warning, and your opponent looks at your hand and may pick a card for you to recycle and replace for each extra one (at Casual events, a judge rewinds or picks at random). Once play has begun, the hand stays as it is."
    rules: [tr/702.14.a.1, tr/702.14, tr/702.14.a.2, tr/702.1.c.1]
  - ask: "What happens if I make an illegal play by accident?"
    also: [broke a rule by mistake, illegal move, game rule violation, resolved a card wrong, general error]
    told:
      - I did something the rules don't allow without knowing and we carried on, what is the penalty
    answer: "Unless a more specific error covers it, it is a General Error and earns a Warning. The game is rewound if possible and otherwise continues as it stands."
    rules: [tr/702.16, tr/702.16.c.1, tr/702.16.c.2]
  - ask: "Can I be penalized for my opponent's mistake?"
    also: [failure to maintain game state, didn't notice their error, must i remind them to score, both players warned]
    answer: "Yes, you get a Warning for not calling out their error, including a missed hold or conquer point but not a missed trigger that would help them. It does not upgrade unless the head judge says so."
    rules: [tr/702.17, tr/702.17.a, tr/702.17.b]
  - ask: "What happens if I give my opponent wrong information by accident?"
    also: [said the wrong might, misstated hand size, miscommunication, communication violation]
    told:
      - I told him the wrong number by mistake and he attacked because of it, do we go back
    answer: "You get a Warning and the right information is given. If a decision was based on the mistake, the game is rewound if possible."
    rules: [tr/703.5, tr/703.5.b.2]
  - ask: "What counts as slow play?"
    also: [opponent is taking forever, turn time limit, how long can i think, stalling, tanking too long]
    told:
      - my opponent thinks for minutes over each play and the clock is running down, can I get a judge to hurry him
      - how long is a player allowed to take on a turn before it is slow play
    answer: "Playing or setting up at a pace that a judge finds unreasonable, with no fixed number of seconds; it earns a Warning, and you may ask a judge to watch. Stalling on purpose for an advantage is cheating."
    rules: [tr/703.2, tr/703.2.b, tr/703.2.c]
  - ask: "What happens if my decklist is wrong?"
    also: [misregistered deck, deck doesn't match list, 39 cards on my list, illegal decklist, typo on deck sheet]
    told:
      - what I wrote on my registration sheet doesn't match the cards I'm playing, how bad is it
    answer: "You get a Game Loss. An illegal list is fixed with as little change as possible, and if your deck is legal but differs from the list, the list is changed to match."
    rules: [tr/703.3, tr/703.3.b.1, tr/703.3.b.2]
  - ask: "What happens if I forget to take out my sideboard cards?"
    also: [forgot to desideboard, side card in game 1, presented 39 cards, card missing from deck, deck presentation error]
    told:
      - I drew a side card in game one because I never switched back from last round, what do I do
    answer: "Presenting a wrong deck is a Warning if it is found before opening hands, or if you find it yourself and it is easy to fix. It is a Game Loss if someone else finds it after hands are drawn, or if the deck cannot be restored."
    rules: [tr/703.4, tr/703.4.c.3, tr/703.4.c.4]
  - ask: "What happens if I shuffle my Chosen Champion into my deck?"
    also: [forgot to set out champion, empty champion zone, champ left in main deck, started without my champion]
    told:
      - we started and I found my champion had been shuffled in with the rest, can I fish it out
    answer: "You get a Warning, and before the first turn it is simply fixed. After that, it is searched for at Casual and Competitive events, but at Professional events you play on with an empty Champion Zone."
    rules: [tr/703.4.b, tr/703.4.b.1, tr/703.4.b.2.a]
  - ask: "Can I keep extra cards in my deck box?"
    also: [spare cards with sideboard, trades in deckbox, tokens in my box, promo in deck box]
    told:
      - I keep trades and spares in the same box as my deck, is that a problem
    answer: "Only tokens, promos given out at the event and damaged cards replaced by official proxies. Other unregistered cards earn a Warning, or a Game Loss at Professional events."
    rules: [tr/703.4.a.5, tr/703.4.c.5]
  - ask: "What happens if I am late to my match?"
    also: [tardiness, opponent hasn't shown up, no show, 10 minutes late, missed the round start]
    told:
      - I got back from lunch a few minutes after the round began, do I lose, how long does an opponent have to wait
    answer: "Up to 2 minutes late is a Warning; up to 10 is a Warning at Casual events and a Game Loss at higher levels. After 10 minutes it is a Match Loss, and if you never arrive you are also dropped unless you report to a judge before the next match."
    rules: [tr/703.8, tr/703.8.b, tr/703.8.c]
  - ask: "Can I take a bathroom break during a match?"
    also: [restroom, leave the table, need a few minutes before the round, toilet break]
    told:
      - I really need the toilet in the middle of a round, can I go
    answer: "Ask a judge before the round clock starts or between games. They may grant up to 10 minutes as a time extension, with no penalty."
    rules: [tr/703.8.e]
  - ask: "What happens if I pay too much for a card?"
    also: [overpaid, recycled a rune i did not need to, forgot my discount]
    told:
      - I tapped more runes than the card needed because I forgot it was cheaper, can I get them back
    answer: "The play is taken back if a simple rewind is possible, and otherwise stands. There is normally no penalty, but it is a Warning if overpaying helped you, and a General Error if it caused something that would not have happened."
    rules: [tr/702.8, tr/702.8.b.1, tr/702.8.b.1.a, tr/702.8.b.1.b]
  - ask: "What happens if I present a battlefield that I have already used in the match?"
    also: [same battlefield again by mistake, reused battlefield penalty]
    told:
      - in game two I accidentally put out my game one battlefield, what is the penalty
    answer: "It is a Deck Presentation Error, normally a Warning, unless the rules have you use it again, as after a drawn game."
    rules: [tr/703.4.a.1, tr/703.4, tr/406.1.b]
  - ask: "What if a judge's mistake costs me?"
    also: [judge gave wrong information, official's error, acted on a wrong answer]
    told:
      - a judge told me it worked, I played it, and it turned out he was wrong, can it be undone
    answer: "The head judge may rewind the game if you acted on an official's wrong information, and may lessen a penalty that an official's mistake led to."
    rules: [tr/701.1.o, tr/701.1.n]
  - ask: "What happens if a card is missing from my deck?"
    also: [39 cards, card left in banishment, opponent's card in my deck, missing card]
    answer: "A deck with the wrong number of cards is a Deck Presentation Error, a Warning. It is a Game Loss if someone else finds it after hands are drawn, or if the deck cannot be restored."
    rules: [tr/703.4.a.4, tr/703.4, tr/703.4.c.3, tr/703.4.c.4]
  - ask: "What happens if I pick up my hidden card by mistake?"
    also: [facedown card into my hand, scooped a hidden card]
    answer: "It is a Facedown Card Error. The card goes back if that is noticed in the same turn and it is easy to identify. Otherwise it is a Game Loss."
    rules: [tr/702.13.b, tr/702.13.d.1, tr/702.13.d.2.a]
  - ask: "Are penalties lighter at casual events?"
    also: [how strict are locals, nexus night enforcement, new player mistakes]
    answer: "Yes, generally. Judges there concentrate on teaching, and may rewind more freely."
    rules: [tr/205.2.c, tr/702.1.c, tr/205.2.b]
