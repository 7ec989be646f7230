editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Detaching undoes an attachment. The detached card gets its own rules text back, and the card it was on loses
  the Effect Text and Might Bonus it was getting.
rules:
  "436.1":
    explains: "173613be"
    plain: >-
      To detach is to break the link between two cards joined by attaching. One stops being attached, and the
      other may stop being a Top-Most Card.
  "436.1.a":
    explains: "db4a9a0b"
    plain: >-
      Only a card that is attached to another card right now can be detached.
  "436.1.a.1":
    explains: "5a12c261"
    plain: >-
      If an effect tells you to detach a card that is not attached to anything, nothing happens.
  "436.1.b":
    explains: "338fb7bf"
    plain: >-
      A card that detaches is no longer in the attached state.
  "436.1.b.1":
    explains: "48152b26"
    plain: >-
      To show that a card has detached, take it out from under its former Top-Most Card.
  "436.1.b.2":
    explains: "816e6074"
    plain: >-
      When the last attached card detaches from a card, that card stops being a Top-Most Card.
  "436.1.c":
    explains: "276310a4"
    plain: >-
      When a card detaches, its Effect Text goes inactive and its rules text stops being inactive.
  "436.1.d":
    explains: "3bb3c340"
    plain: >-
      When a card detaches, its Effect Text is no longer added to the Top-Most Card's rules text.
  "436.1.e":
    explains: "3b32b7ec"
    plain: >-
      When a card detaches, its Might Bonus stops counting toward the Top-Most Card's Might.
  "436.2":
    explains: "102dd2d3"
    plain: >-
      You cannot take an attached card off whenever you like. Detaching is a Limited Action ([cr/411.2]).
  "436.2.a":
    explains: "27854a75"
    plain: >-
      You detach a card only when a game effect tells you to.
  "436.3":
    explains: "814e7234"
    plain: >-
      The detach action does not choose or target anything by itself, although the effect that has you detach
      may.
  "436.4":
    explains: "cd8180eb"
    plain: >-
      A card that detaches is at the location of the Top-Most Card it came off.
  "436.4.a":
    explains: "d2e674e4"
    plain: >-
      If detaching leaves a gear at a battlefield, the next cleanup recalls it. Gear with Deploy is an
      exception ([cr/459.1]).
  "436.4.b":
    explains: "b8cae941"
    plain: >-
      If a card detaches because its Top-Most Card left the board for a non-board zone, it ends up where that
      Top-Most Card last was on the board.
    example: >-
      Tidewatcher is at a battlefield with Iron Lantern attached when a spell returns Tidewatcher to your
      hand. The Lantern detaches at that battlefield, and the next cleanup recalls it to your base.
