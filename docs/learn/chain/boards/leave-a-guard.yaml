id: chain-leave-a-guard
title: Changing the guard
prompt: Control both battlefields. Ridge Prowler has Ganking, so it can move straight from one to the other.
moral: Camp Cook reached the Bridge while it was still yours, and kept it when the Prowler left.
you:
  pool: {energy: 1}
  hand: [Camp Cook]
battlefields:
  - {name: Bridge, you: [Ridge Prowler]}
  - {name: Tower}
goal: {controls: [Bridge, Tower]}
mistakes:
  - {move: Move to Tower, say: "The cleanup after that move took the empty Bridge from you. You can no longer play a unit there."}
  - {move: Pay, say: "Camp Cook enters exhausted, so it cannot walk to the Bridge from your base this turn."}
