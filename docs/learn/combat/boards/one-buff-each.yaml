id: combat-one-buff-each
title: One each
prompt: Trail Scout is already buffed, and Good Omen buffs a unit. Kill Stone Ogre.
moral: A second buff would have done nothing for Trail Scout. One on each unit made 6 Might.
you:
  pool: {energy: 1}
  hand:
    - {name: Good Omen, type: spell, energy: 1, domain: body, targets: [friendly unit], effects: [buff target]}
  base: [{card: Trail Scout, buffed: true}, Star Reader]
battlefields:
  - name: Old Bridge
    opponent: [{name: Stone Ogre, energy: 6, might: 6, domain: body}]
goal: {killed: [Stone Ogre]}
mistakes:
  - move: Move to Old Bridge
    say: You need 6 Might there. Good Omen must be played before the move, on a unit that has no buff yet.
  - move: Pay
    say: Trail Scout already has a buff, so it will not get another.
