id: add-while-paying
title: In the middle of a play
prompt: You have begun to play Quarry Brute with an empty pool. Use your runes now, and watch the cost fill.
moral: You added all of it during the Pay Costs step.
start: {moves: [Play Quarry Brute]}
you:
  runes: [body, body, order, order]
  hand: [Quarry Brute]
goal: {played: [Quarry Brute]}
mistakes:
  - move: Pay
    say: Quarry Brute needs the Energy of all four runes, and then one Body Rune recycled.
