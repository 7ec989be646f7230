editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  The Empowered keyword marks an ability that works only while its card has the Empowered status. The card
  gets that status by being empowered ([cr/442]).
rules:
  "828.1":
    explains: "ab69af49"
    plain: >-
      Empowered is a dependent keyword ([cr/727]): the ability after it works only while its object has the
      Empowered status.
  "828.1.a":
    explains: "9bb1a2ab"
    plain: >-
      Cards write Empowered as the keyword, then [>], then the text it unlocks.
  "828.1.b":
    explains: "d8602b87"
    plain: >-
      An Empowered ability is the whole statement, from the word Empowered to the end of its clause.
  "828.1.b.1":
    explains: "b2a97cae"
    plain: >-
      The Empowered keyword means that the card gains the text after it while the card is Empowered.
  "828.1.b.2":
    explains: "6cb8d0c6"
    plain: >-
      The text that follows the Empowered keyword is its dependent ability.
  "828.1.c":
    explains: "1e238ccf"
    plain: >-
      An object's Empowered text stays active for as long as it keeps the Empowered status.
  "828.1.d":
    explains: "afeebe28"
    plain: >-
      If the text after Empowered triggers on "When I become Empowered", or on some variant of that, it is
      active in time and triggers as its source becomes Empowered.
  "828.2":
    explains: "06cd5e5d"
    plain: >-
      Having an Empowered ability is one of a card's characteristics, so other effects can check for it or
      refer to it.
