editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  You can call a judge at any point in a match. If the call takes a while, you should get extra time.
rules:
  "412.1":
    explains: "49f5b0c4"
    plain: >-
      You may stop and call a floor judge whenever you need one during a match. [tr/204.5] says what floor
      judges do.
  "412.2":
    explains: "f3ff6b59"
    plain: >-
      When a judge call takes longer than 1 minute in all, the match should get extra time.
