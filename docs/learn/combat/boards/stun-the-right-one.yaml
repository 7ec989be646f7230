id: combat-stun-the-right-one
title: Tired or stunned
prompt: Daze stuns a unit. Conquer Old Bridge without losing either of your units.
moral: Exhausted, Ember Recruit would have dealt 4. Stunned, it dealt nothing, but you still needed 4 damage to kill it.
you:
  pool: {energy: 2}
  hand: [Daze]
  base: [Tidewatcher, Trail Scout]
battlefields:
  - {name: Old Bridge, opponent: [Ember Recruit exhausted, Camp Cook]}
goal: {controls: [Old Bridge], alive: [Tidewatcher, Trail Scout]}
mistakes:
  - move: Move to Old Bridge
    say: You need 5 Might there, stun or no stun. You also need to stun Ember Recruit, which hits for 4 even while exhausted.
  - move: Pass Focus
    say: Ember Recruit was not stunned, so it dealt its full 4. Being exhausted does not stop that.
  - move: Pay
    say: Ember Recruit is the danger. Being exhausted does not stop it from dealing 4.
