id: first-game-leave-a-guard
title: Leave a guard
prompt: Finish with both battlefields under your control. The order matters.
moral: Camp Cook could enter at the Bridge only while it was yours. With a guard in place, Ridge Prowler was free to go.
you:
  pool: {energy: 1}
  hand: [Camp Cook]
battlefields:
  - {name: Bridge, you: [Ridge Prowler], scored: [you]}
  - {name: Tower}
goal: {controls: [Bridge, Tower]}
mistakes:
  - move: Move to Tower
    say: Your last unit left the Bridge, so it is no longer yours and you cannot play a unit there. Post a guard first.
  - move: Pay
    say: In your base, Camp Cook is exhausted and guards nothing. Play it to the Bridge.
