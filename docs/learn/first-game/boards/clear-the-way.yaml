id: first-game-clear-the-way
title: Clear the way
prompt: Two units guard the Bridge. Conquer it with one spell and one Trail Scout.
moral: The spell removed the big defender, and Trail Scout was a match for the small one.
you:
  pool: {energy: 3, power: [fury]}
  hand: [Falling Rock]
  base: [Trail Scout]
  deck: [Storm Titan, Quarry Brute]
battlefields:
  - {name: Bridge, opponent: [Gate Warden, Camp Cook]}
goal: {controls: [Bridge]}
mistakes:
  - move: Move to Bridge
    say: Falling Rock is an ordinary spell, so you cannot play it once the showdown has begun. Play it first.
  - move: Pay
    say: Trail Scout cannot beat Gate Warden. Aim the spell at the bigger threat.
