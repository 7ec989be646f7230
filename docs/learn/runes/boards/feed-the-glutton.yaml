id: runes-feed-the-glutton
title: Feed the Glutton
prompt: Play Grave Glutton without losing Quarry Brute.
moral: Camp Cook paid the part of the cost that no rune could.
you:
  runes: [chaos, chaos, order, order]
  hand: [Grave Glutton, Camp Cook]
  base: [Quarry Brute]
goal: {played: [Grave Glutton], alive: [Quarry Brute]}
mistakes:
  - move: Pay
    say: Grave Glutton costs 3 Energy and one of your units on the board. Play Camp Cook first, and choose it to be killed.
