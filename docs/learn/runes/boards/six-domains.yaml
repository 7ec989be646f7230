id: six-domains
title: Match the symbols
prompt: Each card shows the Power it needs under its Energy cost. Find the rune with the same shape.
moral: Energy came from any rune, and each Power from its own domain.
you:
  runes: [fury, calm, mind, body, chaos, order]
  hand: [Star Reader, Alley Trickster]
goal: {played: [Star Reader, Alley Trickster]}
mistakes:
  - move: Pay
    say: Star Reader takes Mind Power and Alley Trickster takes Chaos Power. Each also takes 1 Energy, so keep a ready rune for the second card.
