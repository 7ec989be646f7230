id: one-rune-twice
title: Two runes, three resources
prompt: Tidewatcher costs 2 Energy and 1 Calm Power, and you have only two runes.
moral: The Calm Rune gave Energy when you exhausted it, and then Power when you recycled it.
you:
  runes: [calm, fury]
  hand: [Tidewatcher]
goal: {played: [Tidewatcher]}
