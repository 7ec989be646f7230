id: keywords-two-points
title: Two points short
prompt: You have 6 points. Win this turn.
moral: Accelerate gave you a second attacker, playing it switched on Legion, and Ambush brought Bramble Lynx into the harder fight.
you:
  points: 6
  pool: {energy: 6, power: [fury]}
  hand:
    - Spark Rider
    - {name: Bramble Lynx, energy: 4, might: 4, domain: body, keywords: [ambush], passives: [{cost_of: me, energy: -2, if: legion}]}
  base: [Ash Raider]
battlefields:
  - {name: Bridge, opponent: [Quarry Brute]}
  - {name: Tower, opponent: [Trail Scout]}
goal: {wins: true}
mistakes:
  - {move: Pay, say: "You need two ready units for two battlefields, and Bramble Lynx at the Bridge. That is affordable only with its Legion discount."}
