editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Official cards are legal in every language. If you cannot read one, a judge can give you its wording.
rules:
  "420.1":
    explains: "5fee984c"
    plain: >-
      You can build your deck and play with official Riftbound cards in any language.
  "420.2":
    explains: "b6c5c5df"
    plain: >-
      Whenever you like, you may ask a judge for any card's Watcher wording in the language you prefer.
