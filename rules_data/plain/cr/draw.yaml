editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Drawing is how cards get into your hand. You draw once each turn, and many effects give you more. This
  section also says what happens when your Main Deck runs out.
rules:
  "414.1":
    explains: "564e2645"
    plain: >-
      To draw a card, take one card from a zone and put it in your hand.
  "414.1.a":
    explains: "49b86837"
    plain: >-
      You draw from the top of your Main Deck, unless the effect says otherwise.
  "414.2":
    explains: "a50fdfac"
    plain: >-
      You cannot draw whenever you like. Drawing is a Limited Action ([cr/411.2]).
  "414.2.a":
    explains: "6248ca0d"
    plain: >-
      On each of your turns, you draw one card in the Draw Phase.
  "414.2.b":
    explains: "7d382a1f"
    plain: >-
      You may also draw when an effect tells you to.
  "414.3":
    explains: "fb8364b3"
    plain: >-
      Cards write this action as "Draw" and a number, which is how many cards you draw.
  "414.4":
    explains: "dd9e87f8"
    plain: >-
      If you try to draw more cards than your Main Deck holds, you draw what is there, burn out, and then draw
      the rest.
    example: >-
      You are to draw 3 with one card in your Main Deck and ten in your trash. You draw that card, then burn
      out: your trash is recycled and an opponent of your choice gains 1 point. Then you draw 2 more.
  "414.4.a":
    explains: "a18aa8f8"
    plain: >-
      When your Main Deck is too small for a draw, first draw as many cards as you can.
  "414.4.b":
    explains: "281798fe"
    plain: >-
      When your Main Deck is too small for a draw, the second step, after drawing what you can, is to burn out
      ([cr/432]).
  "414.4.c":
    explains: "6b86264d"
    plain: >-
      After burning out partway through a draw, draw the cards you are still owed.
