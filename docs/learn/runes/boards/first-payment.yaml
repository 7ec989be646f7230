id: first-payment
title: Your first unit
prompt: Tap Cinder Hound to start playing it. Then tap a rune for Energy, or recycle one for Power.
moral: Two exhausted runes paid the 2 Energy, and a recycled Fury Rune paid the Power.
you:
  runes: [fury, fury, calm]
  hand: [Cinder Hound]
goal: {played: [Cinder Hound]}
