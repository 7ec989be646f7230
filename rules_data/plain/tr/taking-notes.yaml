editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  You can write notes during a match and use them in that match. Notes from before the match are only for the
  time between games.
rules:
  "416.1":
    explains: "936e89e7"
    plain: >-
      You may write notes during a match, and read them in any game of that match.
  "416.2":
    explains: "d508ce1c"
    plain: >-
      You must start every match with a blank note sheet, placed where your opponents and the officials can
      see it.
  "416.3":
    explains: "9e1959c6"
    plain: >-
      You need not show your notes to an opponent. A judge may ask you to show them, explain them, or both.
  "416.4":
    explains: "b6bcc92d"
    plain: >-
      During a game, you cannot look at any notes from outside this match, not even ones that you took in an
      earlier match.
  "416.5":
    explains: "06a4e1d0"
    plain: >-
      Between games, you may read notes that you wrote before the match, and you need not show them to
      opponents. You can use them while sideboarding and after battlefields are revealed. You must put them
      away once opening hands are drawn, before mulligans.
