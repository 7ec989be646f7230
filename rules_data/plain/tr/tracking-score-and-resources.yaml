editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Everyone at the table needs to agree on the score and on what each player has to spend. This section says
  how to keep track of both, and what to do if the numbers do not match.
rules:
  "415.1":
    explains: "902b4cf3"
    plain: >-
      You are responsible for keeping track of every player's score all game long, not just your own.
  "415.2":
    explains: "a9ddbe85"
    plain: >-
      Whenever a score changes, the change should be called out, and every player should acknowledge it.
  "415.3":
    explains: "0d191193"
    plain: >-
      You must keep score in writing, where it can be seen and read, and keep it up to date.
  "415.3.a":
    explains: "665d89f4"
    plain: >-
      At Casual events, you can keep score with dice, an electronic device or something similar instead of
      writing it down.
  "415.3.b":
    explains: "ed619649"
    plain: >-
      If you notice that the scores do not agree, you must tell all the players at once. If you cannot easily
      settle it together, you must call a judge.
  "415.4":
    explains: "ee37b220"
    plain: >-
      You must keep track of your own resources, such as XP and any floating Energy or Power that you have not
      spent. You need not write them down, but you must show them in a way that everyone understands. Dice or
      counters will do.
  "415.4.a":
    explains: "53202f28"
    plain: >-
      When you spend a resource as soon as you get it, you have to communicate that, but you need not show it
      with dice or counters.
  "415.4.b":
    explains: "7ede5b8e"
    plain: >-
      If you notice that someone's resources do not add up, you must tell all the players at once. Unless the
      players can easily sort it out, you must call a judge.
