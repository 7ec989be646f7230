id: short-deck
title: A short Rune Deck
prompt: You are due two runes, and the Rune Deck holds one. Channel anyway.
moral: You channeled the one rune that was left, with no penalty.
start: {turn: 13, phase: channel}
you:
  runes: [fury, fury, fury, fury, fury, fury, calm, calm, calm, calm, calm]
  rune_deck: [calm]
goal: {runes: 12}
