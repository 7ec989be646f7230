id: chain-trigger-order
title: Duck first
prompt: Both of your units triggered as they attacked. Take the Bridge and keep Proud Duelist alive.
moral: The Duelist's ability went on last, so it resolved first. The blast found it at 4 Might.
start: {moves: [Move Keg Runner, Move Proud Duelist, Move to Bridge]}
you:
  base:
    - {name: Proud Duelist, energy: 3, might: 2, domain: body, abilities: [{when: attacks, effects: [give me +2 might]}]}
    - {name: Keg Runner, energy: 4, might: 3, domain: fury, abilities: [{when: attacks, effects: [deal 2 to all units here]}]}
battlefields:
  - {name: Bridge, opponent: [Trail Scout, Star Reader]}
goal: {controls: [Bridge], alive: [Proud Duelist]}
mistakes:
  - {move: Put Proud Duelist's ability on the chain, say: "What goes on first resolves last. The blast will kill the Duelist before it grows."}
