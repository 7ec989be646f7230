id: one-rune-twice
title: Two runes, three resources
prompt: Tidewatcher costs 2 Energy and 1 Calm Power, and you have only two runes.
moral: The Calm Rune gave Energy when you exhausted it, and then Power when you recycled it.
you:
  runes: [calm, fury]
  hand: [Tidewatcher]
goal: {played: [Tidewatcher]}
mistakes:
  - move: Recycle Calm Rune
    say: The Calm Rune left before it gave its Energy. Exhaust it first, then recycle it.
  - move: Recycle Fury Rune
    say: Fury Power cannot pay a Calm symbol, and you need the Energy of both runes.
  - move: Pay
    say: Exhaust both runes, then recycle the Calm Rune that you have just exhausted.
