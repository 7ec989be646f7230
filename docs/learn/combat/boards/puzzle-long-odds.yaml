id: combat-puzzle-long-odds
title: Long odds
prompt: You have 7 points, and you know that the top card of your Main Deck is Daze, a 2 Energy Action that stuns a unit. Win this turn.
moral: The conquer that gave no point drew the card you needed. It was no combat, so Quarry Brute kept its damage.
start: {turn: 11}
you:
  points: 7
  pool: {energy: 2}
  base: [Camp Cook, Trail Scout, Star Reader]
  deck: [Daze, Gate Warden, Storm Titan]
battlefields:
  - {name: Old Bridge}
  - {name: Watchtower, opponent: [{card: Quarry Brute, damage: 1}]}
goal: {wins: true}
mistakes:
  - move: Move to Watchtower
    say: You need to kill Quarry Brute, have a unit survive it, and score Old Bridge as well.
  - move: Move to Old Bridge
    say: Count what you will need at Watchtower afterward.
