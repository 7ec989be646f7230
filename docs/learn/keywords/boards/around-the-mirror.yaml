id: keywords-around-the-mirror
title: Around the mirror
prompt: Mirror Novice has Deflect, and you have only 1 Power. Kill both enemy units.
moral: Hailstorm chose a battlefield, so Deflect asked nothing of it. Twin Sparks chose Mirror Novice once, for 1 Power.
you:
  pool: {energy: 4, power: [body]}
  hand: [Twin Sparks, Hailstorm]
battlefields:
  - name: Bridge
    opponent:
      - {name: Mirror Novice, energy: 2, might: 2, domain: calm, keywords: [deflect]}
      - Trail Scout
goal: {killed: [Mirror Novice, Trail Scout]}
mistakes:
  - {move: Pay, say: "Each unit needs 2 damage, and Hailstorm deals it only 1. You can afford to choose Mirror Novice just once, so send one spark at each."}
