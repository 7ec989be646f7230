editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Phones and other devices are fine at an event, but generally not during a match. Casual events and the head
  judge can make exceptions.
rules:
  "417.1":
    explains: "0c2bd970"
    plain: >-
      You can use an electronic device while you are at an event, but not during a match.
  "417.2":
    explains: "686062fc"
    plain: >-
      At Casual events, you may keep your notes on a digital device instead of on paper.
  "417.3":
    explains: "994ed2bc"
    plain: >-
      The head judge can make the rules on electronic devices tighter or looser.
