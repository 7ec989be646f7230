id: first-game-keep-a-rune
title: One rune, two uses
prompt: Gate Warden is ready to attack next turn. Keep the Bridge until that turn is over.
moral: The rune that you left ready paid for Battle Cry on their turn. Its +2 Might did more than Camp Cook's 1.
you:
  runes: [body]
  hand: [Camp Cook, Battle Cry]
opponent:
  base: [Gate Warden]
battlefields:
  - {name: Bridge, you: [{card: Cinder Hound, exhausted: true}]}
goal: {controls: [Bridge], reach: {turn: 4, phase: ending}}
mistakes:
  - move: Pay
    say: You have only one rune, and it does the most good during their attack.
  - move: Pass Focus
    say: Gate Warden wins at 4 against 3. Play Battle Cry first.
