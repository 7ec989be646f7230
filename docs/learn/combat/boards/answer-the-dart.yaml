id: combat-answer-the-dart
title: Only one will do
prompt: Fire Dart is on the chain, aimed at Trail Scout. Both of your cards give +2 Might. Conquer Old Bridge.
moral: Steady Hand joined the chain and resolved first, so Fire Dart hit a unit with 4 Might.
start:
  moves: [Move Trail Scout, Move to Old Bridge, Pass Focus, Play Fire Dart, Choose Trail Scout, Pay, Pass priority]
you:
  pool: {energy: 1}
  hand: [Battle Cry, Steady Hand]
  base: [Trail Scout]
opponent:
  pool: {energy: 2}
  hand: [Fire Dart]
battlefields:
  - {name: Old Bridge}
goal: {controls: [Old Bridge]}
mistakes:
  - move: Play Battle Cry
    say: Action lets a card start a chain in a showdown. It does not let it join one.
  - move: Pass priority
    say: Fire Dart resolved and killed Trail Scout. That was your one chance to answer it.
