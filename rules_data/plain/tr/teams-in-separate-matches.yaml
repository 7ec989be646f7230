editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  In some team events, each teammate plays a match of their own. This section says when they can talk to each
  other.
rules:
  "507.1":
    explains: "83818465"
    plain: >-
      You may talk with your teammates at any time, unless the rules of the format expressly forbid it.
  "507.2":
    explains: "25709ecf"
    plain: >-
      If you learn secret or private information about a teammate's match, you cannot communicate with that
      teammate until their match is over.
    example: >-
      You walk behind your teammate's opponent and see their hand. You cannot talk to that teammate for the
      rest of their match.
