rule: cr/1.5/323.5
title: Nobody left to hold it
prompt: Your Fire Dart is aimed at their only unit. Pass priority, press “End turn”, then press the gold button three times.
moral: With no unit there, your opponent lost the Bridge in a cleanup and had nothing to hold for the last point.
start: {moves: [Play Fire Dart, Choose Trail Scout, Pay]}
you:
  pool: {energy: 2}
  hand: [Fire Dart]
opponent: {points: 7}
battlefields:
  - {name: Bridge, opponent: [Trail Scout]}
goal: {opponent_below: 8, reach: {turn: 4, phase: channel}}
