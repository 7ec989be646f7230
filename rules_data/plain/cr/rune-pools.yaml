editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Your Rune Pool holds the Energy and Power that you have made and not yet spent. You pay costs out of it, and
  it empties twice in every turn.
rules:
  "166":
    explains: "589b5c03"
    plain: >-
      Your Rune Pool is the Energy and Power that you have on hand to pay costs. It is a tally, not a place on
      the table.
  "166.1":
    explains: "cb7ed58f"
    plain: >-
      Energy or Power that a card adds goes into the Rune Pool of the player who controls that card.
  "166.2":
    explains: "24a4bbb7"
    plain: >-
      Energy and Power have to be in your Rune Pool before you can spend them on a card or on an ability's
      cost. So you add them first, then pay.
  "166.3":
    explains: "58810290"
    plain: >-
      No game piece stands for Energy or Power. If you are holding some unspent during your turn, you may like
      to use something physical to keep count.
  "167":
    explains: "0691a2b6"
    plain: >-
      All Rune Pools empty twice in every turn, no matter whose it is: as the Main Phase starts, and as the
      turn ends.
  "167.1":
    explains: "2e9b78c6"
    plain: >-
      When your Rune Pool empties, you lose whatever Energy and Power you had not spent.
    example: >-
      You add 2 Energy in your Beginning Phase and do not use it. It is gone as your Main Phase starts.
  "168":
    explains: "eb29606e"
    plain: >-
      Whenever an ability uses the action "Add," it is putting Energy or Power into the Rune Pool.
