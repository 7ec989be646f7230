editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  To drop is to leave a competition before it is over. This section says how to do it, what you keep, and when
  you can come back.
rules:
  "414.1":
    explains: "dbef0114"
    plain: >-
      You are free to drop out of a competition whenever you like.
  "414.2":
    explains: "594d4b32"
    plain: >-
      If you drop before the event starts, you count as never having taken part.
  "414.3":
    explains: "798d5a96"
    plain: >-
      To drop, you must tell the scorekeeper before the next round is paired.
  "414.4":
    explains: "86dd5071"
    plain: >-
      If you fail to turn up for a match, you are dropped automatically, unless you check in with the
      scorekeeper.
  "414.5":
    explains: "6ba949ec"
    plain: >-
      When you drop from a limited event, the cards you rightly hold at that moment are yours to keep. So are
      your unopened packs.
  "414.6":
    explains: "8551dcc1"
    plain: >-
      If you drop after the cut to the top places, nobody moves up to take your spot. If pairings have not
      been made yet, the highest ranked player left gets a bye.
  "414.7":
    explains: "ce1fef9a"
    plain: >-
      After you drop, the head judge may choose to let you back in before the next round starts.
  "414.8":
    explains: "5d09a2d8"
    plain: >-
      You cannot rejoin an event if you missed a part of it that required building a deck.
  "414.9":
    explains: "d218a5c6"
    plain: >-
      Once the cut to the top places has been made, a player who dropped cannot rejoin.
