id: runes-keep-the-change
title: Keep the change
prompt: Camp Cook, which costs 1 Energy, is on top of your Main Deck. Draw it with Deep Study and play it this turn.
moral: You exhausted both runes before recycling them. The spare Energy waited in your pool while the spell resolved, and paid for Camp Cook.
you:
  runes: [mind, mind]
  hand:
    - {name: Deep Study, type: spell, energy: 1, power: [mind, mind], effects: [draw 1]}
  deck: [Camp Cook, Trail Scout]
goal: {played: [Camp Cook]}
mistakes:
  - move: Recycle Mind Rune
    say: That rune left with its Energy unused. Exhaust both runes before you recycle either.
  - move: Pay
    say: Deep Study takes both runes off the board. Exhaust both first, so that 1 Energy is left for Camp Cook.
