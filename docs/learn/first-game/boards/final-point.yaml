id: first-game-final-point
title: Seven is not eight
prompt: Move Trail Scout to the Bridge and Pass Focus. Look at your points and your hand. Then take the Tower with Camp Cook.
moral: The first conquer drew a card. The second won, because by then you had scored both battlefields this turn.
start: {turn: 11}
you:
  points: 7
  base: [Trail Scout, Camp Cook]
  deck: [Storm Titan, Quarry Brute]
battlefields: [{name: Bridge}, {name: Tower}]
goal: {wins: true}
mistakes:
  - move: Move to Bridge
    say: You need a unit for each battlefield. Send them separately.
  - move: Move to Tower
    say: You need a unit for each battlefield. Send them separately.
