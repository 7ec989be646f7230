id: first-game-keep-the-cheap
title: Keep what you can use
prompt: Take a mulligan that lets you play two units on your first turn. To pay for each, tap a rune and press Pay.
moral: You kept the cheap unit and swapped dear ones. That is the right plan for most opening hands.
start: {phase: setup}
you:
  rune_deck: [body, body, body, body, body, body, body, body, body, body, body, body]
  deck:
    - Camp Cook
    - {name: Stable Hand, energy: 1, might: 1, domain: body}
    - Gate Warden
    - Quarry Brute
    - Storm Titan
    - Ember Recruit
    - Quarry Brute
    - Storm Titan
goal: {played: [Camp Cook, Stable Hand]}
mistakes:
  - move: Keep this hand
    say: Only one of these cards is cheap enough. Swap some of the others.
  - move: Set aside Camp Cook
    say: That is the one card here that you can afford.
