editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Readying turns an exhausted card upright so it can be used again. You ready what you control at the start of
  your turn, and effects can ready things at other times.
rules:
  "416.1":
    explains: "5cb0dcc1"
    plain: >-
      Readying marks a game object on the board as available to use. It does not apply to spells.
  "416.1.a":
    explains: "52741a50"
    plain: >-
      To show that a card is ready, turn it 90 degrees so it stands upright in front of you. That is the
      reverse of exhausting it.
  "416.1.b":
    explains: "a7e3c546"
    plain: >-
      You cannot ready a unit that is ready already.
  "416.1.c":
    explains: "fd6db05d"
    plain: >-
      If you are told to ready a unit that is ready already, nothing more happens to it.
  "416.2":
    explains: "3b62d21e"
    plain: >-
      A game object on the board can be in the ready state, and rules and effects can check whether it is.
  "416.3":
    explains: "a50fdfac"
    plain: >-
      Readying is a Limited Action ([cr/411.2]), so you do it only when the turn or an effect calls for it.
  "416.3.a":
    explains: "fdb2095d"
    plain: >-
      In the Awaken Phase of your turn, you ready every game object you control, other than spells.
  "416.3.b":
    explains: "4b769b48"
    plain: >-
      You may also ready game objects on the board when a spell or effect tells you to.
