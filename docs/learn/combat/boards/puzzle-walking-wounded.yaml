id: combat-puzzle-walking-wounded
title: Walking wounded
prompt: Conquer Watchtower this turn without losing Quarry Brute.
moral: Camp Cook's hopeless attack ended in a Combat Cleanup, which healed Quarry Brute in your base. At full health it won alone.
you:
  base: [{card: Quarry Brute, damage: 3}, Camp Cook]
battlefields:
  - {name: Watchtower, opponent: [Ember Recruit]}
goal: {controls: [Watchtower], alive: [Quarry Brute]}
mistakes:
  - move: Move to Watchtower
    say: Ember Recruit's 4 damage kills a wounded Quarry Brute, and your opponent chooses where it goes.
