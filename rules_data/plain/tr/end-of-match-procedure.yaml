editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  This section says when a match is over and what happens if the round clock runs out first. Single
  elimination has its own timed procedure, because someone has to win.
rules:
  "408.1":
    explains: "d15d41f7"
    plain: >-
      A match counts as complete when its result has been recorded, whether the players or an official record
      it.
  "408.2":
    explains: "a0e18fe7"
    plain: >-
      If the round clock runs out before there is a winner, the current player first finishes their turn.
  "408.2.a":
    explains: "36538b13"
    plain: >-
      After time is called and the current turn is finished, you play three more turns in total. Then the
      match is over.
    example: >-
      Time is called on Ana's turn. She finishes it, then Ben, Ana and Ben take one turn each.
  "408.2.b":
    explains: "03aec51a"
    plain: >-
      If the game is still going when the additional turns after time are over, a player who leads by at least
      2 points wins it. With any smaller gap, the game is drawn.
    example: >-
      The last additional turn ends with you ahead 6 to 4, so you win the game. At 6 to 5, it would be a draw.
  "408.2.c":
    explains: "5762db5a"
    plain: >-
      The additional turns after time have no clock. At a Professional event, a judge must be there to keep
      them moving at a reasonable pace.
  "408.2.d":
    explains: "4c686813"
    plain: >-
      If time runs out between two games, you do not begin another one.
  "408.3":
    explains: "3181f079"
    plain: >-
      You win a match by being the first to collect the number of game wins it calls for.
  "408.3.a":
    explains: "ef4dd039"
    plain: >-
      If the end of match procedure finishes and nobody has the required number of game wins, whoever has won
      more games takes the match.
  "408.3.b":
    explains: "29aa3661"
    plain: >-
      If the end of match procedure leaves the players level on game wins, their match is drawn.
  "408.4":
    explains: "a6b35cbd"
    plain: >-
      Single elimination matches have no clock, so that games can finish naturally. If one has to be timed, a
      special procedure can be used to find a winner when time runs out.
  "408.4.a":
    explains: "af04944b"
    plain: >-
      In timed single elimination, if time runs out between games with no winner yet, the player with more
      game wins takes the match. If they are level, they play a deciding game under [tr/408.4.d].
  "408.4.b":
    explains: "bbea920a"
    plain: >-
      In timed single elimination, if time runs out during a game with no winner yet, the current player
      finishes their turn.
  "408.4.c":
    explains: "fe99a4b6"
    plain: >-
      In timed single elimination, three more turns follow the one in which time ran out. When those are over,
      points and game wins decide what happens.
  "408.4.c.1":
    explains: "1d047098"
    plain: >-
      In timed single elimination, whoever has the most points after the additional turns wins that game. The
      player who then has more game wins takes the match. If game wins are level, a deciding game follows
      under [tr/408.4.d].
    example: >-
      You lost game one, and lead game two 5 to 4 when the additional turns end. You win game two, which makes
      it one game each, so you start a deciding game.
  "408.4.c.2":
    explains: "270712f6"
    plain: >-
      In timed single elimination, if points are level after the additional turns but one player has won more
      games, that player takes the match.
  "408.4.c.3":
    explains: "405d2479"
    plain: >-
      In timed single elimination, if both points and game wins are level after the additional turns, it is
      sudden death: play on, and whoever scores the next point takes the match. If that would be the Final
      Point, its usual restrictions ([cr/473.1.a]) still apply.
  "408.4.d":
    explains: "511b77b7"
    plain: >-
      In timed single elimination, when game wins are level and a new game is needed, start it as if time ran
      out right away. The first player takes their turn, and five additional turns follow instead of three. A
      player ahead on points then wins. If points are level, go to sudden death ([tr/408.4.c.3]).
    example: >-
      Ana starts the deciding game. After her first turn, the five additional turns go Ben, Ana, Ben, Ana,
      Ben. The score is then 3 to 3, so the next point takes the match.
