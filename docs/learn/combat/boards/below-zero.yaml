id: combat-below-zero
title: Below zero
prompt: You are attacking, and your opponent has just given your 1 Might Camp Cook -2 Might. Kill Ember Recruit.
moral: Camp Cook's -1 counted as 0, and Trail Scout dealt 4. On Camp Cook, half of the bonus would have gone to filling the hole.
start:
  moves: [Move Camp Cook, Move Trail Scout, Move to Old Bridge, Pass Focus, Play Wither, Choose Camp Cook, Pay, Pass priority, Pass priority]
you:
  pool: {energy: 1}
  hand: [Battle Cry]
  base: [Camp Cook, Trail Scout]
opponent:
  pool: {energy: 1}
  hand: [Wither]
battlefields:
  - {name: Old Bridge, opponent: [Ember Recruit]}
goal: {killed: [Ember Recruit]}
mistakes:
  - move: Pass Focus
    say: Your units had less than 4 Might between them. Camp Cook is really at -1, so +2 would bring it only to 1.
  - move: Pay
    say: That does not bring your side to 4. Camp Cook is really at -1, so +2 takes it only to 1.
