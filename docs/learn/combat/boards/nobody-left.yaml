id: combat-nobody-left
title: Nobody left
prompt: Your opponent has 7 points, and holding Old Bridge would give them the eighth. Get through the Beginning Phase of their next turn.
moral: The trade earned you no point, but it left Old Bridge uncontrolled. Your opponent had nothing to hold.
start: {turn: 9}
you:
  points: 4
  base: [Cinder Hound]
opponent:
  points: 7
battlefields:
  - {name: Old Bridge, opponent: [Tidewatcher]}
  - {name: Watchtower}
goal: {opponent_below: 8, reach: {turn: 10, phase: channel}}
mistakes:
  - move: Move to Watchtower
    say: That is a point for you, but your opponent still holds Old Bridge and wins.
  - move: End turn
    say: Your opponent still controls Old Bridge. You do not have to survive a combat to change that.
