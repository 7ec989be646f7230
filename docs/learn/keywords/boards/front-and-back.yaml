id: keywords-front-and-back
title: Front rank, back rank
prompt: Kill both Oak Bulwark, which has Tank, and Hedge Mender, which has Backline.
moral: Tank drew all of your combat damage, but neither keyword had any say over the spell.
you:
  pool: {energy: 2}
  hand: [Fire Dart]
  base: [Ember Recruit]
battlefields:
  - name: Bridge
    opponent:
      - Oak Bulwark
      - Tidewatcher
      - {name: Hedge Mender, energy: 2, might: 2, domain: calm, keywords: [backline]}
goal: {killed: [Oak Bulwark, Hedge Mender]}
mistakes:
  - {move: Pay, say: "Combat damage reaches Hedge Mender only after both of the others have lethal damage. Fire Dart can go straight for it."}
  - {move: Assign damage to Tidewatcher, say: Oak Bulwark has Tank. It needs lethal damage before any other unit gets some.}
  - {move: Assign damage to Hedge Mender, say: Hedge Mender has Backline. Every other unit needs lethal damage first.}
