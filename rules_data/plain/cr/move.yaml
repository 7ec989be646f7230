editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Moving takes a game object from one location on the board to another. Effects and costs can move things, and
  every unit also has its own Standard Move.
rules:
  "421.1":
    explains: "69b2c2ba"
    plain: >-
      A move is a game object going from one location on the board to another.
  "421.2":
    explains: "ed4f86ad"
    plain: >-
      You cannot move things however you like. Moving is a Limited Action ([cr/411.2]).
  "421.2.a":
    explains: "52c72bb3"
    plain: >-
      You move game objects only when an effect or a cost tells you to. A unit's Standard Move can also cause
      a move ([cr/421.2.b]).
  "421.2.b":
    explains: "b27cd951"
    plain: >-
      A move can also come from the Standard Move that every unit has.
  "421.3":
    explains: "aa3e7676"
    plain: >-
      A unit's built-in Standard Move is a Discretionary Action ([cr/411.1]), so you choose when to take it.
  "421.3.a":
    explains: "96cad928"
    plain: >-
      You pay for a Standard Move by exhausting one or more units.
  "421.3.b":
    explains: "73631d35"
    plain: >-
      The effect of a Standard Move is to move the units you exhausted for it.
