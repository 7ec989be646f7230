editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Adding puts Energy or Power into your Rune Pool. Abilities that add resources resolve at once, and those
  with Reaction can be used right when you need to pay.
rules:
  "430.1":
    explains: "f43bcce4"
    plain: >-
      To add is to put resources into a player's Rune Pool.
  "430.2":
    explains: "59f5dc7d"
    plain: >-
      A triggered or activated ability that adds resources is finalized as soon as it is played, and then
      resolves at once. That is so even while tasks are being handled, or while a spell or ability is
      resolving.
  "430.2.a":
    explains: "9bb72420"
    plain: >-
      Finalizing or resolving an ability that adds resources passes neither priority nor Focus. Any task under
      way, or any step of the Finalize, Execute, Pass, Resolve process ([cr/334]), is paused in the meantime.
  "430.2.b":
    explains: "32ff6727"
    plain: >-
      A spell that adds resources gets no special speed. It is finalized and resolves with the same timing as
      other spells.
  "430.3":
    explains: "e147a001"
    plain: >-
      Whenever a spell or ability requires you to pay resources, you can use activated abilities that add
      resources and have Reaction.
    example: >-
      An enemy spell is resolving and lets you pay 1 Energy to save your gear. You do not have priority, but
      you can use a Reaction ability that adds 1 Energy. It resolves at once, and you pay.
  "430.4":
    explains: "e332b584"
    plain: >-
      You cannot put resources in your Rune Pool at will. Adding is a Limited Action ([cr/411.2]).
  "430.4.a":
    explains: "239f4682"
    plain: >-
      You add resources only when an effect tells you to.
  "430.5":
    explains: "b844d432"
    plain: >-
      Cards write this action as "Add" followed by the resources you get.
    example: >-
      "Add [3][R]" puts 3 Energy and 1 Fury Power into your Rune Pool.
