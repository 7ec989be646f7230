id: going-second
title: Going second
prompt: This is turn 2 of the game, and your first. Ember Recruit needs 3 Energy and 1 Fury Power.
moral: The third rune made it possible. With two, you would have been 1 Energy short.
start: {turn: 2, phase: channel}
you:
  rune_deck: [fury, calm, fury, calm, fury, calm, fury, calm, fury, calm, fury, calm]
  hand: [Ember Recruit]
  deck: [Storm Titan, Tidewatcher]
opponent:
  runes: [mind, order]
goal: {played: [Ember Recruit]}
mistakes:
  - move: Recycle Fury Rune
    say: You need the Energy of all three runes. Exhaust a Fury Rune before you recycle it.
  - move: Recycle Calm Rune
    say: Calm Power cannot pay a Fury symbol, and you need this rune for Energy.
  - move: Pay
    say: Exhaust all three runes, then recycle one of the Fury Runes.
