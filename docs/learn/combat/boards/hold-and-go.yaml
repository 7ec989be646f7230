id: combat-hold-and-go
title: Two points, one unit
prompt: Your Beginning Phase is starting, and you have 6 points. Ridge Prowler has Ganking, so it can move between battlefields. Win this turn.
moral: You had given up Old Bridge by the end, but you had scored it this turn, and that is all the Final Point asks.
start: {turn: 11, phase: beginning}
you:
  points: 6
battlefields:
  - {name: Old Bridge, you: [Ridge Prowler]}
  - {name: Watchtower, opponent: [Star Reader]}
goal: {wins: true}
mistakes:
  - move: End turn
    say: You could have won this turn. You have scored Old Bridge already, so you are free to leave it.
