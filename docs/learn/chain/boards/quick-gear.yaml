id: chain-quick-gear
title: The right tool
prompt: Falling Rock is about to deal 4 to your Cinder Hound. Keep the Hound alive.
moral: Only Ward Charm has Reaction. Its cost does not exhaust it, so you could use it twice.
start: {turn: 4, player: opponent, moves: [Play Falling Rock, Choose Cinder Hound, Pay, Pass priority]}
you:
  pool: {energy: 2}
  base:
    - {name: Whetstone, type: gear, energy: 2, domain: body, abilities: [{cost: {energy: 1, exhaust: true}, targets: [friendly unit], effects: [give target +2 might]}]}
    - {name: Ward Charm, type: gear, energy: 3, domain: calm, abilities: [{cost: {energy: 1}, timing: reaction, targets: [friendly unit], effects: [give target +1 might]}]}
opponent:
  pool: {energy: 3, power: [fury]}
  hand: [Falling Rock]
battlefields:
  - {name: Bridge, you: [Cinder Hound]}
goal: {alive: [Cinder Hound]}
mistakes:
  - {move: Use Whetstone, say: "Being on the board already does not make it any faster."}
  - {move: Pass priority, say: "The Hound needs 5 Might before Falling Rock resolves. Read Ward Charm's cost again."}
