id: combat-gone-and-back
title: Gone and back
prompt: Play Blink Step on Map Seller and pass priority. When you are asked where to play it, press Play to Old Bridge. Then pass again to draw.
moral: Old Bridge was empty for a moment, but there was a chain all along. It never stopped being yours.
you:
  pool: {energy: 2}
  hand: [Blink Step]
battlefields:
  - {name: Old Bridge, you: [Map Seller exhausted]}
goal: {played: [Blink Step], controls: [Old Bridge], hand: 1}
mistakes:
  - move: Play to base
    say: With no unit of yours at Old Bridge, you lose it as soon as the chain is empty.
