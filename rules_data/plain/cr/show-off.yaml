editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  As you play a card with Show Off, you may reveal something from your hand or pick something friendly on the
  board. Other text on the card can then check whether you did, or use details of what you showed.
rules:
  "832.1":
    explains: "01326cb2"
    plain: >-
      Show Off is a keyword for a passive ability, one that applies as you play the card.
  "832.1.a":
    explains: "918f3676"
    plain: >-
      You normally find Show Off on cards.
  "832.1.b":
    explains: "660eeb3c"
    plain: >-
      Cards write Show Off as the keyword followed by a description of what to show.
  "832.1.b.1":
    explains: "16b31092"
    plain: >-
      Show Off can ask for one object or several, and can require a type or other qualities. What you show can
      be game objects on the board or cards in hand.
    example: >-
      One card might ask you to show off a gear, and another might ask for two units with Tank.
  "832.1.c":
    explains: "a945bfe5"
    plain: >-
      As you play a card with Show Off, you may show what it describes. You do that by revealing cards in your
      hand, picking friendly objects on the board, or both.
  "832.1.c.1":
    explains: "32212d61"
    plain: >-
      Linked abilities and instructions can refer to your having shown something off.
    example: >-
      Deep Roots has you show off a gear, and says to draw 1 if you showed off. You reveal a gear from your
      hand as you play it, so you draw when it resolves.
  "832.1.c.2":
    explains: "c2464acc"
    plain: >-
      The controller of a chain item with Show Off decides whether to show off while finalizing it.
  "832.1.c.3":
    explains: "1be11651"
    plain: >-
      When Show Off asks for a set, you can mix objects on the board with cards in your hand, as long as the
      whole set meets its condition.
    example: >-
      To show off three gear, you pick two of yours on the board and reveal a third from your hand.
  "832.1.c.4":
    explains: "0fc4d3b8"
    plain: >-
      If some or all of what you showed off leaves its zone later in finalization, the item with Show Off can
      still be finalized.
    example: >-
      You pick your Iron Lantern to show off for a unit, then kill that Lantern to pay the unit's additional
      cost. The unit is finalized as normal.
  "832.1.d":
    explains: "63b8f396"
    plain: >-
      Linked abilities and instructions can use information about what you showed off.
    example: >-
      Deep Roots has you show off a gear and gain XP equal to its Energy cost. You show a gear that costs 3
      Energy and gain 3 XP.
  "832.1.d.1":
    explains: "c2c0712c"
    plain: >-
      Information about what you showed off is taken at the moment you show it, during finalization. Later
      changes to it do not count.
    example: >-
      A spell gains you XP equal to the Might of the unit you show off. You pick a 2 Might unit, and it gets
      +3 Might before the spell resolves. You gain 2 XP.
  "832.2":
    explains: "2730cf90"
    plain: >-
      If a card has Show Off more than once, handle each one separately.
  "832.2.a":
    explains: "848e56c6"
    plain: >-
      Text that refers to showing off means the Show Off granted by the same source, unless it says otherwise
      or that source grants none. If it specifies information about the card shown, it is linked to that one
      Show Off alone. Text with no linked Show Off is linked to every Show Off on the card in question.
    example: >-
      Deep Roots has you show off a gear and draws you a card if you showed off. Iron Lantern grants it a
      second Show Off, for a unit, with 1 XP if you showed off. If you show only a unit, you gain the XP but
      do not draw.
  "832.3":
    explains: "13775011"
    plain: >-
      Having Show Off is one of a card's characteristics, so other effects can check for it or refer to it.
