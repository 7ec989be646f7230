id: chain-puzzle-slippery
title: A slippery customer
prompt: Kill Ember Recruit. Your opponent holds Fall Back and can pay for it.
moral: You kept Parting Shot until Fall Back was on the chain, so it landed before the Recruit could leave.
you:
  pool: {energy: 5, power: [fury]}
  hand:
    - {name: Parting Shot, type: spell, energy: 1, domain: fury, keywords: [reaction], targets: [unit at a battlefield], effects: [deal 2 to target]}
    - Wither
    - Falling Rock
opponent:
  pool: {energy: 1}
  hand: [Fall Back]
battlefields:
  - {name: Bridge, opponent: [Ember Recruit]}
goal: {killed: [Ember Recruit]}
