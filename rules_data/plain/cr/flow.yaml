editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Flow lets you play a spell from your trash by paying its Flow cost. The spell is then banished.
rules:
  "829.1":
    explains: "4ea2e5b7"
    plain: >-
      Flow is a keyword for a passive ability, one that gives you another way to play a spell.
  "829.1.a":
    explains: "dd8982e2"
    plain: >-
      You find Flow on spells.
  "829.1.b":
    explains: "34ca19e9"
    plain: >-
      While a spell with Flow is in your trash, you may play it from there by paying its Flow cost. It is
      banished afterward.
  "829.1.b.1":
    explains: "6579278c"
    plain: >-
      Flow's banishing is a delayed replacement effect. Once the spell is finalized, it is banished if it
      would leave the chain, unless its own instructions are what take it off the chain.
    example: >-
      You play Deep Roots for its Flow cost and an opponent counters it. It is banished and does not go back
      to your trash.
  "829.1.b.2":
    explains: "e4da2703"
    plain: >-
      The only permission Flow changes is the zone you can play a spell from. The spell's timing and its other
      permissions stay the same.
  "829.1.c":
    explains: "0cd87aa6"
    plain: >-
      Cards write Flow as the keyword followed by its cost.
  "829.1.c.1":
    explains: "b64b6762"
    plain: >-
      A Flow cost is an alternate cost. You pay it in place of the spell's base cost as the spell is
      finalized.
  "829.1.c.2":
    explains: "76c49ccb"
    plain: >-
      A Flow cost can ask for resources, for other things such as a discard, or for both.
  "829.1.c.3":
    explains: "2e4213e7"
    plain: >-
      If your spell has Flow more than once with different costs, you may choose which cost to use as you play
      it.
  "829.2":
    explains: "0e3ce226"
    plain: >-
      Having Flow is one of a spell's characteristics, so other effects can check for it or refer to it.
