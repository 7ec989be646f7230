id: first-game-puzzle-brink
title: On the brink
prompt: Survive until your opponent's Main Phase.
moral: The spell emptied one battlefield and an even fight emptied the other. You scored nothing, and neither did they.
start: {turn: 11}
you:
  points: 4
  pool: {energy: 3, power: [fury]}
  hand: [Falling Rock, Battle Cry]
  base: [Ash Raider]
  deck: [Storm Titan, Quarry Brute]
opponent: {points: 7}
battlefields:
  - {name: Bridge, opponent: [Gate Warden]}
  - {name: Tower, opponent: [Reed Sentry]}
goal: {opponent_below: 8, reach: {turn: 12, phase: main}}
mistakes:
  - move: Pay
    say: One hold is all that they need. Can you still empty both battlefields?
  - move: Move to Bridge
    say: You must empty both battlefields. Which defender can Ash Raider kill without help?
  - move: End turn
    say: They still control a battlefield, and holding it wins.
