editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A marked card is one that can be recognized without seeing its face. It is your job to keep your cards and
  sleeves free of such marks.
rules:
  "423.1":
    explains: "1dd096e8"
    plain: >-
      Throughout an event, it is up to you to make sure that none of your cards or sleeves is marked.
  "423.2":
    explains: "5475fa52"
    plain: >-
      A card is marked if something on it lets a person tell which card it is while its face is hidden.
  "423.3":
    explains: "451cca9c"
    plain: >-
      A sleeved card should be checked for marks with its sleeve on.
  "423.4":
    explains: "b4d32d13"
    plain: >-
      At any point in an event, a judge may ask you to take your sleeves off or to replace a particular one.
