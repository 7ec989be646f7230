editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Players often finish with the same match record. Tiebreakers decide who ranks higher in the standings.
rules:
  "409.1":
    explains: "b0376903"
    plain: >-
      To work out the standings, the scorekeeper may have to rank two players whose match records are the
      same.
  "409.2":
    explains: "708237db"
    plain: >-
      Players with the same match record should be separated by three tiebreakers, in this order: their
      opponents' match results, their own game results, and their opponents' game results.
  "409.2.a":
    explains: "10468f12"
    plain: >-
      First tiebreaker: average the match win percentages of each player's opponents. The player with the
      higher average ranks higher.
    example: >-
      You and Ben each won 2 matches and lost 1. Your opponents won 67% of their matches on average and his
      won 44%, so you rank above him.
  "409.2.b":
    explains: "3da550f1"
    plain: >-
      Second tiebreaker: whoever has the better game win percentage ranks higher.
  "409.2.c":
    explains: "a5eca815"
    plain: >-
      Third tiebreaker: average the game win percentages of each player's opponents. The player with the
      higher average ranks higher.
  "409.3":
    explains: "1db6fc5b"
    plain: >-
      If two players are still level after every tiebreaker, the scorekeeper should settle their order at
      random.
