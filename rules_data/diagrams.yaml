editions: {cr: "1.5"}
diagrams:
  - title: The turn
    at: cr/314
    shape: steps
    steps:
      - name: Awaken Phase
        rule: cr/315.1
        text: >-
          Ready everything you control that can be readied.
      - name: "Beginning Phase: Beginning Step"
        rule: cr/315.2.a
        text: >-
          Effects timed for the start of the Beginning Phase happen.
      - name: "Beginning Phase: Scoring Step"
        rule: cr/315.2.b
        text: >-
          Hold each battlefield you control.
      - name: Channel Phase
        rule: cr/315.3
        text: >-
          Channel 2 runes, or as many as you have left.
      - name: Draw Phase
        rule: cr/315.4
        text: >-
          Draw 1 card, burning out first if your Main Deck is empty.
      - name: Main Phase
        rule: cr/316
        text: >-
          Rune Pools empty and start-of-phase effects happen, then you play cards, use abilities and move units in
          any order.
      - name: "Ending Phase: Ending Step"
        rule: cr/317.1
        text: >-
          Effects timed for the end of the turn happen.
      - name: "Ending Phase: Expiration Step"
        rule: cr/317.2
        text: >-
          Units heal, "this turn" effects expire, and Rune Pools empty; repeat this step if anything used the chain.
    then: >-
      The next player in the turn queue then starts their turn with the Awaken Phase.
  - title: The four states
    at: cr/307
    shape: grid
    steps:
      - name: Neutral Open
        rule: cr/310.1
        text: >-
          No showdown, combat or chain: with priority on your turn, you can play cards and abilities without a
          timing keyword.
      - name: Neutral Closed
        rule: cr/310.2
        text: >-
          A chain, but no showdown or combat: cards and activated abilities need Reaction.
      - name: Showdown Open
        rule: cr/310.3
        text: >-
          A showdown or combat, but no chain: cards and activated abilities need Action or Reaction.
      - name: Showdown Closed
        rule: cr/310.4
        text: >-
          A showdown or combat, and a chain: cards and activated abilities need Reaction.
    then: >-
      The turn is Closed while there is a chain, and in a Showdown State while a showdown or combat is going on.
  - title: The chain
    at: cr/332
    shape: steps
    steps:
      - name: Finalize
        rule: cr/337
        text: >-
          With outstanding tasks done, finalize pending items oldest first; units, gear and abilities that add
          resources resolve at once.
      - name: Execute
        rule: cr/338
        text: >-
          Starting with the newest item's controller, whoever has priority either plays something legally timed
          (back to Finalize) or passes.
      - name: Pass
        rule: cr/339
        text: >-
          Once everyone has passed in a row, go to Resolve; until then, the next player gets priority in Execute.
      - name: Resolve
        rule: cr/340
        text: >-
          The newest finalized item resolves in full.
    then: >-
      After an item resolves, go back to Finalize if anything is pending, or to Execute with priority for the newest
      item's controller, until the chain is empty.
  - title: Playing a card
    at: cr/353
    shape: steps
    steps:
      - name: Put it on the chain
        rule: cr/354
        text: >-
          The card goes onto the chain as a pending item, which makes the turn Closed.
      - name: Make choices
        rule: cr/355
        text: >-
          Choose targets, modes, move destinations, where a unit will enter, and whether to pay optional additional
          costs.
      - name: Work out the total cost
        rule: cr/356
        text: >-
          Apply changes to the base cost, then additional costs, increases, discounts, and finally changes to the
          total.
      - name: Pay
        rule: cr/357
        text: >-
          Pay the Energy, Power and any other costs; you may use Reaction abilities that add resources.
      - name: Check legality
        rule: cr/358
        text: >-
          Check the choices, payment, outcome and timing; if any check fails, undo the whole play.
      - name: Finish finalizing
        rule: cr/359
        text: >-
          By default a unit enters exhausted, a gear enters your base ready, and a spell waits on the chain.
    then: >-
      A spell resolves once it is the newest item and everyone has passed in a row, and then goes to its owner's
      trash.
  - title: A cleanup
    at: cr/318
    shape: steps
    steps:
      - name: Check for a winner
        rule: cr/323.1
        text: >-
          A player who has reached the Victory Score and is ahead of every opponent wins.
      - name: Update attackers and defenders
        rule: cr/323.2
        text: >-
          During a combat, units at its battlefield take their controller's designation, and units elsewhere lose
          theirs.
      - name: Kill units
        rule: cr/323.4
        text: >-
          Every unit with lethal damage is killed and goes to its owner's trash.
      - name: Lose control
        rule: cr/323.5
        text: >-
          In an Open State, you lose control of each battlefield with none of your units and no showdown or combat
          there.
      - name: Recall and remove
        rule: cr/323.6
        text: >-
          Recall out-of-place permanents and runes, and trash hidden cards at battlefields that their controller
          does not control.
      - name: Stage showdowns
        rule: cr/323.7
        text: >-
          Stage a showdown at each contested battlefield that has no combat going on.
      - name: Stage combats
        rule: cr/323.8
        text: >-
          Stage a combat at each contested battlefield with opposing units and no ongoing combat; unstage any that
          lost a side.
      - name: Update contested status
        rule: cr/323.10
        text: >-
          A battlefield stops being contested if whoever contested it has no units there and no showdown or combat
          is underway there; a player with units there who does not control it then contests it.
      - name: Begin a showdown
        rule: cr/323.11
        text: >-
          In Neutral Open, the turn player begins one staged showdown at a battlefield with no staged combat.
      - name: Begin a combat
        rule: cr/323.12
        text: >-
          In Neutral Open, the turn player begins one staged combat; in Showdown Open, one staged at the showdown's
          battlefield begins.
    then: >-
      If anything in this cleanup calls for a cleanup, do another, and keep going until one changes nothing.
  - title: Combat
    at: cr/465
    shape: steps
    steps:
      - name: Combat opens
        rule: cr/466.2
        text: >-
          Start-of-combat effects happen, the player who contested the battlefield becomes the attacker, and the
          other becomes the defender.
      - name: Attack and defend triggers
        rule: cr/466.2.d
        text: >-
          Abilities triggered by attacking or defending go on the chain, the attacker's first and the defender's
          last.
      - name: Combat showdown
        rule: cr/347
        text: >-
          Players take turns with Focus, playing cards and abilities with Action or Reaction, until everyone passes
          in a row.
      - name: Assign damage
        rule: cr/467.2.c
        text: >-
          If both sides have units left, each assigns its total Might among the opposing units, attacker first.
      - name: Deal damage
        rule: cr/467.2.d
        text: >-
          All the assigned damage is dealt at the same moment.
      - name: Combat Cleanup
        rule: cr/468.1
        text: >-
          Units with lethal damage die, all units heal, and the attackers are recalled if any defenders remain.
      - name: Decide the result
        rule: cr/468.3
        text: >-
          A player wins the combat if only they have units there and no attackers were recalled; otherwise there is
          no result.
      - name: Settle control
        rule: cr/468.5
        text: >-
          A sole remaining player keeps or takes control; taking it is a conquer unless they already scored here
          this turn.
      - name: Combat ends
        rule: cr/468.7
        text: >-
          Attacker and defender designations are removed, end-of-combat effects happen, and "this combat" effects
          expire.
    then: >-
      If both players still have units there when the result is decided, control is not settled and a new showdown
      and combat are staged.
