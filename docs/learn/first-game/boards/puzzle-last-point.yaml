id: first-game-puzzle-last-point
title: The last point
prompt: Win this turn.
moral: At 7 you needed both battlefields, and so two attackers. Accelerate supplied the second, and your Legend tipped the fight against Shield.
start: {turn: 13}
you:
  points: 7
  pool: {energy: 5, power: [fury]}
  legend: The Forge Queen
  champion: Brannoch, Smith
  hand: [Spark Rider]
  base: [Cinder Hound]
  deck: [Storm Titan, Storm Titan]
opponent: {points: 7}
battlefields:
  - {name: Bridge, opponent: [Reed Sentry]}
  - {name: Tower, opponent: [Trail Scout]}
goal: {wins: true}
mistakes:
  - move: Pay
    say: You must win two fights this turn. Will you have a ready unit that is big enough for each?
  - move: Move to Bridge
    say: Count again, with Shield. And remember that the Tower needs an attacker too.
