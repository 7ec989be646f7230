id: recycle-one
title: Recycle a rune
prompt: Press Recycle under the Calm Rune, and watch the number on the Rune Deck.
moral: The rune left your base and now lies at the bottom of the Rune Deck.
you:
  runes: [fury, calm, fury exhausted]
goal: {pool: {power: [calm]}}
