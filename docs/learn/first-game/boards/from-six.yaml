id: first-game-from-six
title: From six
prompt: You have 6 points as your turn begins. Win before it ends.
moral: Holding the Bridge made 7. Conquering the Tower made 8, since you had then scored every battlefield this turn.
start: {turn: 11, phase: beginning}
you:
  points: 6
  base: [Trail Scout, Cinder Hound]
opponent: {points: 7}
battlefields:
  - {name: Bridge, you: [Camp Cook]}
  - {name: Tower, opponent: [Tidewatcher]}
goal: {wins: true}
mistakes:
  - move: Move to Tower
    say: Only the units in your base can reach the Tower, and it takes more than 3 Might to win there.
  - move: End turn
    say: Your opponent has 7 points and will hold the Tower. You must win now.
