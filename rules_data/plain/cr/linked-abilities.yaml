editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Some abilities work as a set, with one referring to what another did. This section says when abilities are
  linked, and what a linked ability is allowed to reach.
rules:
  "395":
    explains: "772c4740"
    plain: >-
      Abilities are linked when they form a set in which at least one refers to the others.
  "395.1":
    explains: "d88ff120"
    plain: >-
      A linked ability can refer to another in its set directly, or by referring to game objects that the
      other one affects or mentions.
  "396":
    explains: "230239a3"
    plain: >-
      Abilities can be linked only if they are printed in the same game object's effect text or rules text, or
      if one source granted them to another game object.
    example: >-
      Iron Lantern has one ability that banishes a card from your hand, and another that lets you draw a card
      banished with it. Both are printed on the Lantern and one refers to the other, so they are linked.
  "397":
    explains: "cea7299d"
    plain: >-
      Any type of ability can be part of a linked set.
  "398":
    explains: "af54c12a"
    plain: >-
      When a linked ability refers to a game object affected by another ability in its set, it can interact
      only with objects that its own linked abilities affected.
    example: >-
      Iron Lantern lets you draw a card that its other ability banished. It cannot reach a card that a spell
      banished, or one that a second Iron Lantern banished.
