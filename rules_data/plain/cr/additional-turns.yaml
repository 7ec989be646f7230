editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Some effects give a player an extra turn. It slots in right after the current turn, and the normal order
  then picks up where it left off.
rules:
  "735":
    explains: "d84d1b05"
    plain: >-
      An effect that tells you to take a turn after this one gives you an additional turn. It is a temporary
      turn that you own, placed in the turn queue right after the current turn.
  "736":
    explains: "36ea7173"
    plain: >-
      Turn order is set at the start of the game as a repeating list of players. It fills a queue of turns
      that begins with the first player's first turn and loops without end.
  "737":
    explains: "de372fe3"
    plain: >-
      An additional turn does not change the turn order. Its owner simply has the next turn in the queue. When
      it is over, it drops out, and the turns that were already queued go ahead.
    example: >-
      In a two-player game, you get an additional turn during your opponent's turn. You take that turn next,
      and then the regular turn you already had coming.
  "738":
    explains: "8834b24b"
    plain: >-
      Several additional turns go into the queue one by one, in the order their effects happened. Each goes
      right after the current turn, so the one created last is taken first.
    example: >-
      Turn order is Ana, Ben, Cy. On Ben's turn, Ana gets an additional turn, and then Ben gets one. After
      Ben's current turn come Ben's additional turn, Ana's additional turn, and then Cy's regular turn.
