editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A replacement effect steps in when something is about to happen and makes something else happen in its
  place. This section explains how to spot one, when it applies, and who decides the order when several
  compete.
rules:
  "368":
    explains: "83d4b804"
    plain: >-
      A replacement effect is an ability that changes how another effect or a game rule is applied.
  "368.1":
    explains: "f63432e5"
    plain: >-
      A passive ability can also be a replacement effect.
  "369":
    explains: "9cb6fae7"
    plain: >-
      A replacement effect steps in while another effect is being carried out and changes how it plays out.
  "369.1":
    explains: "ed1b721c"
    plain: >-
      The words "as", "would" and "instead" are the usual signs of a replacement effect.
    example: >-
      Iron Lantern says "If you would discard a card, recycle it instead." It changes every effect that would
      make you discard.
  "369.2":
    explains: "3c124c7a"
    plain: >-
      A few game actions are replacement effects in their own right, such as burning out and preventing
      damage.
    example: >-
      An effect prevents the next 2 damage to Tidewatcher, and a spell would deal it 3. That event is replaced
      with the spell dealing it 1.
  "369.3":
    explains: "6eaa615d"
    plain: >-
      Text that says how a unit enters the board is a replacement effect. So is text that has a game action
      happen "as" the unit enters.
    example: >-
      Moss Giant says "I enter stunned." Its ordinary arrival is replaced with one in which it is stunned from
      the start.
  "370":
    explains: "e5036c70"
    plain: >-
      A replacement effect can change the usual flow of the game, even the way other cards are carried out.
  "370.1":
    explains: "73f4bb0a"
    plain: >-
      Each replacement effect says which events or instructions it can replace, and it applies to any that
      fit.
  "370.1.a":
    explains: "baa922ab"
    plain: >-
      An event is the single moment that comes of a game action being performed, or of a game object changing
      state.
    example: >-
      A gear being exhausted is an event. Other effects can refer to that moment, or even skip it.
  "370.1.a.1":
    explains: "72b411b5"
    plain: >-
      Changing or replacing an event also changes or replaces the game action or change of state behind it.
    example: >-
      An effect replaces your discard with recycling the card. No discard took place, so abilities that
      trigger when you discard do not trigger.
  "370.1.a.2":
    explains: "c1d6a74d"
    plain: >-
      Events are simultaneous only if they all come from the same game action or the same change of state.
    example: >-
      "Banish two gear" is one action, so both gear leave at once. "Banish a gear, then banish another gear"
      is two actions, so they leave one after the other.
  "370.1.b":
    explains: "0b317b7e"
    plain: >-
      A replacement effect swaps an event for one or more game actions or events, or swaps an instruction for
      a different instruction.
  "370.1.b.1":
    explains: "396e4958"
    plain: >-
      When a replacement effect has a game action happen "as" an event occurs, the event still happens. It is
      replaced by itself plus the extra action.
    example: >-
      Marsh Scout says "As I enter, heal your other units." Its entering is replaced by its entering together
      with the heal.
  "370.1.c":
    explains: "bc3116ff"
    plain: >-
      A replacement effect is applied before the event it replaces has happened.
  "370.1.c.1":
    explains: "00f4a067"
    plain: >-
      A game object's replacement effect may apply to an event that involves that same object while it is in a
      secret zone. It then applies at the same time as the event, not beforehand. The new event still takes
      its place in the order set by the instruction, and the original event, if replaced, does not happen.
    example: >-
      Buried Idol says "If you would banish me from your Main Deck, draw me instead." A spell has you banish
      your top card and then discard 1, and the top card is Buried Idol. Its effect applies just as it would
      be banished. You draw it, it is never banished, and then you discard.
  "370.2":
    explains: "dc3f0515"
    plain: >-
      A replacement effect gets only one go at an event. It cannot apply again to that event, or to any game
      actions or events that replace it.
    example: >-
      Iron Lantern says "If you would channel a rune, channel two instead." You would channel one, so you
      channel two. The Lantern cannot apply again to those two.
  "370.3":
    explains: "2810d61e"
    plain: >-
      If a game object's replacement effect works in a certain zone, it is checked and applied to an event as
      long as the object got to that zone before the event happens.
    example: >-
      While Moss Giant is in your trash, it replaces your discards with recycling. A spell has you kill Moss
      Giant and then discard 1. The Giant reaches the trash first, so it replaces the discard.
  "370.4":
    explains: "1e5001f5"
    plain: >-
      A game object's replacement effect can still apply to events that happen at the very moment the object
      leaves the zone where that effect works.
    example: >-
      Iron Lantern says "If another friendly gear would be banished, recycle it instead." A spell banishes all
      gear at once. Your other gear are recycled, even though the Lantern leaves at the same time.
  "371":
    explains: "b723e07d"
    plain: >-
      Some replacement effects open with a limit, such as "once each turn" or some other number of times each
      turn.
  "371.1":
    explains: "c6b64307"
    plain: >-
      A replacement effect with a limit per turn can be applied to only that many events. After that, it
      cannot be applied again that turn.
  "371.2":
    explains: "f153544e"
    plain: >-
      If a replacement effect with a limit per turn says a player "may" apply it, that player chooses whether
      to do so.
  "371.2.a":
    explains: "1f20093d"
    plain: >-
      When an event comes up that your optional, limited replacement effect could replace, you may choose to
      apply it to that event.
  "371.2.b":
    explains: "8d897936"
    plain: >-
      If you pass up an optional replacement effect, that does not count as applying it this turn, so it uses
      up none of its limit.
    example: >-
      Once each turn, Iron Lantern lets you recycle a card that you would discard. You let your first discard
      of the turn go to the trash. You can still use the Lantern on your second.
  "372":
    explains: "5051ed34"
    plain: >-
      When several replacement effects apply to one event, whoever controls the affected object chooses the
      order they apply in.
  "372.1":
    explains: "f2b2f7ff"
    plain: >-
      When several replacement effects apply to one event that acts on a player, that player chooses their
      order.
  "372.2":
    explains: "c45107ff"
    plain: >-
      When several replacement effects apply to one event that acts on an uncontrolled battlefield, the turn
      player chooses their order.
  "373":
    explains: "ba2d6ea1"
    plain: >-
      When events happen at the same time, replacement effects treat each one separately. You choose the order
      in which the replacement effects you control are applied.
    example: >-
      A spell banishes two of your gear at once. You have an effect that replaces only the next banishing of a
      friendly gear. You choose which of the two events it applies to.
  "373.1":
    explains: "85f873f3"
    plain: >-
      Replacement effects happen in an order, even when the events they replace are simultaneous. If ones with
      different controllers would be carried out at the same time, carry them out in turn order.
  "373.1.a":
    explains: "5f6cebfa"
    plain: >-
      If some simultaneous events are replaced and others are left alone, the game actions of the replacement
      effects are performed first.
    example: >-
      Two gear would be banished at once, and an effect returns one of them to your hand instead. That one
      goes to your hand first, and then the other is banished.
  "373.2":
    explains: "efe8c0ac"
    plain: >-
      Among simultaneous events, each replacement effect gets just one unbroken sequence of applications. In
      that sequence it can replace any number of the events that qualify.
    example: >-
      Three of your gear would be banished at once. Iron Lantern can replace that for exhausted gear, and two
      of the three are exhausted, so you apply it to both in a row. A second replacement effect then exhausts
      the third gear as it is being banished. The Lantern has had its sequence and cannot go back for that
      one.
  "373.2.a":
    explains: "10164e64"
    plain: >-
      A sequence is an unbroken run of applications of a replacement effect to a set of simultaneous events.
  "373.2.a.1":
    explains: "16e05c71"
    plain: >-
      A replacement effect's sequence is not broken when a second replacement effect replaces one of the first
      one's own events or game actions.
  "374":
    explains: "852838dc"
    plain: >-
      Whoever controls the source of a replacement effect controls that effect.
  "375":
    explains: "cc828dd6"
    plain: >-
      A replacement effect inherits the modifications that the original event would have had. They can come
      from the effect that caused the event, or from a game action in a linked ability that refers to the
      event and modifies its results. A modification that cannot apply to the new event is ignored.
    example: >-
      Deep Roots has you channel one rune exhausted, and Iron Lantern has you channel two instead. Both arrive
      exhausted. If the Lantern had you draw a card instead, "exhausted" could not apply and would be ignored.
