id: combat-last-word
title: Not over yet
prompt: Your opponent attacked Old Bridge and killed your only unit there with a spell. Stop them from scoring.
moral: You had no unit in the fight, but Focus still came to you. With nobody left there, nobody conquered.
start:
  turn: 4
  player: opponent
  moves: [Move Alley Trickster, Move to Old Bridge, Play Fire Dart, Choose Camp Cook, Pay, Pass priority, Pass priority]
you:
  pool: {energy: 2}
  hand: [Fire Dart]
opponent:
  points: 1
  pool: {energy: 2}
  hand: [Fire Dart]
  base: [Alley Trickster]
battlefields:
  - {name: Old Bridge, you: [Camp Cook]}
goal: {opponent_below: 2}
mistakes:
  - move: Pass Focus
    say: Your opponent passed too, and their unit was the only one there. Use Focus while you have it.
