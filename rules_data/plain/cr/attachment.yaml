editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  These rules describe cards while they are linked by attaching, such as an Equipment and the unit that
  carries it. They say what each card gains and keeps, and what happens when the top card moves or leaves the
  board.
rules:
  "717":
    explains: "ea69253b"
    plain: >-
      Attaching is a Limited Action that links cards so that their effects combine. One card becomes attached,
      and the card it goes onto becomes a Top-Most Card.
  "718":
    explains: "0fbd0aeb"
    plain: >-
      A card is in the attached state while it is linked to another card by having been attached to it.
  "718.1":
    explains: "69faf6af"
    plain: >-
      An attached card stays attached until it detaches.
  "718.2":
    explains: "6354495a"
    plain: >-
      An attached card's printed rules text is inactive.
  "718.3":
    explains: "7cdd1cf4"
    plain: >-
      The abilities in an attached card's Effect Text are added to its Top-Most Card's rules text.
  "718.4":
    explains: "2ce288cc"
    plain: >-
      An attached card's Might Bonus changes its Top-Most Card's Might by the amount shown.
  "718.5":
    explains: "4e95385f"
    plain: >-
      An attached card is still a card on the board, with all the properties that go with that.
  "718.5.a":
    explains: "6a6b45df"
    plain: >-
      A card keeps all its types and tags when it is attached.
  "718.5.b":
    explains: "8029391f"
    plain: >-
      Being attached does not stop effects from choosing or targeting a card.
    example: >-
      Iron Lantern, a gear, is attached to an enemy unit. Your spell that kills a gear can still target it.
  "718.5.c":
    explains: "447d6a7d"
    plain: >-
      You cannot move an attached card apart from its Top-Most Card.
  "718.5.d":
    explains: "b92ff5c7"
    plain: >-
      A card cannot be attached to more than one Top-Most Card at once.
  "718.5.e":
    explains: "f8d409ab"
    plain: >-
      An attached card and its Top-Most Card can be controlled by different players.
  "718.5.f":
    explains: "1cd43bee"
    plain: >-
      When control of a Top-Most Card changes, control of the cards attached to it does not. The same holds
      the other way around.
  "718.5.g":
    explains: "7e54c10b"
    plain: >-
      Whoever controls it, an attached card still gives its Top-Most Card the abilities in its Effect Text and
      its Might Bonus.
    example: >-
      An opponent takes control of your Tidewatcher, which has your Iron Lantern attached. You still control
      the Lantern, and Tidewatcher still gets its Effect Text and Might Bonus.
  "718.6":
    explains: "11d35ef2"
    plain: >-
      A game object can be attached to something only if it is not a unit itself.
  "718.6.a":
    explains: "9484bb86"
    plain: >-
      An attached object that turns into a unit, however that happens, detaches as it does.
  "719":
    explains: "c14ef609"
    plain: >-
      A card with at least one other card attached to it is called a Top-Most Card.
  "719.1":
    explains: "b4fd87b0"
    plain: >-
      A Top-Most Card's rules text includes the Effect Text of each card attached to it, for as long as that
      card stays attached.
  "719.2":
    explains: "01a78bb1"
    plain: >-
      A card stops being a Top-Most Card once nothing is attached to it.
  "719.3":
    explains: "f4012a5f"
    plain: >-
      Attached cards are always at their Top-Most Card's location.
  "719.3.a":
    explains: "dec11eb0"
    plain: >-
      Wherever a Top-Most Card goes on the board, its attached cards go along.
  "719.4":
    explains: "5fa63a48"
    plain: >-
      A Top-Most Card and its attached cards are each ready or exhausted on their own. Exhausting or readying
      one does nothing to the others.
  "719.4.a":
    explains: "5c586a33"
    plain: >-
      A Top-Most Card and its attached cards keep all their statuses separate. The only exceptions are
      location, being attached and being Top-Most.
    example: >-
      Tidewatcher becomes Empowered while Iron Lantern is attached to it. The Lantern is not Empowered.
  "719.5":
    explains: "90c03f44"
    plain: >-
      When a Top-Most Card leaves the board for a non-board zone, every card attached to it detaches and stays
      in the zone it is in.
  "719.5.a":
    explains: "a21a95a8"
    plain: >-
      When a Top-Most Card leaves the board, its controller picks the order in which its attached cards
      detach. That also sets the order of any effects the detaching causes.
