id: combat-both-battlefields
title: The eighth point
prompt: You have 7 points. Move one unit to Old Bridge and Pass Focus, and see what you get. Then do the same with the other at Watchtower.
moral: The first conquer gave you a card in place of a point. After the second you had scored every battlefield, so it won the game.
start: {turn: 11}
you:
  points: 7
  base: [Trail Scout, Camp Cook]
  deck: [Quarry Brute, Gate Warden, Storm Titan]
battlefields:
  - {name: Old Bridge}
  - {name: Watchtower}
goal: {wins: true}
mistakes:
  - move: Move to Old Bridge
    say: You need to score both battlefields this turn, so send one unit to each.
  - move: Move to Watchtower
    say: You need to score both battlefields this turn, so send one unit to each.
