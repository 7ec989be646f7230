editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Constructed events are stricter about deck size than the Core Rules are. This section gives the exact
  numbers.
rules:
  "402.1":
    explains: "b16824e7"
    plain: >-
      For a constructed event, bring exactly 40 Main Deck cards (your Chosen Champion is one of them), 1
      Legend, 12 runes, and exactly 3 battlefields with three different names.
  "402.2":
    explains: "c565ccfb"
    plain: >-
      Apart from the sizes in [tr/402.1], you build your deck by the Core Rules ([cr/101]).
