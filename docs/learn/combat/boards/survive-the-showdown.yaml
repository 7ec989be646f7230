id: combat-survive-the-showdown
title: Still standing
prompt: Conquer Old Bridge without losing a unit. Your opponent can play Fire Dart, which deals 2 damage to a unit at a battlefield.
moral: Cinder Hound was still there when the showdown closed, so you conquered. With no combat, nothing healed it.
you:
  base: [Ash Raider, Cinder Hound]
opponent:
  pool: {energy: 2}
  hand: [Fire Dart]
battlefields:
  - {name: Old Bridge}
goal: {controls: [Old Bridge], alive: [Ash Raider, Cinder Hound]}
mistakes:
  - move: Move to Old Bridge
    say: Nobody attacks an empty battlefield, so Assault is off. Ash Raider has 2 Might there, and Fire Dart kills it.
