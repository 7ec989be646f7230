editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Copying gives one game object the copyable traits of another. The layer rules ([cr/479.1]) say which traits
  those are and when a copy effect applies.
rules:
  "446.1":
    explains: "bb3626ff"
    plain: >-
      To copy a game object is to give its copyable traits to another object. They are added to, or take the
      place of, some or all of that other object's copyable traits.
  "446.2":
    explains: "83b726aa"
    plain: >-
      Copy effects apply in their own layer, Copy Effects, which is the first one ([cr/479.1]).
  "446.3":
    explains: "001c4dc1"
    plain: >-
      Creating an object as a copy of another is not a copy effect. The new object simply comes with the same
      copyable traits as the original, and never had printed traits of its own to be replaced.
    example: >-
      An effect creates a token as a copy of Tidewatcher. The token has Tidewatcher's copyable traits from its
      first moment, with no other identity underneath.
  "446.4":
    explains: "f67f4f4e"
    plain: >-
      You cannot copy an object at will. Copying is a Limited Action ([cr/411.2]).
  "446.4.a":
    explains: "e1c6bec0"
    plain: >-
      You copy a game object only when a game effect tells you to.
