editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  You have two things to do before each round begins. Find out where and whom you play, and be in your seat on
  time.
rules:
  "405.1":
    explains: "1a198172"
    plain: >-
      Before each round, it is up to you to look up your next match: who your opponent is and where you sit.
  "405.2":
    explains: "5fb7f253"
    plain: >-
      You must be in your seat before the round begins.
