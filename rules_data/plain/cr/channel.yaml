editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Channeling is how runes get from your Rune Deck onto the board. You do it every turn, and some cards let you
  do it again.
rules:
  "431.1":
    explains: "a96a2a18"
    plain: >-
      To channel, take one or more runes off the top of the Rune Deck and put them on the board.
  "431.2":
    explains: "fa5aa97d"
    plain: >-
      An effect that has you channel can also say how those runes arrive, such as exhausted.
    example: >-
      The spell Deep Roots has you channel one rune exhausted. When it resolves, your top rune comes onto the
      board already turned sideways.
  "431.2.a":
    explains: "47fc5376"
    plain: >-
      A channeled rune arrives ready, unless the effect says otherwise.
  "431.3":
    explains: "8f73e595"
    plain: >-
      If you must channel more runes than your Rune Deck holds, you channel all that it has.
    example: >-
      You are to channel 2 runes and only 1 is left. You channel that one, and nothing else happens.
  "431.4":
    explains: "f35b0886"
    plain: >-
      You cannot channel whenever you like. It is a Limited Action ([cr/411.2]), done only when the turn or an
      effect calls for it.
  "431.4.a":
    explains: "7bdfce9e"
    plain: >-
      On each of your turns, you channel two runes in the Channel Phase.
  "431.4.b":
    explains: "71aaab9b"
    plain: >-
      You may also channel when an effect tells you to.
  "431.5":
    explains: "7cf7d62b"
    plain: >-
      Cards write this action as "Channel" and a number of runes. Conditions or further terms, such as
      "exhausted", may follow.
