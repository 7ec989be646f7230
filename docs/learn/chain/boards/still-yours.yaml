id: chain-still-yours
title: Empty, but still yours
prompt: Rockslide will deal 3 to every unit at the Bridge. Keep control of it. Quick Squire is a unit with Reaction.
moral: Bell Ringer's Deathknell kept a chain alive, so the empty Bridge was still yours to play a unit to.
start: {turn: 4, player: opponent, moves: [Play Rockslide, Choose Bridge, Pay, Pass priority]}
you:
  pool: {energy: 3}
  hand: [Quick Squire]
opponent:
  pool: {energy: 5}
  hand:
    - {name: Rockslide, type: spell, energy: 5, domain: fury, targets: [battlefield], effects: [deal 3 to all units there]}
battlefields:
  - {name: Bridge, you: [Bell Ringer]}
goal: {controls: [Bridge]}
mistakes:
  - {move: Pay, say: "The Squire must arrive at the Bridge, and only after the rocks have fallen."}
  - {move: Pass priority, say: "You need a living unit at the Bridge by the time the chain is empty."}
