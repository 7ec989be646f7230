editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  When a unit with Disarm attacks, it lowers the Might of an enemy unit there for the turn. Several Disarms on
  one unit add up into a single trigger.
rules:
  "831.1":
    explains: "88415313"
    plain: >-
      Disarm is a keyword for a triggered ability, so it uses the chain.
  "831.1.a":
    explains: "053d025b"
    plain: >-
      You find Disarm on units.
  "831.1.b":
    explains: "8d4441c4"
    plain: >-
      Disarm counts as an attack trigger ([cr/383.4.e]).
  "831.1.c":
    explains: "27aead07"
    plain: >-
      Cards write Disarm with a number after it, such as Disarm 2.
  "831.1.c.1":
    explains: "ed9882e1"
    plain: >-
      The number after Disarm is how much Might the ability takes away.
  "831.1.c.2":
    explains: "a1ed855d"
    plain: >-
      The number after Disarm is called the Disarm Value.
  "831.1.c.3":
    explains: "cf78213b"
    plain: >-
      Disarm with no number means Disarm 1.
  "831.1.d":
    explains: "c880941d"
    plain: >-
      When your unit with Disarm attacks, you give one enemy unit at its battlefield a Might penalty equal to
      the Disarm Value, for this turn.
  "831.1.d.1":
    explains: "6c4c2cd6"
    plain: >-
      Disarm triggers only once however many times a unit has it, and that one trigger uses the total Disarm
      Value.
  "831.2":
    explains: "673bb898"
    plain: >-
      When a unit with Disarm, printed or granted, is granted Disarm by another source, add all the Disarm
      Values together.
    example: >-
      Ember Recruit has Disarm 2, and a spell grants it Disarm. When it attacks, one enemy unit there gets -3
      Might this turn.
  "831.3":
    explains: "c7f9db6c"
    plain: >-
      Having Disarm is one of a unit's characteristics, so other effects can check for it or refer to it.
