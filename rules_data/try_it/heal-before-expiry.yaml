rule: cr/1.5/317.2.b
title: Healed just in time
prompt: Trail Scout has 2 damage, and its +2 Might ends with this turn. Press the gold button to finish the Ending Phase, then press “Ready all cards”.
moral: Trail Scout healed before its bonus expired, so it never had 2 damage on 2 Might.
start:
  turn: 4
  player: opponent
  moves:
    [Play Fire Dart, Choose Trail Scout, Pay, Pass priority, Play Steady Hand, Choose Trail Scout, Pay,
     Pass priority, Pass priority, Pass priority, Pass priority, End turn]
you:
  pool: {energy: 1}
  hand: [Steady Hand]
opponent:
  pool: {energy: 2}
  hand: [Fire Dart]
battlefields:
  - {name: Bridge, you: [Trail Scout]}
goal: {alive: [Trail Scout], reach: {turn: 5, phase: beginning}}
