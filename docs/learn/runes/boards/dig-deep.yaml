id: runes-dig-deep
title: Dig deep
prompt: Play Cinder Hound this turn. Your Rune Deck starts with Calm, then Fury.
moral: Rune Spring and Deep Roots each channeled one rune. The Fury Rune arrived exhausted, which is no obstacle to recycling it.
you:
  runes: [calm, calm, calm]
  rune_deck: [calm, fury, fury, calm, fury, fury, calm, fury, fury]
  hand: [Deep Roots, Cinder Hound]
  base: [Trail Scout]
battlefields:
  - {name: Rune Spring, abilities: [{when: you conquer, effects: [channel 1 exhausted]}]}
goal: {played: [Cinder Hound]}
mistakes:
  - move: Pay
    say: Cinder Hound needs Fury Power and the Energy of two runes. The first Fury Rune is two cards down.
  - move: End turn
    say: You can reach that Fury Rune without a Channel Phase.
