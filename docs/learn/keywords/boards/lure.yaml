id: keywords-lure
title: The captain on the wall
prompt: Kill Wall Captain and control both battlefields.
moral: At the Ford, Wall Captain was the attacker, so its Shield was off and yours was on. Tank kept the damage away from Ridge Prowler, which then crossed with Ganking.
you:
  pool: {energy: 2, power: [calm]}
  hand: [Beckon]
  base:
    - {name: Great Pavise, type: gear, energy: 2, domain: order, equip: {energy: 1}, bonus: 1, grants: [tank]}
battlefields:
  - name: Ford
    scored: [you]
    you: [{card: Reed Sentry, buffed: true, exhausted: true}, Ridge Prowler]
  - name: Keep
    opponent: [{name: Wall Captain, energy: 5, might: 4, domain: order, keywords: [shield 2]}]
goal: {killed: [Wall Captain], controls: [Ford, Keep]}
mistakes:
  - {move: Move to Keep, say: Wall Captain has 6 Might while it defends. Make it fight somewhere else first.}
