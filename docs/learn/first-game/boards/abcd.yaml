id: first-game-abcd
title: A, B, C, D
prompt: Press the gold button four times. Watch your cards, your points, your runes and your hand in turn.
moral: Your cards stood up, the Bridge scored, two runes arrived and you drew a card. Every turn starts this way.
start: {turn: 5, phase: awaken}
you:
  points: 1
  runes: [fury exhausted, fury exhausted, body exhausted, body exhausted]
  hand: [Cinder Hound]
  deck: [Quarry Brute, Storm Titan]
battlefields:
  - {name: Bridge, you: [{card: Trail Scout, exhausted: true}]}
  - {name: Tower}
goal: {reach: {phase: main}}
