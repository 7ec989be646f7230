rule: cr/1.5/471.2
title: Stay and score
prompt: Press “Ready all cards”, then “Hold 1 battlefield”.
moral: You still controlled the Bridge in your Beginning Phase, so you held it and gained a point.
start: {turn: 5, phase: awaken}
you: {points: 1}
battlefields:
  - {name: Bridge, you: [Trail Scout exhausted]}
goal: {points: 2}
