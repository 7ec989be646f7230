editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A cost is something you pay or do in order to get an effect. These rules describe the four kinds of cost and
  when each is paid. They also say which number to use when an effect asks what something costs.
rules:
  "202":
    explains: "18914bb8"
    plain: >-
      Some effects ask for a cost in exchange for a linked effect. The cost can be paying resources, spending
      counters or XP, or taking a game action.
  "203":
    explains: "8a4a849e"
    plain: >-
      You do not get the effect that is linked to a cost unless you pay that cost.
  "203.1":
    explains: "da27876e"
    plain: >-
      You pay a cost by taking the game action it calls for, such as paying resources, spending counters or
      XP, or killing units.
  "203.2":
    explains: "8f354e4c"
    plain: >-
      If the action you take to pay a cost is replaced by something else, the cost still counts as paid.
    example: >-
      An ability costs discarding a card, and another effect banishes the card instead. You have still paid,
      and you get the ability's effect.
  "203.3":
    explains: "095633fe"
    plain: >-
      If for any reason you cannot take the action that a cost calls for, you cannot pay the cost, and you do
      not get its linked effect.
    example: >-
      A spell says "Discard 1 to ready a gear." Your hand is empty as it resolves, so no gear is readied.
  "204":
    explains: "11244491"
    plain: >-
      A cost can be one of four kinds: a base cost, an additional cost, a cost within instructions or an
      applied cost.
  "204.1":
    explains: "9cee9698"
    plain: >-
      A base cost is the basic price of a card or ability. It has to be paid for the card or ability to be
      finalized.
  "204.1.a":
    explains: "60673810"
    plain: >-
      A card shows its base cost at the top left.
  "204.1.b":
    explains: "a1116ec3"
    plain: >-
      An activated ability's base cost is the resource or instruction in front of its colon. If it offers a
      choice of costs there, the one you choose is the base cost.
    example: >-
      Iron Lantern has "[2] or discard 1: Heal a unit." As you finalize the ability, you choose to discard.
      Discarding is then its base cost.
  "204.1.c":
    explains: "a537e3ec"
    plain: >-
      A triggered ability has a base cost if its effect opens with a cost within instructions. You must pay
      that cost to finalize the ability.
    example: >-
      Tidewatcher says "When I move, you may discard 1 to stun a unit." You discard while finalizing the
      ability, not when it resolves.
  "204.2":
    explains: "5c291b53"
    plain: >-
      An additional cost comes on top of a card's or ability's base cost. You can spot one by the words "as an
      additional cost."
  "204.2.a":
    explains: "dd0319eb"
    plain: >-
      To finalize a card or ability, you have to pay its additional costs as well as its base cost.
  "204.3":
    explains: "d89ab4ab"
    plain: >-
      A cost within instructions is worded "do X to do Y," where X is the cost. It is part of resolving the
      spell or ability, except when it opens a triggered ability's effect ([cr/204.1.c]).
  "204.3.a":
    explains: "786daea8"
    plain: >-
      You pay a cost within instructions during resolution if it is in a spell, in an activated ability, or in
      a later part of a triggered ability. You must pay it to get its effect.
    example: >-
      A unit says "When I conquer, heal me. Then you may pay [2] to channel 1 rune." The cost is not the first
      part of the effect, so you pay it as the ability resolves, after the healing. If you do not pay, you do
      not channel.
  "204.4":
    explains: "80851b12"
    plain: >-
      An applied cost is a price put on one or more game actions. It usually appears as a passive ability that
      has "must" in front of a cost within instructions.
    example: >-
      Toll Keeper says "Opponents must pay [1] to move a unit from their base." That puts an applied cost on
      those moves.
  "204.4.a":
    explains: "88022619"
    plain: >-
      With an applied cost, the linked effect that you are paying for is the game action itself.
  "204.4.b":
    explains: "36c3027b"
    plain: >-
      You pay an applied cost as you take the game action. It does not go on the chain, and nobody can react
      to it.
  "204.4.b.1":
    explains: "dc87f293"
    plain: >-
      Whenever a cost needs paying, an applied cost included, you can activate abilities that have Reaction
      and add resources.
  "204.4.c":
    explains: "6afaead8"
    plain: >-
      If you cannot pay an applied cost, or decide not to, you cannot take the game action it applies to.
  "205":
    explains: "0656a08c"
    plain: >-
      Being told to pay resources, or to spend counters or XP, is only a cost if an effect is linked to it.
      With no linked effect, it is not a cost.
    example: >-
      A unit says "When I hold, you may spend 2 XP. If you do, ready a gear." Spending the XP is just a game
      action, and "If you do" checks whether it happened. If the spending is replaced with something else, no
      gear is readied.
  "206":
    explains: "e0dcf181"
    plain: >-
      Whenever an effect needs to know what a card or token costs, it uses the printed cost, or the copied
      cost if a copy effect applies. It makes no difference that the cost was raised, lowered or ignored when
      the card was played.
    example: >-
      Granite Ox has a printed cost of 6 Energy, and a discount lets you play it for 2. A spell that can only
      choose a unit costing 3 or less cannot choose the Ox.
  "206.1":
    explains: "9a801e25"
    plain: >-
      Whenever an effect needs to know what an ability costs, it uses the base cost. Changes to that cost are
      left out, unless something says to count them.
    example: >-
      An ability's base cost is [3], and a discount lets you use it for [1]. An effect that triggers when you
      play an ability costing [1] or less does not trigger.
