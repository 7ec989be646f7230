id: keywords-temporary
title: Paper does not last
prompt: You have 6 points, and Paper Dragon has Temporary. Win by the end of your next turn.
moral: Paper Dragon died before scoring, but Camp Cook was there to hold for the last point.
turns: 3
you:
  points: 6
  pool: {energy: 1}
  hand: [Camp Cook]
  base: [Paper Dragon]
battlefields:
  - {name: Bridge, opponent: [Ember Recruit]}
  - {name: Meadow}
goal: {wins: true}
mistakes:
  - {move: Pay, say: "In your base, Camp Cook holds nothing. Conquer first, and then play it to that battlefield."}
  - {move: End turn, say: Paper Dragon will die before you score. Another unit has to be at a battlefield to hold it.}
