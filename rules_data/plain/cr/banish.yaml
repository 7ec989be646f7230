editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Banishing sends a card to banishment, from wherever it is. It is neither killing nor discarding, and some
  cards keep track of what they have banished.
rules:
  "428.1":
    explains: "4dde0fe8"
    plain: >-
      To banish a card is to put it into banishment ([cr/108.6]). It can come from any other zone.
  "428.2":
    explains: "dbfc8d67"
    plain: >-
      A banished card goes straight from where it was to banishment, with no stop on the way.
  "428.2.a":
    explains: "0867e05e"
    plain: >-
      Banishing something does not count as killing it.
  "428.2.b":
    explains: "e6826b32"
    plain: >-
      Banishing a card does not count as discarding it.
  "428.3":
    explains: "a515f2d0"
    plain: >-
      A card or effect can refer to the cards that the same object banished.
  "428.3.a":
    explains: "a7db9acb"
    plain: >-
      Each object or effect keeps track of only the cards it banished itself. It does not refer to cards
      banished by another object with the same name, or by an effect from another card with that name.
    example: >-
      You have two Iron Lanterns, and each lets you draw a card banished with it. The first banished Ember
      Recruit and the second banished Tidewatcher. The first Lantern can get you only Ember Recruit.
  "428.4":
    explains: "a58ce87d"
    plain: >-
      You cannot banish things whenever you like. Banishing is a Limited Action ([cr/411.2]).
  "428.4.a":
    explains: "5724f47a"
    plain: >-
      You banish a card or permanent only when an effect tells you to.
  "428.5":
    explains: "ead44982"
    plain: >-
      Cards write this action as "Banish" and then say which cards or permanents are banished.
