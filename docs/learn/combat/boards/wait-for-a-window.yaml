id: combat-wait-for-a-window
title: Wait for your window
prompt: Your opponent has just moved Quarry Brute back to base. Try Steady Hand now, then let them act. Keep Tidewatcher alive through their Main Phase.
moral: The move gave you no chance to act. Their spell made a chain, and the chain brought you priority.
start:
  turn: 4
  player: opponent
  moves: [Move Quarry Brute, Move to base]
you:
  pool: {energy: 1}
  hand: [Steady Hand]
opponent:
  pool: {energy: 3, power: [fury]}
  hand: [Falling Rock]
battlefields:
  - {name: Old Bridge, you: [Tidewatcher]}
  - {name: Watchtower, opponent: [Quarry Brute]}
goal: {alive: [Tidewatcher], reach: {phase: ending}}
mistakes:
  - move: Play Steady Hand
    say: Even a Reaction needs priority. Press Let your opponent act.
  - move: Pass priority
    say: That was your window. Falling Rock deals 4, and Tidewatcher had only 3 Might.
