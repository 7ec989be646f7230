editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A permanent with Temporary does not last. It is killed as its controller's Beginning Phase starts, before
  they score.
rules:
  "816.1":
    explains: "3775a99b"
    plain: >-
      Temporary is a keyword for a triggered ability, so it uses the chain.
  "816.1.a":
    explains: "0b5ae500"
    plain: >-
      You find Temporary on permanents.
  "816.1.b":
    explains: "e79624a5"
    plain: >-
      Temporary kills its permanent when its controller's Beginning Phase starts, ahead of scoring.
    example: >-
      Your only unit at a battlefield has Temporary. It dies before your Scoring Step, so it is not there to
      hold the battlefield.
  "816.1.c":
    explains: "d75d9bf9"
    plain: >-
      Temporary triggers when the player who controls the permanent starts their Beginning Phase.
  "816.2":
    explains: "f229fba0"
    plain: >-
      Having Temporary more than once is no different from having it once.
  "816.2.a":
    explains: "569c54ad"
    plain: >-
      However many times a permanent has Temporary, it triggers just once.
  "816.3":
    explains: "3e13d191"
    plain: >-
      Having Temporary is one of a permanent's characteristics, so other effects can check for it or refer to
      it.
