id: first-game-reinforce
title: Send help
prompt: Play Quarry Brute where it will protect the Bridge. Then end your turn and step through your opponent's. If they attack, press Pass Focus.
moral: Quarry Brute entered at the Bridge because you controlled it. It was exhausted, and it guarded the place all the same.
you:
  pool: {energy: 4, power: [body]}
  hand: [Quarry Brute]
opponent:
  base: [Tidewatcher]
battlefields:
  - {name: Bridge, you: [{card: Camp Cook, exhausted: true}]}
  - {name: Tower}
goal: {played: [Quarry Brute], controls: [Bridge], reach: {turn: 4, phase: ending}}
mistakes:
  - move: Play to Tower
    say: You do not control the Tower. A unit enters at your base or at a battlefield that is already yours.
  - move: Pay
    say: In your base, Quarry Brute is exhausted and cannot reach the Bridge in time. Play it straight there.
