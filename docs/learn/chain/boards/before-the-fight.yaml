id: chain-before-the-fight
title: Orders from the top
prompt: Take the Bridge, with some help from your Legend.
moral: You used the ability before the showdown, while you still could. Its bonus lasted into the fight.
you:
  pool: {energy: 1}
  legend: {name: The Old Marshal, type: legend, domain: order, abilities: [{cost: {energy: 1, exhaust: true}, targets: [friendly unit], effects: [give target +1 might]}]}
  base: [Cinder Hound]
battlefields:
  - {name: Bridge, opponent: [Tidewatcher]}
goal: {controls: [Bridge]}
mistakes:
  - {move: Move to Bridge, say: "The showdown has begun, and your Legend's ability has neither Action nor Reaction."}
  - {move: Use The Old Marshal, say: "This ability needs a ready Legend, an empty chain and no showdown."}
