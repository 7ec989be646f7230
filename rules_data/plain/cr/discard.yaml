editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Discarding sends a card from your hand to your trash without playing it. It can be a cost or an effect, and
  the difference matters when you are short of cards.
rules:
  "423.1":
    explains: "649d226b"
    plain: >-
      To discard a card, put it straight from your hand into your trash. Its normal rules text is not
      activated or carried out.
  "423.1.a":
    explains: "72f29a7c"
    plain: >-
      The player who is discarding chooses which cards go to their trash, and may use private information to
      decide.
  "423.1.b":
    explains: "e8c23fcf"
    plain: >-
      Abilities that trigger on a discard, such as "When I am discarded", are carried out after the discard
      has happened.
  "423.2":
    explains: "ec2689bf"
    plain: >-
      You cannot discard just because you want to. Discarding is a Limited Action ([cr/411.2]).
  "423.2.a":
    explains: "8358beae"
    plain: >-
      When an effect or a cost tells you to discard, you must do it.
  "423.3":
    explains: "c114512a"
    plain: >-
      To pay a cost by discarding, you must be able to discard everything it asks for.
    example: >-
      Moss Giant has you discard 3 as an additional cost. With only two other cards in hand, you cannot play
      it.
  "423.4":
    explains: "1072e798"
    plain: >-
      When an effect has you discard, you must discard as many of the cards as you can. If it asks for more
      than you have in hand, the rest of the discard is negated.
    example: >-
      A spell has you discard 3 and then channel a rune. You have two cards in hand, so you discard both. The
      third discard is negated, and you still channel.
  "423.5":
    explains: "8a5571ee"
    plain: >-
      Cards write this action as "Discard" and a number, which is how many cards you discard.
