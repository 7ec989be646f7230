id: combat-before-it-heals
title: Before it heals
prompt: A spell dealt 2 damage to Quarry Brute earlier this turn. Kill both enemy units.
moral: You fought the wounded unit first. Any other combat would have healed it, even at another battlefield.
you:
  base: [Ember Recruit, Trail Scout]
battlefields:
  - {name: Old Bridge, opponent: [Camp Cook]}
  - {name: Watchtower, opponent: [{card: Quarry Brute, damage: 2}]}
goal: {killed: [Quarry Brute, Camp Cook]}
mistakes:
  - move: Move to Old Bridge
    say: A combat here heals Quarry Brute too, and then neither of your units can kill it alone.
  - move: Move to Watchtower
    say: Quarry Brute needs 3 more damage, and you need a unit left over for Camp Cook.
