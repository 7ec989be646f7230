editions: {cr: "1.5", tr: "2026-10-09"}
topic: Tournament matches and time limits
questions:
  - ask: "How many games are in a tournament match?"
    also: [are tournaments best of 3, games to win a round, does a drawn game count, bo1 or bo3 at events]
    told:
      - is each round one game or first to two
    answer: "Most matches are best of three, so the first to win two games wins. Drawn games do not count toward that."
    rules: [tr/404.2, tr/404.3]
  - ask: "How long is a tournament round?"
    also: [round timer, time limit, 50 or 60 minutes, is top cut timed, match clock]
    told:
      - how many minutes do we get for a round
    answer: "The recommendation is 60 minutes for Swiss rounds. Single-elimination matches are strongly recommended to be untimed."
    rules: [tr/604.1, tr/604.2]
  - ask: "Who goes first in a tournament match?"
    also: [die roll winner chooses, play or draw, can i choose to go second, higher seed goes first, coin flip for first]
    told:
      - I won the roll at the event, am I forced to start or can I choose, and does seeding matter in top cut
    answer: "An agreed random method picks a player, who chooses to go first or last in game one. In playoffs after Swiss at Competitive and Professional events, the higher-ranked player chooses."
    rules: [tr/407.1, tr/407.2, tr/407.2.a]
  - ask: "Who goes first in games two and three?"
    also: [loser picks, loser goes first, game 2 turn order, who starts after a draw]
    told:
      - I lost the first game, do I get to decide who starts the next
    answer: "The loser of the previous game chooses to go first or last. After a draw, the same player starts again."
    rules: [tr/407.4]
  - ask: "What happens when time is called?"
    also: [overtime, going to turns, round timer ends, extra turns at time, end of round procedure]
    told:
      - the round clock ran out in the middle of my turn, how many more turns do we get and who wins
      - time was called, is the game over right away or do we play extra turns
    answer: "The current turn is finished and three more turns are played in total. If the game is still going, a player who leads by 2 or more points wins it; otherwise it is a draw."
    rules: [tr/408.2, tr/408.2.a, tr/408.2.b]
  - ask: "Do I win at time if I am one point ahead?"
    also: [lead by 1 after turns, point lead at time, 7 to 6 when time ends, most points wins overtime]
    told:
      - extra turns ended with me up by a single point, is that my game or a tie
    answer: "No, the game is a draw unless someone leads by at least 2. A timed single-elimination match is different: there any lead wins the game."
    rules: [tr/408.2.b, tr/408.4.c.1]
  - ask: "Who wins a match that is not finished in time?"
    also: [up 1-0 at time, 1-1 when time is called, time called between games, do we start game 3, match draw]
    answer: "The player with more game wins takes the match, and equal game wins make it a draw. Outside single elimination, no new game starts once time is up."
    rules: [tr/408.3.a, tr/408.3.b, tr/408.2.d]
  - ask: "What happens when time runs out in a single-elimination match?"
    also: [sudden death at time, top cut goes to time, can playoffs end in a draw, tied in top 8 overtime]
    answer: "After the current turn and three more, any point lead wins the game, and more game wins take the match. If points and games are both level, the next point wins; if a new game is needed, it gets the first turn and five more before the same test."
    rules: [tr/408.4.c, tr/408.4.c.3, tr/408.4.d]
  - ask: "How do tiebreakers work?"
    also: [breakers, omw, same record who ranks higher, opponent win percentage, how standings are ordered]
    told:
      - I had the same record as eighth place and missed the cut, how was that decided
    answer: "Equal records are separated by opponents' average match win percentage, then your game win percentage, then opponents' average game win percentage. Any tie left is broken at random."
    rules: [tr/409.2, tr/409.3]
  - ask: "Can we agree to a draw?"
    also: [intentional draw, id into top cut, agree to tie, concede to a friend, scoop the match, can we id]
    same: [can we intentionally draw, are intentional draws allowed]
    told:
      - we both make the cut with a tie, can we just agree not to play, or can I give my friend the win
      - are intentional draws allowed in the last round of swiss
    answer: "Yes. Players may agree to draw, or one may concede, at any time before the game or match is over, but never in exchange for anything."
    rules: [tr/410.2, tr/410.1, tr/410.3]
  - ask: "Can I check other results before deciding to draw or concede?"
    also: [wait for other tables, scout matches before id, leave seat to see results, see who won before scooping]
    told:
      - can we wait and see how the next table ends before deciding to tie
    answer: "No. You must stay in your seat during your match, and scouting other results first is penalized as Unsporting Minor."
    rules: [tr/410.4]
  - ask: "Do we change battlefields after a draw or a game loss?"
    also: [same battlefield after tie, battlefield after penalty, drawn game battlefields at events, game loss uses up battlefield]
    answer: "After a drawn game you must keep the same battlefields. After a Game Loss given once battlefields were revealed, you must use different ones."
    rules: [tr/406.1.b, tr/406.1.c]
  - ask: "Can we start before the round clock does?"
    also: [set up early, mulligan before the round starts, begin playing early, shuffle before timer]
    told:
      - can we shuffle and mulligan before the round officially starts
    answer: "You may do the start of game procedure as soon as both players are seated. Play itself must wait for the clock."
    rules: [tr/406.1.g]
  - ask: "How well do I have to shuffle?"
    also: [is pile shuffling allowed, mana weaving, insufficient shuffling, opponent didn't shuffle enough, randomize deck]
    told:
      - my opponent only dealt his deck into piles and presented it, is that enough
    answer: "Well enough that nobody could know anything about the order of the cards. Pile shuffling is fine for counting but is not enough alone, and shuffling too little earns a Warning."
    rules: [tr/421.2, tr/421.3, tr/703.7]
  - ask: "Can I shuffle or cut my opponent's deck?"
    also: [cut the deck, present deck, do i have to offer a cut, don't want opponent touching my cards, cut rune deck]
    told:
      - do I have to let him cut or shuffle my deck, and may I do his
    answer: "Yes, both their Main Deck and Rune Deck, and at Professional events you must shuffle them. A player may ask for a judge to shuffle instead, which is up to the judge."
    rules: [tr/406.1.f, tr/406.1.f.2, tr/406.1.f.3]
  - ask: "How do I have to keep score at an event?"
    also: [dice for points, score tracker app, pen and paper score, point counter legal, we disagree on the score]
    told:
      - can I keep points on a die or my phone at a big event or does it need to be on paper
    answer: "Every player tracks all scores legibly in writing and announces changes. Casual events also allow dice, a device or something similar."
    rules: [tr/415.3, tr/415.3.a, tr/415.1]
  - ask: "How do I track floating Energy and Power at an event?"
    also: [show floating mana, dice for unspent energy, keep recycled runes facedown on the table, mark my resources]
    told:
      - do I need to mark energy I haven't spent yet
    answer: "Show it clearly, for instance with dice or counters, unless you are spending it at once. You cannot use recycled runes as markers, since they go under the Rune Deck immediately."
    rules: [tr/415.4, tr/415.4.a, tr/504.4]
  - ask: "Can I take notes during a match?"
    also: [write down opponent's hand, note taking, notepad allowed, do i have to show my notes, are notes allowed]
    same: [can i take notes]
    told:
      - I saw his hand, can I jot it down
    answer: "Yes, on a sheet that starts the match empty and visible. You need not show your notes to an opponent, but a judge may ask to see them."
    rules: [tr/416.1, tr/416.2, tr/416.3]
  - ask: "Can I use a sideboard guide?"
    also: [outside notes, cheat sheet, matchup notes between games, prewritten notes, mulligan guide]
    told:
      - I wrote a plan for each matchup at home, can I read it during the round
    answer: "Yes, but only between games. Put it away once opening hands are drawn, before mulligans."
    rules: [tr/416.5, tr/416.4]
  - ask: "Can I use my phone during a match?"
    also: [electronic devices, headphones, smartwatch, look up a card on my phone, texting mid game]
    told:
      - can I check a message, wear earbuds or look up a card while we play
    answer: "No, except that Casual events allow a device for notes and score, and the head judge can loosen or tighten the rule. Breaking it earns a Warning for Outside Assistance."
    rules: [tr/417.1, tr/417.2, tr/703.9.g]
  - ask: "How do I have to lay out my cards?"
    also: [board layout, runes in front or back, where does my deck go, playmat arrangement, which way to tap]
    told:
      - my opponent complained about where I keep my runes and deck, is there a required arrangement
    answer: "At Competitive and Professional events, runes go nearest you, with the Main Deck and trash on one side and the Rune Deck on the other. Your Legend and Chosen Champion stay together, and exhausted cards all turn 90 degrees the same way."
    rules: [tr/508.1, tr/508.2, tr/508.10]
  - ask: "Can I use dice as tokens at an event?"
    also: [token rules at tournaments, need official tokens, coins for buffs at tournaments, homemade token cards]
    told:
      - can I use dice or coins for my recruits at a regional
    answer: "Not at Competitive or Professional events, where a token must be a recognizable card that can show ready or exhausted. Buffs there need a marker that cannot be mistaken for anything else."
    rules: [tr/508.8, tr/508.9, cr/181]
  - ask: "Can I hold my cards under the table?"
    also: [hand in my lap, cards below the table, keep cards visible, hide hand off the table]
    told:
      - he keeps his cards down in his lap, is that allowed
    answer: "No. Your cards must stay above the level of the playing surface."
    rules: [tr/424.1]
  - ask: "How are 2v2 tournaments run?"
    also: [team event seating, player a and b, partner drops from event, who starts in a team tournament, doubles tournament]
    told:
      - how do seating and turn order work at a team tournament
    answer: "Teammates register as A and B and sit side by side, with turns going through both A players and then both B players. If one drops or is disqualified, so is the team."
    rules: [tr/603.7, tr/603.3, tr/603.4]
  - ask: "What if we disagree about the score?"
    also: [score discrepancy, our point totals differ, wrong score written down]
    told:
      - my pad says five and his says six, what do we do
    answer: "Whoever notices must say so at once. If you cannot easily settle it, you must call a judge."
    rules: [tr/415.3.b, tr/415.1]
  - ask: "Who reports the result of a match?"
    also: [submit the result, match slip, result entered wrong, standings show a loss]
    told:
      - the pairings show I lost a round that I won, what should I do
    answer: "The players do, promptly, to an official. If your record turns out to be wrong, you must tell a judge."
    rules: [tr/204.7.b.6, tr/204.7.b.5]
  - ask: "Are the additional turns after time is called timed?"
    also: [clock in overtime, how long can extra turns take]
    told:
      - we are in the final turns after time, can I think as long as I like
    answer: "No, they have no clock. At Professional events, a judge is there to keep up a reasonable pace."
    rules: [tr/408.2.c]
  - ask: "Who goes first in the second game of a 2v2 match?"
    also: [team that lost chooses, doubles game two turn order]
    told:
      - our team lost the first game, do we pick who starts
    answer: "The team that lost the previous game chooses. After a draw, the turn order stays the same."
    rules: [tr/603.7.c.1]
  - ask: "How are tied players ranked?"
    also: [opponent match win percentage, omw, game win percentage, resistance, same record]
    answer: "By their opponents' average match win percentage, then their own game win percentage, then their opponents' average game win percentage."
    rules: [tr/409.2.a, tr/409.2.b, tr/409.2.c, tr/409.2]
  - ask: "What happens if I do not turn up for a round?"
    also: [no show, miss a round, skip a round and come back]
    answer: "You get a Match Loss, and are dropped unless you check in before the next round."
    rules: [tr/703.8.d, tr/414.4]
  - ask: "Is pile shuffling enough?"
    also: [pile shuffle, mana weave, stack my runes, deal into piles]
    answer: "No. Dealing into piles is only for counting your cards."
    rules: [tr/703.7.b, tr/421.3]
  - ask: "Do we get extra time after a judge call?"
    also: [time extension, long ruling, clock during a ruling]
    answer: "You should if the call took more than a minute in all."
    rules: [tr/412.2, tr/701.2.a.1]
  - ask: "Where must my runes, decks and Legend be on the table?"
    also: [runes in front, board layout, playmat zones, left handed layout]
    answer: "At Competitive and Professional events, runes go nearer to you than your other cards, the two decks on opposite sides, and the Legend and Chosen Champion together at one side."
    rules: [tr/508.3, tr/508.5, tr/508.6, tr/508.4]
