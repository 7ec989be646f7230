id: channel-exhausted
title: Channeled exhausted
prompt: Tap Deep Roots, exhaust a rune for its cost and pay. Then pass priority so that it resolves.
moral: The new rune arrived sideways. It readies with the others in your next Awaken Phase.
you:
  runes: [calm, calm]
  hand: [Deep Roots]
goal: {played: [Deep Roots], runes: 3}
