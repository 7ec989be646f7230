id: first-game-ganking
title: Across the middle
prompt: Finish with both battlefields under your control. Read the cards to see who can make the trip.
moral: Ridge Prowler has Ganking, so it crossed in one move. Trail Scout stayed to keep the Bridge.
battlefields:
  - {name: Bridge, you: [Trail Scout, Ridge Prowler]}
  - {name: Tower}
goal: {controls: [Bridge, Tower]}
mistakes:
  - move: Move to Tower
    say: Only a unit with Ganking can cross between battlefields. Send Ridge Prowler alone.
