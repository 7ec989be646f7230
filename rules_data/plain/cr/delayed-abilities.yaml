editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A delayed ability is set up by a spell or another ability, and works only at a certain time or during a
  certain window. This section covers the different kinds and how long each lasts.
rules:
  "391":
    explains: "24bdf47c"
    plain: >-
      A delayed ability names a window of time and is active during that window.
  "391.1":
    explains: "27be7eeb"
    plain: >-
      Any other type of ability can be delayed. It keeps every property of its own type and gains those of a
      delayed ability.
  "391.2":
    explains: "72833e9b"
    plain: >-
      A delayed trigger is a triggered ability that names a particular time in the turn, or that is limited to
      a particular stretch of time.
  "391.3":
    explains: "4ea4ca99"
    plain: >-
      A delayed replacement is a replacement effect that names a particular time for what it replaces, or that
      uses a phrase like "the first time" in the resolving effect's description.
  "391.3.a":
    explains: "88708de0"
    plain: >-
      "Then recycle it" or "then banish it" can be a delayed replacement, when it refers to a chain item
      played by a linked ability or instruction. It means this: if the item would leave the chain after being
      finalized, and its own execution did not instruct that, recycle or banish it (as stated) instead.
    example: >-
      Iron Lantern lets you play a spell from your trash and says "then banish it". The spell is banished in
      place of going to the trash, whether it resolves or is countered. But if the spell's own text returns it
      to your hand as it resolves, it goes to your hand.
  "391.4":
    explains: "1ab64e23"
    plain: >-
      A delayed passive ability applies only during a set window of time. The effect that creates it tells you
      what that window is.
  "391.5":
    explains: "11a6c451"
    plain: >-
      A delayed linked ability is a linked ability that another ability creates. It names no window of time.
      It refers to the ability that created it, or to game objects which that ability affects.
  "391.5.a":
    explains: "1f4f95c8"
    plain: >-
      If the ability that creates a delayed linked ability affects a game object, the delayed ability lasts
      while that object is in an appropriate zone ([cr/391.5.c]).
  "391.5.b":
    explains: "cbfde783"
    plain: >-
      A delayed linked ability that refers to the source of the abilities lasts while that source is in an
      appropriate zone ([cr/391.5.c]).
  "391.5.c":
    explains: "036acba3"
    plain: >-
      The appropriate zone for a delayed linked ability is implied by the linked ability that created it.
  "391.5.c.1":
    explains: "9b03c275"
    plain: >-
      If a linked ability sends the game objects it affects to a non-board zone, that zone is the appropriate
      one for the delayed linked ability it creates.
    example: >-
      Iron Lantern banishes the top card of your Main Deck and creates a delayed linked ability that lets you
      play that card. The permission lasts while the card stays in banishment.
  "391.5.c.2":
    explains: "9cc0322c"
    plain: >-
      If a linked ability does not send the affected objects to a non-board zone, the appropriate zone for its
      delayed linked ability is the zone it triggered or was played from, or the zone the affected object is
      in when it is affected.
  "392":
    explains: "b2931bd9"
    plain: >-
      A delayed ability resolves or applies like any ability of its type, but only at the time set by the
      effect that created it.
    example: >-
      A spell says "When an enemy unit moves this turn, exhaust a gear." That works like any other trigger for
      the rest of the turn. A move on the next turn does not set it off.
  "393":
    explains: "057a37c3"
    plain: >-
      A delayed ability is created by a spell or another ability, and is not tied to a unit or gear. It
      happens when its condition is met or its time comes, whether or not its source is still on the board.
    example: >-
      Marsh Scout's play effect sets up a draw for the end of the turn. After that effect resolves, Marsh
      Scout is killed. You still draw at the end of the turn.
