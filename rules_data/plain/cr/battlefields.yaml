editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Battlefields are the places that players fight over. They are set out as the game begins and stay put while
  units come and go. These rules also explain the words "occupied," "uncontrolled" and "open."
rules:
  "170":
    explains: "c57d775b"
    plain: >-
      A battlefield counts as a game object.
  "170.1":
    explains: "bb8df209"
    plain: >-
      Every battlefield has a player who owns it.
  "170.2":
    explains: "1e3ea95e"
    plain: >-
      You do not shuffle your battlefields into a deck when the game starts.
  "170.2.a":
    explains: "432f4091"
    plain: >-
      In regular play, you never play a battlefield.
  "170.2.b":
    explains: "c8b62451"
    plain: >-
      Battlefields are set out when the game starts, and they stay there throughout regular play.
  "170.3":
    explains: "40d37d20"
    plain: >-
      In regular play, nothing can kill a battlefield.
  "170.4":
    explains: "95c72116"
    plain: >-
      Nothing can move a battlefield.
  "170.5":
    explains: "58dd8635"
    plain: >-
      A battlefield counts as a location, a place where things can be.
  "170.5.a":
    explains: "5e45d59d"
    plain: >-
      A move can start at a battlefield, which makes it the move's origin.
  "170.5.b":
    explains: "118e4dcc"
    plain: >-
      A move can end at a battlefield, which makes it the move's destination.
  "170.6":
    explains: "de3f0f61"
    plain: >-
      There is no limit to how many units a battlefield can hold.
  "170.7":
    explains: "21d90961"
    plain: >-
      A spell or effect can have a battlefield as its target.
  "170.8":
    explains: "4485b1fb"
    plain: >-
      A battlefield can have passive abilities, which apply without anyone using them.
  "170.9":
    explains: "3ea27248"
    plain: >-
      A battlefield can have triggered abilities, which go off when their condition is met.
  "170.10":
    explains: "5c571abb"
    plain: >-
      A battlefield can have activated abilities, which are used by paying a cost.
  "170.11":
    explains: "1d5b4834"
    plain: >-
      Cards can describe a battlefield by the state it is in: "occupied," "uncontrolled" or "open."
  "170.11.a":
    explains: "3f1d0c3e"
    plain: >-
      A battlefield is "occupied" when there is a unit at it.
  "170.11.b":
    explains: "2930887c"
    plain: >-
      A battlefield is "uncontrolled" when it is under nobody's control.
  "170.11.c":
    explains: "83c2db3d"
    plain: >-
      A battlefield is "open" when it has no units at it and nobody controls it. Both must be true.
  "171":
    explains: "893f2acf"
    plain: >-
      A battlefield does not count as a permanent, though it stays on the board.
  "172":
    explains: "51ad3eb2"
    plain: >-
      Your mode of play sets how many battlefields are on the board.
