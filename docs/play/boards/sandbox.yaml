title: Untitled position
mode: sandbox
you:
  runes: [fury, fury, body, body]
  hand: [Fire Dart, Battle Cry]
  base: [{card: Ash Raider}, {card: Trail Scout}]
opponent:
  runes: [calm, calm, order]
  hand: [Steady Hand]
battlefields:
  - {name: Old Bridge, controller: opponent, opponent: [{card: Reed Sentry}]}
  - {name: Watchtower}
