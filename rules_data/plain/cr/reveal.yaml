editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Revealing shows everyone a card that not all players could see. The card stays in its zone and is known for
  a while. Showing a card by choice is not revealing.
rules:
  "425.1":
    explains: "3bae158f"
    plain: >-
      To reveal a card is to show it to every player, from a zone whose contents at least one player cannot
      see.
  "425.1.a":
    explains: "9a63ade0"
    plain: >-
      Being revealed is a state that a card is in for a while. It is not a zone that the card goes to.
  "425.1.a.1":
    explains: "ca308214"
    plain: >-
      Cards can refer to a card being revealed, and so can the revealed card itself.
  "425.1.a.2":
    explains: "c14031c3"
    plain: >-
      Revealing a card does not take it out of its zone.
    example: >-
      You reveal a gear from your hand. It is still in your hand, and still counts toward the number of cards
      there.
  "425.1.a.3":
    explains: "cb9b31f9"
    plain: >-
      A card stays revealed for as long as the effect says. If a spell or ability has it revealed and gives no
      duration, it stays revealed until that spell or ability finishes resolving.
  "425.1.b":
    explains: "349e8443"
    plain: >-
      Unless the effect says more, all that revealing does is let every player know the card for a time.
  "425.2":
    explains: "87c47103"
    plain: >-
      Revealing is a Limited Action ([cr/411.2]), so it is not something you do at will.
  "425.2.a":
    explains: "4274bcaf"
    plain: >-
      You reveal cards from a private or secret zone only when an effect tells you to.
  "425.2.b":
    explains: "bba3159f"
    plain: >-
      During a game, you are free to let one or more other players see your private information. That is not
      revealing, and it sets off nothing that triggers on cards being revealed.
  "425.3":
    explains: "f41511af"
    plain: >-
      Cards write this action as "Reveal" followed by some cards from a zone, or by the zone itself.
    example: >-
      A spell has you reveal the top 3 cards of your Rune Deck. Show them until everyone has had a chance to
      read and understand them, then put them back on top in the same order.
  "425.3.a":
    explains: "9e592db9"
    plain: >-
      An instruction to reveal a zone, with no number of cards given, means every card that is in the zone at
      that moment.
    example: >-
      A spell has your opponent reveal their hand, and they have five cards in it. They show all five.
  "425.3.a.1":
    explains: "e456ffad"
    plain: >-
      When a zone is revealed, only the cards in it at that moment become revealed. Cards that arrive
      afterward do not.
  "425.4":
    explains: "88aa0873"
    plain: >-
      Effects can act on cards, or change them, while they are revealed.
  "425.4.a":
    explains: "93f624d4"
    plain: >-
      While cards are revealed, an effect can access them or do more with them. It can even change where they
      go when the reveal ends.
    example: >-
      A spell has you reveal the top 3 cards of your Main Deck and banish any gear among them. Everyone sees
      all three, the gear are banished, and the other cards stay on top.
