id: first-game-long-way
title: The long way around
prompt: Get Trail Scout from the Bridge to the Tower. You have this turn and your next.
moral: Home on one turn, out again on the next. That is the ordinary way to change battlefields.
turns: 3
battlefields:
  - {name: Bridge, you: [Trail Scout]}
  - {name: Tower}
goal: {controls: [Tower]}
mistakes:
  - move: Move to Tower
    say: A Standard Move does not go from one battlefield to another. Where else can Trail Scout go?
  - move: End turn
    say: Trail Scout needs two moves, one on each of your turns.
