editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A match is the set of games that you play against one opponent or team in a round. This section says how it
  is won or drawn.
rules:
  "404.1":
    explains: "2586b022"
    plain: >-
      In a match, you keep playing games until one side reaches a number of wins that was set in advance.
  "404.2":
    explains: "e4de63f2"
    plain: >-
      The usual match is best of 3, so the first side to win 2 games takes it.
  "404.3":
    explains: "5f2a44e3"
    plain: >-
      A drawn game brings neither side closer to the number of wins needed for the match.
    example: >-
      In a best of 3, you win one game, lose one and draw one. Nobody has 2 wins, so you play a fourth game if
      time allows.
  "404.4":
    explains: "5623a09c"
    plain: >-
      If the round ends on time before anyone has enough game wins, the match goes to the side that has won
      more games. [tr/408.2] says how a game in progress is finished.
  "404.5":
    explains: "80d7fc8e"
    plain: >-
      A match that ends with every side on the same number of game wins is drawn.
