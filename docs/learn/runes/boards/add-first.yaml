id: add-first
title: One pool, two cards
prompt: Exhaust all three runes first and watch the pool fill. Then play both cards from it.
moral: Each payment took only its own cost from the pool. The rest waited there.
you:
  runes: [body, body, order]
  hand: [Trail Scout, Camp Cook]
goal: {played: [Trail Scout, Camp Cook]}
mistakes:
  - move: Recycle Body Rune
    say: Neither card asks for Power, and together they need the Energy of all three runes.
  - move: Recycle Order Rune
    say: Neither card asks for Power, and together they need the Energy of all three runes.
