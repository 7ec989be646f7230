id: chain-new-object
title: A perfect stranger
prompt: Last Rites can kill a unit of any size, anywhere. Keep Tidewatcher on the board.
moral: The same card came back as a new unit. The one that Last Rites chose was gone for good.
start: {turn: 4, player: opponent, moves: [Play Last Rites, Choose Tidewatcher, Pay, Pass priority]}
you:
  pool: {energy: 2}
  hand:
    - Fall Back
    - Steady Hand
    - {name: Vanishing Act, type: spell, energy: 2, domain: mind, keywords: [reaction], targets: [friendly unit], effects: [replay target]}
opponent:
  pool: {energy: 4, power: [order]}
  hand: [Last Rites]
battlefields:
  - {name: Bridge, you: [Tidewatcher, Camp Cook]}
goal: {alive: [Tidewatcher]}
mistakes:
  - {move: Pay, say: "After that, Tidewatcher will still be the very unit that Last Rites chose."}
