id: first-game-spread-out
title: Two for two
prompt: Move Trail Scout to the Bridge and Pass Focus. Then move Camp Cook to the Tower and Pass Focus again.
moral: The smallest unit conquers an empty battlefield as well as the biggest.
you:
  base: [Trail Scout, Camp Cook]
battlefields: [{name: Bridge}, {name: Tower}]
goal: {points: 2}
mistakes:
  - move: Move to Bridge
    say: Two units at one battlefield score only once. Split them up.
  - move: Move to Tower
    say: Two units at one battlefield score only once. Split them up.
