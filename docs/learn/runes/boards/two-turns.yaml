id: runes-two-turns
title: Two turns, three cards
prompt: Play all three cards by the end of your next turn. Your Rune Deck starts with Fury, then Fury.
moral: Iron Lantern entered ready and repaid its cost at once. Next turn it made up for the Fury Rune that you recycled, and the Body Rune was still there.
start: {turn: 1}
you:
  runes: [body, fury]
  rune_deck: [fury, fury, body, body, fury, body, fury, body, fury, body]
  hand: [Iron Lantern, Free Lance, Quarry Brute]
turns: 3
goal: {played: [Iron Lantern, Free Lance, Quarry Brute]}
mistakes:
  - move: Pay
    say: Check that this leaves you 4 Energy and a Body Rune for Quarry Brute next turn.
  - move: Recycle Body Rune
    say: No other Body Rune arrives in time, and you need its Energy in both turns.
  - move: End turn
    say: Quarry Brute will take everything that you have next turn. The other two cards cannot wait.
