id: first-game-shield
title: Spot the softer target
prompt: Both defenders show 2 Might, and you have one attacker. Score a point.
moral: Reed Sentry would have defended with 3 Might. Read the keywords before you count.
you:
  base: [Cinder Hound]
battlefields:
  - {name: Bridge, opponent: [Reed Sentry]}
  - {name: Tower, opponent: [Trail Scout]}
goal: {points: 1}
mistakes:
  - move: Move to Bridge
    say: With Shield, Reed Sentry defends with 3 Might, enough to take Cinder Hound down with it.
