id: runes-market-day
title: Market day
prompt: Late Volunteer is on top of your Main Deck. It costs 4 Energy, or 2 if you have played another card this turn. Play it this turn.
moral: You exhausted both Fury Runes before recycling them. The spare Energy lasted through the spell and the showdown, and the spell switched on the discount.
you:
  runes: [fury, fury, body]
  hand:
    - {name: Searing Bolt, type: spell, energy: 1, power: [fury, fury], targets: [unit at a battlefield], effects: [deal 4 to target]}
  base: [Trail Scout]
  deck: [Late Volunteer, Camp Cook]
battlefields:
  - {name: Night Market, opponent: [Ember Recruit], abilities: [{when: you conquer, effects: [draw 1]}]}
goal: {played: [Late Volunteer]}
mistakes:
  - move: Recycle Fury Rune
    say: You will need the Energy of all three runes this turn.
  - move: Pay
    say: Count the Energy for both cards before any rune leaves the board, and check what Searing Bolt is aimed at.
  - move: Move to Night Market
    say: Trail Scout cannot beat Ember Recruit, and Searing Bolt cannot be played during a combat.
