editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Some effects let a player redo the choices for a spell or ability that is already on the chain, such as its
  targets. These rules say which choices can change and what follows when they do.
rules:
  "751":
    explains: "54c5e3f3"
    plain: >-
      An effect can tell you to make new choices for an item that is already finalized on the chain.
  "752":
    explains: "734e42e0"
    plain: >-
      Making new choices means redoing the choices that are normally made as an item is finalized, though not
      all kinds of them.
  "752.1":
    explains: "e1b1883a"
    plain: >-
      When you make new choices, the ones you can redo are targets, modes, destinations, and the location
      something is played to.
  "752.2":
    explains: "257779b4"
    plain: >-
      Making new choices does not reopen choices about optional additional costs, or those made "as you play
      this" or "as I am played".
  "753":
    explains: "2aa15aeb"
    plain: >-
      When you make new choices for a chain item, you must make all of its choices again, even where you pick
      the same thing as before.
  "753.1":
    explains: "da4944fd"
    plain: >-
      A new choice cannot be illegal or lead to an illegal state, even when you have no other option.
  "753.2":
    explains: "92d81a79"
    plain: >-
      If there are no legal choices to make for a chain item, you cannot make new choices for it, and the
      instruction to do so is negated.
  "753.3":
    explains: "227e910f"
    plain: >-
      Any restrictions and requirements on a chain item also bind the new choices made for it.
    example: >-
      A spell that stuns a unit was played from facedown at Salt Bridge. If you make new choices for it, its
      target must still be a unit at Salt Bridge.
  "754":
    explains: "4c2ca1e4"
    plain: >-
      When new choices have a chain item target an object, that object's targeting effects trigger as
      appropriate. That is so even if it was already the target.
    example: >-
      Tidewatcher gains you 1 XP whenever a spell chooses it. New choices are made for a spell targeting it,
      and it is chosen again, so the ability triggers a second time.
  "755":
    explains: "01184e0d"
    plain: >-
      If new choices would add a cost "to play" the chain item, ignore that cost.
    example: >-
      You make new choices for your spell and aim it at an enemy unit with Deflect. You pay no extra Power.
  "755.1":
    explains: "0ee8a7f3"
    plain: >-
      A chain item that gets new choices has already been played and paid for, so any further costs have no
      effect on it.
