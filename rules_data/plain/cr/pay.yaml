editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Paying is how Energy and Power leave your Rune Pool to cover a cost. These rules say what counts as paying
  and what happens if you choose not to.
rules:
  "445.1":
    explains: "82bec113"
    plain: >-
      To pay a resource, take it out of your Rune Pool.
  "445.1.a":
    explains: "9700ae52"
    plain: >-
      The pay action works on Energy and Power.
  "445.1.b":
    explains: "8cd90ebc"
    plain: >-
      It takes at least 1 Energy, or at least one Power ([C] or [A]), to count as a resource you can remove
      from your Rune Pool. A cost of [0] gets paid without the pay action, and you cannot decline it.
    example: >-
      Discounts bring your spell's cost down to [0]. The cost counts as paid, but nothing left your Rune Pool,
      so you did not perform the pay action.
  "445.2":
    explains: "19c12ea2"
    plain: >-
      When you are told to pay a resource, you may remove it from your Rune Pool if it is there. If you choose
      not to, the instruction is negated.
  "445.2.a":
    explains: "bdadc92c"
    plain: >-
      If you choose not to pay resources that are part of the cost of a card or ability you are playing, the
      playing of it is undone.
  "445.2.b":
    explains: "4a065a39"
    plain: >-
      If you choose not to pay resources for any cost other than the cost of playing a card or ability, the
      effect tied to that cost does not happen.
    example: >-
      A resolving spell tells you to pay [2] to draw 1. You keep your Energy, so you do not draw.
  "445.2.c":
    explains: "cef791d7"
    plain: >-
      Whenever you are told to pay resources, you may activate Reaction abilities that add resources. They
      finalize and resolve at once, regardless of the usual restrictions.
    example: >-
      A spell asks you for [1] partway through resolving, and your Rune Pool is empty. You can exhaust a rune
      for the Energy right then and pay.
  "445.3":
    explains: "925977b4"
    plain: >-
      You cannot pay resources for no reason. Paying is a Limited Action ([cr/411.2]).
  "445.3.a":
    explains: "ee17719e"
    plain: >-
      You pay resources only when a game effect calls for them.
