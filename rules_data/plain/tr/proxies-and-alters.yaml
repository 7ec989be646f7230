editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A proxy is an unofficial stand-in for a card, and an alter is a real card that has been modified. You cannot
  bring proxies to an event, but alters are allowed within limits.
rules:
  "419.1":
    explains: "aeb9288e"
    plain: >-
      "Proxy" means anything unofficial that takes the place of a real Riftbound card.
  "419.2":
    explains: "3b2129e6"
    plain: >-
      You cannot play with proxies at any level of competition, not even at Casual events.
  "419.2.a":
    explains: "4cdaf594"
    plain: >-
      The one kind of proxy you can use is an official one from the head judge, who may choose to issue it in
      place of a card found to be unusable.
  "419.3":
    explains: "26621479"
    plain: >-
      "Alter" means a real Riftbound card that someone has changed in any way.
  "419.4":
    explains: "0ab6fcc2"
    plain: >-
      You can play an altered card only if the changes leave its key features intact, give no substantial
      strategy advice, and are not offensive.
  "419.4.a":
    explains: "b67680db"
    plain: >-
      An alter must not change or cover the card's name, cost, Might or Might Bonus, and its art must still be
      recognizable.
  "419.4.b":
    explains: "4c5783f9"
    plain: >-
      An alter must not add substantial advice on strategy to the card.
  "419.4.c":
    explains: "39123a53"
    plain: >-
      An alter must not add offensive words or pictures to the card.
  "419.5":
    explains: "11b11f75"
    plain: >-
      A judge can choose to keep altered cards out of a match that is being streamed or broadcast.
  "419.5.a":
    explains: "0888e5d5"
    plain: >-
      If you play altered cards, it is up to you to have official, unaltered copies as well, in case a judge
      tells you to use them in a streamed or broadcast match.
  "419.5.b":
    explains: "a50a9561"
    plain: >-
      When told to swap out your alters for a streamed or broadcast match, you must put in the official,
      unaltered copies before play starts.
  "419.5.c":
    explains: "22f0e53e"
    plain: >-
      An alter that shows material which is not Riot Games' intellectual property may be barred from streamed
      or broadcast matches.
  "419.6":
    explains: "7bc25a27"
    plain: >-
      The head judge has the last word on whether a card can be used at the event.
