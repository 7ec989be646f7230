id: first-game-spell-move
title: A push from behind
prompt: Trail Scout is exhausted and has no Ganking. Take the Tower with it anyway.
moral: That was not a Standard Move, so it needed neither Ganking nor a ready unit. It opened a showdown all the same.
you:
  pool: {energy: 1}
  hand:
    - {name: Tailwind, type: spell, energy: 1, domain: chaos, targets: [friendly unit], effects: [move target]}
battlefields:
  - {name: Bridge, you: [{card: Trail Scout, exhausted: true}]}
  - {name: Tower}
goal: {controls: [Tower]}
mistakes:
  - move: Move Trail Scout
    say: An exhausted unit cannot make a Standard Move. Let the spell move it.
