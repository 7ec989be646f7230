editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  This section recommends how long rounds should last. Swiss rounds have a clock, while single elimination is
  best played without one.
rules:
  "604.1":
    explains: "63c38d21"
    plain: >-
      The recommended length for a Swiss round at a competitive event is 60 minutes.
  "604.2":
    explains: "1e2288ab"
    plain: >-
      Playing single elimination with no clock is strongly recommended, so that games can finish naturally. If
      those rounds have to be timed, [tr/408.4] gives a way to end them.
  "604.2.a":
    explains: "20460474"
    plain: >-
      Even with no clock, you are expected to keep a reasonable pace. The Slow Play penalty ([tr/703.2]) still
      applies.
