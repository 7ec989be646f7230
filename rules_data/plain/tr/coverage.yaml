editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Some matches are filmed. This section covers being on camera, recording as a spectator, and when a judge can
  use the footage.
rules:
  "418.1":
    explains: "9d6cf1d8"
    plain: >-
      Matches are filmed at some Competitive and Professional events.
  "418.2":
    explains: "c1010462"
    plain: >-
      You may be required to appear on camera at some events, or for parts of them.
  "418.3":
    explains: "77df5b3e"
    plain: >-
      If you are on camera during a match, as a player or a spectator, you must be respectful to everyone
      taking part.
  "418.4":
    explains: "bc0de8a7"
    plain: >-
      As a spectator, you may film a match, as long as you do not interfere with it.
  "418.5":
    explains: "3c9c889f"
    plain: >-
      At a Professional event, the head judge may review footage to help with a ruling during a match.
  "418.6":
    explains: "e87b6373"
    plain: >-
      If a player asks a judge to check the footage, the answer should always be no.
