editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A keyword is a highlighted word on a card that stands for a longer ability or effect. These rules apply to
  all keywords, including how they are granted and removed.
rules:
  "801":
    explains: "e2ab0115"
    plain: >-
      A keyword is a term on a card that is shorthand for a particular game effect, or for an ability of any
      kind.
  "801.1":
    explains: "abdcb0dc"
    plain: >-
      A keyword can be an ability in its own right.
  "801.2":
    explains: "4920056b"
    plain: >-
      You can spot a keyword by the colored highlight it is printed on.
  "801.2.a":
    explains: "d2a6379f"
    plain: >-
      It makes no difference to the game what color a keyword's highlight is.
  "801.3":
    explains: "7e2332df"
    plain: >-
      Other game effects can name keywords and refer to them.
  "801.3.a":
    explains: "f6a38b1c"
    plain: >-
      An effect can give something a keyword.
  "801.3.a.1":
    explains: "49dd8a48"
    plain: >-
      If something is granted a keyword it already has, that keyword's own rules say what happens.
    example: >-
      A second Assault adds to the first, but a second Tank changes nothing.
  "801.3.a.2":
    explains: "84aa9a16"
    plain: >-
      The effect that grants a keyword says how long the keyword lasts.
  "801.3.a.3":
    explains: "814f29c9"
    plain: >-
      A keyword granted with no duration lasts as long as the object stays on the board, or stays in the
      non-board zone it is in now.
  "801.3.b":
    explains: "76cdba2c"
    plain: >-
      An effect can take a keyword away.
  "801.3.b.1":
    explains: "e560d090"
    plain: >-
      The effect that removes a keyword says how long the keyword is gone.
  "801.3.b.2":
    explains: "f545a29e"
    plain: >-
      A keyword removed with no duration is gone as long as the object stays on the board, or stays in the
      non-board zone it is in now.
  "802":
    explains: "c54b26c8"
    plain: >-
      There is no limit to how many keywords one card has.
  "803":
    explains: "f8df597c"
    plain: >-
      Carry out a card's keyword effects in the order they are written, from the top down, just like the rest
      of its rules text.
