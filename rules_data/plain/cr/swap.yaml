editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Swapping makes two numbers trade places, such as the Might of two units. It works by raising the lower one
  and lowering the higher one by the same amount.
rules:
  "434.1":
    explains: "10f99dd6"
    plain: >-
      To swap two numeric values on game objects, raise one and lower the other so that each ends up where the
      other was.
  "434.1.a":
    explains: "ff750f8f"
    plain: >-
      A swap makes two separate effects: an increase to one value and a decrease to the other. Both last as
      long as the swapping effect says.
  "434.1.b":
    explains: "436a5289"
    plain: >-
      To carry out a swap, find the gap between the two values. Increase the lower value by that much, and
      decrease the higher value by that much.
    example: >-
      A spell swaps the Might of a 2 Might unit and a 6 Might unit this turn. The gap is 4, so the first gets
      +4 and the second gets -4 for the turn.
  "434.1.c":
    explains: "139ec59c"
    plain: >-
      Swapping two equal values does nothing.
  "434.1.d":
    explains: "91da8951"
    plain: >-
      Swapping two units' Might is the same as giving one of them an effect that increases Might and the other
      an effect that decreases it.
  "434.2":
    explains: "628e4c5a"
    plain: >-
      You cannot swap values whenever you like. Swapping is a Limited Action ([cr/411.2]).
  "434.2.a":
    explains: "79d12c5e"
    plain: >-
      You swap values only when a game effect calls for it.
