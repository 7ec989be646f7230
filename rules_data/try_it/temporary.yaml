rule: cr/1.5/816.1.b
title: Gone before it scores
prompt: Press “Ready all cards”, then pass priority and watch Paper Dragon.
moral: Temporary killed Paper Dragon at the start of your Beginning Phase, before it could hold the Bridge.
start: {turn: 5, phase: awaken}
battlefields:
  - {name: Bridge, you: [Paper Dragon exhausted]}
goal: {killed: [Paper Dragon]}
