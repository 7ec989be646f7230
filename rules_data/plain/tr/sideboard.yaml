editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A sideboard is a set of spare cards that you can swap into your deck between the games of a match. This
  section says when you can use it and what you can change.
rules:
  "403.1":
    explains: "24a0c3dd"
    plain: >-
      Some competitions let you have a sideboard: extra cards that are not part of the deck you start with.
      The rules for each format ([tr/600]) give the details.
  "403.2":
    explains: "c8b0e9a6"
    plain: >-
      The format you are playing decides how big your sideboard can be and what can go in it.
  "403.3":
    explains: "2bc64640"
    plain: >-
      When the format limits how many copies of a card you can have, count your Main Deck and sideboard
      together.
    example: >-
      In constructed, your Main Deck holds 2 copies of Iron Lantern. The limit is 3, so your sideboard can
      hold only 1 more.
  "403.4":
    explains: "7c7cd112"
    plain: >-
      Between the games of a match, you may change your deck with cards from your sideboard. In constructed,
      each card you bring in must replace one Main Deck card.
  "403.4.a":
    explains: "fae95247"
    plain: >-
      While sideboarding, you may pick a different Chosen Champion from your Main Deck or sideboard, as long
      as the format's deckbuilding rules allow that card.
  "403.4.b":
    explains: "f3309b12"
    plain: >-
      In constructed, your Legend, runes and battlefields are locked in from the moment you register your
      deck.
  "403.4.c":
    explains: "1e378344"
    plain: >-
      When you finish sideboarding, your Main Deck must still be a legal size for the format.
  "403.5":
    explains: "84952422"
    plain: >-
      You play game one of a match without any of your sideboard cards.
  "403.6":
    explains: "a5ba380d"
    plain: >-
      You may count how many cards an opponent's sideboard holds whenever you like.
  "403.7":
    explains: "49791d8a"
    plain: >-
      You can look through your own sideboard whenever you like, provided it stays easy to tell apart from
      other cards.
  "403.8":
    explains: "16bef91d"
    plain: >-
      Before game one of your next match, you must undo your sideboarding, so that your deck and sideboard are
      as you registered them.
  "403.9":
    explains: "c8d083cf"
    plain: >-
      When a penalty means that game one is not played at all, nobody may sideboard for the game after it.
  "403.10":
    explains: "bbb2c57a"
    plain: >-
      After a drawn game, nobody may sideboard for the next one.
  "403.11":
    explains: "956ade84"
    plain: >-
      When a game is restarted, whether by an effect or by a judge's fix, everyone must keep their deck and
      sideboard as they were for that game.
