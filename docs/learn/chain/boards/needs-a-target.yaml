id: chain-needs-a-target
title: Nobody to talk to
prompt: Trail Scout is on top of your deck. Get it into your hand and play it.
moral: Pep Talk could not be played for the draw alone. Camp Cook gave it a target.
you:
  pool: {energy: 4}
  hand:
    - {name: Pep Talk, type: spell, energy: 1, domain: order, targets: [unit], effects: [give target +1 might, draw 1]}
    - Camp Cook
  deck: [Trail Scout, Quarry Brute]
goal: {played: [Trail Scout]}
mistakes:
  - {move: Play Pep Talk, say: "Pep Talk must choose a unit, and the board has none yet."}
