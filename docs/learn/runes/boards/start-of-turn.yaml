id: start-of-turn
title: A, B, C, D
prompt: Your turn has just begun. Do each phase's job with the gold button.
moral: You readied, held the Old Bridge for a point, channeled two runes and drew a card.
start: {turn: 5, phase: awaken}
you:
  points: 1
  runes: [body exhausted, order exhausted, body exhausted]
  deck: [Quarry Brute, Camp Cook]
battlefields:
  - {name: Old Bridge, you: [Trail Scout exhausted]}
  - {name: Watchtower}
goal: {reach: {phase: main}}
