id: runes-which-to-keep
title: Which rune to keep
prompt: Play both cards by the end of your next turn. Your Rune Deck starts with Calm, then Calm.
moral: Either rune could pay for Free Lance, but only Calm Runes were on the way. You kept the Fury Rune for Ember Recruit.
start: {turn: 1}
you:
  runes: [fury, calm]
  rune_deck: [calm, calm, fury, fury, calm, fury, calm, fury, calm, fury]
  hand: [Free Lance, Ember Recruit]
turns: 3
goal: {played: [Free Lance, Ember Recruit]}
mistakes:
  - move: Recycle Fury Rune
    say: No other Fury Rune arrives in time. Keep this one until Ember Recruit, and exhaust it first.
  - move: Pay
    say: Exhaust every rune for each card. Recycle Calm for Free Lance, because Ember Recruit needs the only Fury Rune that you will have.
  - move: End turn
    say: Four runes in one turn cannot pay for both cards. Play one in each turn.
