id: first-game-assign
title: Make it count
prompt: Ember Recruit will not survive this attack, but it has 4 damage to give. Take two enemies down with it.
moral: Three damage killed Tidewatcher, and the last one killed Camp Cook. Gate Warden keeps the Bridge.
you:
  base: [Ember Recruit]
battlefields:
  - {name: Bridge, opponent: [Gate Warden, Tidewatcher, Camp Cook]}
goal: {killed: [Tidewatcher, Camp Cook]}
mistakes:
  - move: Assign damage to Gate Warden
    say: Gate Warden soaks up all the damage that you have left. Start with the smaller units.
