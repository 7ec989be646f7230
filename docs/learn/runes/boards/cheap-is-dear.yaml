id: runes-cheap-is-dear
title: The cheap spell
prompt: Kill Trail Scout, and play Cliff Giant by the end of your next turn. Your Rune Deck starts with Calm, then Calm.
moral: Fire Dart took more Energy but no Power. All three runes stayed, and two more made the five for Cliff Giant.
you:
  runes: [fury, fury, fury]
  rune_deck: [calm, calm, calm, fury, calm, fury, calm, calm, fury]
  hand:
    - Fire Dart
    - {name: Hot Coal, type: spell, energy: 1, power: [fury], targets: [unit at a battlefield], effects: [deal 2 to target]}
    - {name: Cliff Giant, energy: 5, might: 6, domain: calm}
battlefields:
  - {name: Bridge, opponent: [Trail Scout]}
turns: 3
goal: {killed: [Trail Scout], played: [Cliff Giant]}
mistakes:
  - move: Recycle Fury Rune
    say: Cliff Giant needs the Energy of five runes, so none can leave before it has given that Energy.
  - move: Pay
    say: Cliff Giant needs the Energy of five runes next turn. So deal with Trail Scout this turn, and without Power.
  - move: End turn
    say: Next turn Cliff Giant takes all of your Energy, so Trail Scout has to die in this one.
