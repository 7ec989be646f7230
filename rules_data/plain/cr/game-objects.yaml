editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  "Game object" is the rulebook's general word for the pieces of the game, from cards and tokens to abilities
  on the chain. These rules say what counts as one, and when an object loses its history and becomes a new
  one.
rules:
  "120":
    explains: "4420d5a9"
    plain: >-
      A piece of the game is a game object if it can produce at least one game effect, or if it can supply
      something that a player needs in order to take a game action.
  "121":
    explains: "af8a02c7"
    plain: >-
      Calling something a game object says only that it can produce game effects and game actions, or be a
      prerequisite for them. It neither gives the thing any other built-in property nor rules one out.
  "122":
    explains: "8033982c"
    plain: >-
      A game object may be a physical thing, like a card, or exist only in the logic of the game, like an
      ability on the chain.
  "123":
    explains: "38e38a05"
    plain: >-
      Main Deck cards, runes and tokens are game objects in whatever zone they are in. So are Legends,
      battlefields, every kind of ability on the chain, and counters and other status markers. Other things
      can be game objects too.
  "124":
    explains: "3a4f7810"
    plain: >-
      When a game object changes zones and either the old zone or the new one is a non-board zone, the game
      tracks it as a brand-new object.
    example: >-
      A spell targets your Ember Recruit. Before it resolves, the Recruit is banished and then played again.
      It is now a new object, and no longer the one that the spell targeted.
  "124.1":
    explains: "e66c31de"
    plain: >-
      A game object that goes into or comes out of a non-board zone loses every temporary change made to it.
      That includes damage, counters, keywords it was given and statuses.
    example: >-
      Tidewatcher is stunned, has 1 damage and has been given Tank. It returns to your hand. When you play it
      again, it has none of the three.
  "124.2":
    explains: "76035696"
    plain: >-
      A game object can have statuses. They include exhausted, readied, attacking, defending, attached,
      equipped, buffed, empowered, stunned, controlled, facedown, revealed, banished and replaced, as well as
      any layer effects applied to it. There can be others.
