editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Inactive text is still on the card but does nothing for now. You meet it most often on attached cards and in
  abilities with a dependent keyword.
rules:
  "721":
    explains: "ffac7ba3"
    plain: >-
      Card text is called inactive while the game is ignoring it or otherwise treating it as not applying.
  "721.1":
    explains: "5cf2408e"
    plain: >-
      No part of inactive text is applied while it stays inactive.
  "721.2":
    explains: "5607ee82"
    plain: >-
      An inactive ability cannot trigger, apply or be activated, and an inactive instruction is not carried
      out.
  "722":
    explains: "ac0129d5"
    plain: >-
      Text does not disappear from a card by being inactive.
  "722.1":
    explains: "46d314db"
    plain: >-
      A keyword in inactive text still counts when an effect refers to it or checks whether the card has it.
  "722.2":
    explains: "f43b1f56"
    plain: >-
      An effect that reads a card's text to decide whether it can be a target may read inactive text too.
    example: >-
      Iron Lantern has Deflect in its rules text and is attached, so nobody pays extra to choose it. A spell
      that can target only a gear with Deflect can still target it.
  "723":
    explains: "e1876adc"
    plain: >-
      A card's rules text is active unless something makes it inactive.
  "724":
    explains: "bc2f3109"
    plain: >-
      A card's Effect Text works only while that card is attached. The rest of the time it is inactive.
  "725":
    explains: "8f45c438"
    plain: >-
      In a few special cases, part of a card's inactive text stops being inactive. They involve attaching,
      detaching, Weaponmaster and dependent keywords.
  "725.1":
    explains: "50048ef6"
    plain: >-
      An attached card's text can still work as the card attaches, if it is a passive or replacement ability
      that applies during attaching, or an ability that triggers on attaching.
    example: >-
      Iron Lantern's rules text has you draw 1 when it is attached to a unit. That ability triggers, even
      though attaching makes the Lantern's rules text inactive.
  "725.2":
    explains: "98b1f2eb"
    plain: >-
      An attached card's text can still work as the card detaches, if it is a passive or replacement ability
      that applies during detaching, or an ability that triggers on detaching.
  "725.3":
    explains: "e4a07184"
    plain: >-
      Weaponmaster can refer to the Equip ability of an attached card, and to any abilities that passively
      modify that Equip ability, even though the card's text is inactive.
  "725.4":
    explains: "06bd93e8"
    plain: >-
      If a dependent ability is a triggered ability, and its trigger happens at the very moment its dependent
      keyword's condition is met, its text works and can be processed right then.
    example: >-
      Tidewatcher's Empowered ability has you draw 1 when it becomes Empowered. Empowering it makes that text
      active and triggers it at the same moment.
