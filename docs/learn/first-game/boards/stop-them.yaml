id: first-game-stop-them
title: Not so fast
prompt: Your opponent has 7 points. Still be in the game when their Main Phase comes.
moral: You gave up a unit and an easy point, and they had nothing to hold.
start: {turn: 11}
you:
  points: 5
  base: [Cinder Hound]
opponent: {points: 7}
battlefields:
  - {name: Bridge, opponent: [Tidewatcher]}
  - {name: Tower}
goal: {opponent_below: 8, reach: {turn: 12, phase: main}}
mistakes:
  - move: Move to Tower
    say: That takes you to 6, but they will hold the Bridge for their eighth point.
  - move: End turn
    say: They will hold the Bridge for their eighth point.
