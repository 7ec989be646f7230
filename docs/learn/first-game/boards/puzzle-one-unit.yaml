id: first-game-puzzle-one-unit
title: One unit
prompt: Win this turn.
moral: Second Wind bought a second move and the Might to win the fight. You had left the Bridge by then, but you had scored it this turn, and that is all the Final Point asks.
start: {turn: 11}
you:
  points: 6
  pool: {energy: 2}
  hand: [Fire Dart, Second Wind]
  base: [Ridge Prowler]
opponent: {points: 7}
battlefields:
  - {name: Bridge}
  - {name: Tower, opponent: [Tidewatcher]}
goal: {wins: true}
mistakes:
  - move: Pay
    say: That was all your Energy. Will Ridge Prowler still be able to move twice?
  - move: Move to Tower
    say: At 3 against 3, Ridge Prowler dies along with Tidewatcher. Could it be stronger when it gets there?
