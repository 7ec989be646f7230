id: first-game-hold-to-win
title: Hold for the win
prompt: You have 7 points, and the Bridge survived your opponent's turn. Press the gold button twice.
moral: Holding gave you the eighth point, and the game ended before you even drew a card.
start: {turn: 11, phase: awaken}
you: {points: 7}
opponent: {points: 6}
battlefields:
  - {name: Bridge, you: [{card: Cinder Hound, exhausted: true}]}
  - {name: Tower, opponent: [Tidewatcher]}
goal: {wins: true}
