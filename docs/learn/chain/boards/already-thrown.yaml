id: chain-already-thrown
title: Already in the air
prompt: Their Torch Thrower's ability is aimed at your Trail Scout. You have 1 Energy. Keep the Scout alive.
moral: The ability would have resolved with or without Torch Thrower, so you protected its target.
start: {turn: 4, player: opponent, moves: [Play Torch Thrower, Pay, Choose Trail Scout, Pass priority]}
you:
  pool: {energy: 1}
  hand:
    - {name: Snap Shot, type: spell, energy: 1, domain: fury, keywords: [reaction], targets: [unit], effects: [deal 2 to target]}
    - Steady Hand
  base: [Trail Scout]
opponent:
  pool: {energy: 4}
  hand:
    - {name: Torch Thrower, energy: 4, might: 2, domain: fury, abilities: [{when: played, targets: [enemy unit], effects: [deal 2 to target]}]}
goal: {alive: [Trail Scout]}
mistakes:
  - {move: Pay, say: "Snap Shot cannot stop the ability. It stays on the chain even if Torch Thrower dies."}
