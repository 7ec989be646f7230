id: first-game-answer
title: Get there first
prompt: Fire Dart is on the chain. Your two spells both give +2 Might, but only one can save Trail Scout.
moral: Steady Hand went on the chain last and resolved first. By the time Fire Dart landed, 2 damage was not enough.
start: {turn: 4, player: opponent, moves: [Play Fire Dart, Choose Trail Scout, Pay, Pass priority]}
you:
  pool: {energy: 1}
  hand: [Battle Cry, Steady Hand]
opponent:
  pool: {energy: 2}
  hand: [Fire Dart]
battlefields:
  - {name: Bridge, you: [Trail Scout]}
goal: {alive: [Trail Scout]}
mistakes:
  - move: Play Battle Cry
    say: Battle Cry is an Action, and only a Reaction can join a chain.
  - move: Pass priority
    say: You both passed, so Fire Dart resolved. Answer it first.
