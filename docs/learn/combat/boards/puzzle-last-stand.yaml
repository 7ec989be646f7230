id: combat-puzzle-last-stand
title: Last stand
prompt: Your opponent has 7 points and has scored Watchtower this turn. Now they are attacking Old Bridge. Do not lose the game.
moral: You could not win the combat, but you could empty the battlefield. Only one way of aiming the two spells wasted nothing.
start:
  turn: 12
  player: opponent
  moves: [Move Cinder Hound, Move Star Reader, Move Camp Cook, Move to Old Bridge, Pass Focus]
you:
  points: 6
  pool: {energy: 3}
  hand: [Fire Dart, Wither]
opponent:
  points: 7
  base: [Cinder Hound, Star Reader, Camp Cook]
battlefields:
  - {name: Old Bridge, you: [Trail Scout]}
  - {name: Watchtower, opponent: [Tidewatcher exhausted], scored: [opponent]}
goal: {opponent_below: 8}
mistakes:
  - move: Pass Focus
    say: An attacker was left standing. Count the damage that it takes to kill all three, and how much each spell can take off that number.
  - move: Pay
    say: With that target, part of one spell or the other will go to waste, and you have nothing to spare.
