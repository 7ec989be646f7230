editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A cleanup is the game's routine check after almost anything changes. It is where a player wins, units with
  lethal damage die, empty battlefields are lost, and showdowns and combats begin. These rules say when one is
  due and list its steps in order.
rules:
  "319":
    explains: "5a52bde7"
    plain: >-
      A cleanup becomes an outstanding task, one that must be done before play goes on, after certain changes.
      They are changes to the turn's state or phase, to the chain, to what is on the board and to statuses, as
      well as moves.
  "319.1":
    explains: "1d3dab12"
    plain: >-
      A cleanup is due after the turn goes from Open to Closed, or from Closed to Open.
  "319.2":
    explains: "418ffcaf"
    plain: >-
      A cleanup is due after one phase gives way to another, unless something says otherwise.
  "319.3":
    explains: "a1d7668d"
    plain: >-
      A cleanup is due after something goes onto the chain as a pending item.
  "319.4":
    explains: "b3ee1431"
    plain: >-
      A cleanup is due after a pending item on the chain is finalized.
  "319.5":
    explains: "be01b239"
    plain: >-
      A cleanup is due after an item leaves the chain, whatever the reason.
  "319.6":
    explains: "346797a3"
    plain: >-
      A cleanup is due after one or more game objects come onto the board or go off it.
  "319.7":
    explains: "33e32d8c"
    plain: >-
      A cleanup is due after one or more game objects have a change of status, whatever the reason.
  "319.8":
    explains: "be6c3ff4"
    plain: >-
      A cleanup is due after a move finishes.
  "320":
    explains: "fcb20bf4"
    plain: >-
      Nothing on the chain can be finalized or resolved in the middle of a cleanup.
  "320.1":
    explains: "aae76ce6"
    plain: >-
      During a cleanup, new pending items can still go on the chain. But finalized items cannot be carried
      out, and nobody passes or is given priority or Focus.
  "321":
    explains: "353fa913"
    plain: >-
      A cleanup cannot happen in the middle of a chain item's resolution.
  "321.1":
    explains: "01d719f1"
    plain: >-
      If something that calls for a cleanup happens while a chain item is resolving, the cleanup waits as an
      outstanding task.
    example: >-
      A spell moves a unit and then has you draw 2. The move calls for a cleanup, but you draw first. The
      cleanup comes once the spell has finished resolving.
  "322":
    explains: "bf3a0f46"
    plain: >-
      If something in a cleanup calls for a cleanup, do another as soon as this one ends. Keep going until you
      get through one in which nothing about the game changes.
    example: >-
      A cleanup kills a unit that was giving your other units +1 Might. Its leaving calls for another cleanup,
      which kills a second unit whose damage has now become lethal.
  "322.1":
    explains: "9c43477b"
    plain: >-
      An extra cleanup caused by an earlier cleanup is an outstanding task like any other.
  "323":
    explains: "3cbbc5fb"
    plain: >-
      A cleanup is a list of tasks done in a set order. It checks for a winner, updates attackers and
      defenders, kills lethally damaged units, updates control and recalls stray objects. Then it stages
      showdowns and combats, updates contested status, and starts a showdown or combat if one is due.
  "323.1":
    explains: "57f41c10"
    plain: >-
      Cleanup step 1: check for a winner. You win if you have reached or passed the Victory Score and are
      ahead of all your opponents.
  "323.2":
    explains: "5c82fa21"
    plain: >-
      Cleanup step 2: if a combat is going on, give units the attacker or defender designation, or take it
      away, as needed.
  "323.2.a":
    explains: "dbbb35d8"
    plain: >-
      In cleanup step 2, a unit at the combat's battlefield that is not yet an attacker or defender becomes
      whichever its controller is.
  "323.2.b":
    explains: "042061ce"
    plain: >-
      In cleanup step 2, a unit at the combat's battlefield whose designation is the opposite of its
      controller's loses it and takes its controller's instead.
    example: >-
      You are defending and take control of an attacking unit. In the next cleanup, it stops being an attacker
      and becomes a defender.
  "323.2.c":
    explains: "36a498d4"
    plain: >-
      In cleanup step 2, a unit that is anywhere but the combat's battlefield stops being an attacker or
      defender.
  "323.3":
    explains: "ea6c4cf6"
    plain: >-
      Cleanup step 3: deal with anything on the board that is waiting to be handled, such as units with lethal
      damage.
  "323.4":
    explains: "6f87d498"
    plain: >-
      Cleanup step 3a: every unit marked with lethal damage is killed and goes to its owner's trash.
  "323.5":
    explains: "3de7a836"
    plain: >-
      Cleanup step 4: you lose control of each battlefield where you have no units, provided the turn is in an
      Open State and no showdown or combat is going on at that battlefield.
  "323.6":
    explains: "ceeecc5c"
    plain: >-
      Cleanup step 5: recall things that are out of place, unless an effect says otherwise. At battlefields,
      recall unattached gear that is not a unit, and runes that are not units. In bases, recall unattached
      permanents and runes that are in the base of someone other than their controller.
  "323.6.a":
    explains: "18fb0db8"
    plain: >-
      In cleanup step 5, a hidden card goes to its owner's trash if the player who controls it does not
      control its battlefield.
  "323.7":
    explains: "31c3b523"
    plain: >-
      Cleanup step 6: at every battlefield that has been made contested and has no combat going on, mark a
      showdown as staged, meaning that it is waiting to begin.
  "323.7.a":
    explains: "272a6380"
    plain: >-
      A staged showdown stays staged while two things are true: its battlefield is contested, and the player
      who made it contested has units there.
  "323.8":
    explains: "fd6d7eba"
    plain: >-
      Cleanup step 7: mark a combat as staged at every battlefield that has been made contested, holds units
      of opposing players, and has no combat going on already.
  "323.9":
    explains: "2f85366e"
    plain: >-
      Cleanup step 7a: a staged combat that has not opened yet stops being staged if its battlefield no longer
      holds units of two opposing players.
  "323.10":
    explains: "0eb65403"
    plain: >-
      Cleanup step 8: a battlefield stops being contested if the player who made it contested has no units
      there and no showdown or combat is going on there.
  "323.10.a":
    explains: "8018e63c"
    plain: >-
      If cleanup step 8 leaves your units at a battlefield that is no longer contested and that you do not
      control, you now make it contested.
    example: >-
      Your opponent makes an open battlefield contested. Before any showdown begins, effects move your unit
      there and send theirs away. Their contested status is removed, and you apply it afresh.
  "323.11":
    explains: "c76d8ea7"
    plain: >-
      Cleanup step 9: in a Neutral Open State, if any battlefields have a staged showdown but no staged
      combat, the turn player picks one of them and its showdown begins.
  "323.12":
    explains: "2039477a"
    plain: >-
      Cleanup step 10: in a Neutral Open State, if any battlefields have a staged combat, the turn player
      picks one of them and its combat begins.
  "323.13":
    explains: "8f1348b4"
    plain: >-
      Cleanup step 10a: in a Showdown Open State, if a non-combat showdown is going on at a battlefield that
      has a staged combat, it turns into a combat showdown.
  "324":
    explains: "a9942e36"
    plain: >-
      A special cleanup is a cleanup that is called for at a particular time and has extra steps that a normal
      one lacks.
  "324.1":
    explains: "2db6f249"
    plain: >-
      The part of the rules that calls for a special cleanup also says what its extra steps are and where they
      go.
    example: >-
      The cleanup at the end of a turn empties Rune Pools. You will not find that step among the normal
      cleanup's steps, because the Expiration Step ([cr/317.2]) adds it.
  "324.2":
    explains: "18cfe1f3"
    plain: >-
      If something in a special cleanup calls for another cleanup, the new one is a normal cleanup. You do not
      repeat the special one.
