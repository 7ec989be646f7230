editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  In a deck check, judges compare a player's cards with the list that the player registered. This section says
  how many decks are checked, and when.
rules:
  "411.1":
    explains: "aebe128b"
    plain: >-
      Judges should check decks as a Competitive or Professional event goes on.
  "411.2":
    explains: "a8ee89c0"
    plain: >-
      If an event has deck checks, they should cover 10% or more of its decks over the whole event, picked at
      random.
  "411.3":
    explains: "0551bbb4"
    plain: >-
      A random deck check should come as a round begins, when the decks have been shuffled and presented but
      nobody has drawn an opening hand. It should cover every part of the registered decks.
  "411.3.a":
    explains: "6d94eb3d"
    plain: >-
      Judges can still check decks after mulligans, provided that play has not started and everyone's hand is
      kept as it is.
  "411.3.b":
    explains: "6503caab"
    plain: >-
      A match that has a deck check should get enough extra time to make up for it.
