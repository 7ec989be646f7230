id: keywords-muster
title: Who goes first?
prompt: Both of your units have a Legion ability. Play them both, and kill Trail Scout.
moral: Gear is a card too. Iron Lantern switched on both Legion abilities, and then paid back its cost.
you:
  pool: {energy: 4}
  hand:
    - name: Rally Slinger
      energy: 2
      might: 2
      domain: fury
      abilities: [{when: played, if: legion, targets: [enemy unit], effects: [deal 2 to target]}]
    - Late Volunteer
    - Iron Lantern
battlefields:
  - {name: Bridge, opponent: [Trail Scout]}
goal: {played: [Rally Slinger, Late Volunteer], killed: [Trail Scout]}
mistakes:
  - {move: Pay, say: "The first card of your turn gets nothing from Legion. Lead with the one that does not need it."}
