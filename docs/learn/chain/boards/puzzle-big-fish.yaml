id: chain-puzzle-big-fish
title: The big fish
prompt: Take the Bridge. Your opponent holds Steady Hand and can pay for it.
moral: You saved Belittle until Steady Hand had resolved. The Scout was small enough when you chose it, and again when it mattered.
you:
  pool: {energy: 5}
  hand:
    - Hook Fisher
    - {name: Belittle, type: spell, energy: 1, domain: mind, keywords: [reaction], targets: [enemy unit], effects: [give target -2 might min 1]}
  base: [Camp Cook]
opponent:
  pool: {energy: 1}
  hand: [Steady Hand]
battlefields:
  - {name: Bridge, opponent: [Trail Scout]}
goal: {controls: [Bridge]}
