id: main-phase-empties
title: Their Main Phase, your pool
prompt: You added 1 Energy earlier in your opponent's turn and did not spend it. Let them draw.
moral: Your pool emptied as their Main Phase started.
start: {turn: 4, player: opponent, phase: draw}
you:
  runes: [fury exhausted, fury, calm, calm]
  pool: {energy: 1}
opponent:
  runes: [mind, mind, order, order, order]
goal: {reach: {phase: main}}
