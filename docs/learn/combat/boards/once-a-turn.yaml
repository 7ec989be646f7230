id: combat-once-a-turn
title: Once a turn
prompt: You held Old Bridge this turn and then moved your unit off it. Get one more point.
moral: Old Bridge had already given you its point for this turn. Watchtower had not.
start: {turn: 7, moves: [Move Camp Cook, Move to base]}
you:
  points: 3
  base: [Cinder Hound]
battlefields:
  - {name: Old Bridge, you: [Camp Cook], scored: [you]}
  - {name: Watchtower, opponent: [Star Reader]}
goal: {points: 4}
mistakes:
  - move: Move to Old Bridge
    say: You can take control of Old Bridge again, but you have already scored it this turn, so that is no conquer.
