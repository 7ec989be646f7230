editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Burning sends cards from the top of a Main Deck to the trash. It is a different action from burning out,
  although burning more cards than you have leads to that.
rules:
  "441.1":
    explains: "d473e525"
    plain: >-
      When you burn cards, you take them off the top of your Main Deck and put them in your trash.
  "441.1.a":
    explains: "e11e1011"
    plain: >-
      An ability that triggers on burning, such as "When you burn", is carried out once the burning is done.
  "441.2":
    explains: "bcc43f55"
    plain: >-
      Cards write this action as "Burn" followed by a number.
  "441.2.a":
    explains: "08c6d42c"
    plain: >-
      The number after "Burn" is how many cards you burn.
  "441.3":
    explains: "3ec13a17"
    plain: >-
      You cannot burn cards at will. It is a Limited Action ([cr/411.2]).
  "441.3.a":
    explains: "e9b2739c"
    plain: >-
      When an effect or a cost tells you to burn cards, you must burn them.
  "441.4":
    explains: "cbbe10b1"
    plain: >-
      When an effect has you burn, you must burn as many of the cards as you can. If your Main Deck is too
      small, burn what it has, burn out, and then burn the remainder.
    example: >-
      An effect has you burn 4 with 1 card in your Main Deck and 10 in your trash. You burn that card, then
      burn out, recycling your trash and giving an opponent a point. Then you burn 3 more.
