id: keywords-two-roads
title: Two ways across
prompt: Ridge Prowler has Ganking, and Swift March is an Action that moves a friendly unit. Conquer the Bridge.
moral: Ridge Prowler walked across with Ganking. Cinder Hound needed neither Ganking nor to be ready, because a spell moved it.
you:
  pool: {energy: 1}
  hand:
    - {name: Swift March, type: spell, energy: 1, domain: body, keywords: [action], targets: [friendly unit], effects: [move target]}
battlefields:
  - {name: Tower, you: [Ridge Prowler, Cinder Hound exhausted], scored: [you]}
  - {name: Bridge, opponent: [Quarry Brute]}
goal: {controls: [Bridge]}
mistakes:
  - {move: Pay, say: "You need both units in one combat, and nobody can walk into a showdown. Walk first, then bring the other unit with the spell."}
