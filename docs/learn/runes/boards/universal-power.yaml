id: universal-power
title: Borrow a domain
prompt: Gate Warden needs 2 Order Power, and you have one Order Rune. Tap Glass Prism to exhaust it.
moral: Universal Power stood in for the second Order Power.
you:
  runes: [order, body]
  hand: [Gate Warden]
  base: [Glass Prism]
goal: {played: [Gate Warden]}
