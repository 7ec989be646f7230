editions: {cr: "1.5", tr: "2026-10-09"}
title: Symbols
terms:
  Exhaust symbol:
    symbol: "[E]"
    means: >-
      A card turning sideways, which stands for the cost of exhausting the object that has the ability. Older
      material writes it as [T].
    rule: cr/135.2.e.2
    related: [Exhaust, Activated ability]
    forms: [exhaust symbol]
  Might symbol:
    symbol: "[M]"
    means: >-
      A sword and shield, which stands for Might. Older material writes it as [S].
    rule: cr/135.2.e.3
    related: [Might]
    forms: [Might symbol]
  Energy symbol:
    symbol: "[1]"
    means: >-
      A number in a cost or an Add ability stands for that much Energy, so [1] is 1 Energy.
    rule: cr/131.2.a
    related: [Energy, Energy cost]
  Any Power symbol:
    symbol: "[A]"
    means: >-
      A rainbow swirl, which stands for one Power of any domain. Any Power can pay it, and once added to your Rune
      Pool it can pay for any domain.
    rule: cr/135.2.e.5
    related: [Power, Domain, Own Power symbol]
  Own Power symbol:
    symbol: "[C]"
    means: >-
      The rules' shorthand for one Power of the card's own domain. On a card with several domains any of them will
      do, and on a card with none it means [A].
    rule: cr/135.2.e.6
    related: [Power, Domain, Any Power symbol]
  Keyword arrow symbol:
    symbol: "[>]"
    means: >-
      Ties the keyword before it to the ability or instruction after it. The keyword supplies that text's condition,
      trigger or permission.
    rule: cr/135.2.e.7
    related: [Keyword, Dependent keyword, Permissive keyword]
  Fury symbol:
    symbol: "[R]"
    means: >-
      A red circle with three points, the mark of the Fury domain. In a cost it stands for one Fury Power.
    rule: cr/134.2.a
    related: [Fury, Power]
  Calm symbol:
    symbol: "[G]"
    means: >-
      A green leaf, the mark of the Calm domain. In a cost it stands for one Calm Power.
    rule: cr/134.2.b
    related: [Calm, Power]
  Mind symbol:
    symbol: "[B]"
    means: >-
      A blue sun and moon, the mark of the Mind domain. In a cost it stands for one Mind Power.
    rule: cr/134.2.c
    related: [Mind, Power]
  Body symbol:
    symbol: "[O]"
    means: >-
      A blocky orange diamond, the mark of the Body domain. In a cost it stands for one Body Power.
    rule: cr/134.2.d
    related: [Body, Power]
  Chaos symbol:
    symbol: "[P]"
    means: >-
      A swirling purple hexagon, the mark of the Chaos domain. In a cost it stands for one Chaos Power.
    rule: cr/134.2.e
    related: [Chaos, Power]
  Order symbol:
    symbol: "[Y]"
    means: >-
      An angular yellow shape with wings, the mark of the Order domain. In a cost it stands for one Order Power.
    rule: cr/134.2.f
    related: [Order, Power]
