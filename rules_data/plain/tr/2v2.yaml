editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  In 2v2, two teammates enter together and play in the same match against another pair. This section covers
  how teams register, where they sit and who goes first.
rules:
  "603.1":
    explains: "62206226"
    plain: >-
      A 2v2 team is two players who enter and register as a pair. They play side by side in one match, by the
      Core Rules for 2v2 ([cr/491]).
  "603.2":
    explains: "d301ed3e"
    plain: >-
      To enter a 2v2 event, both teammates must give their own registration details.
  "603.2.a":
    explains: "a1c985d4"
    plain: >-
      When your 2v2 team registers, it must name one of you as player A and the other as player B. That order
      is used for seating.
  "603.3":
    explains: "f486677f"
    plain: >-
      In 2v2, when one teammate drops, the whole team is out of the event.
  "603.4":
    explains: "d2a259c8"
    plain: >-
      In 2v2, disqualifying one teammate disqualifies the whole team.
  "603.5":
    explains: "c01022f7"
    plain: >-
      Some 2v2 events let your team pick a name to display. Officials can reject a name for any reason.
  "603.6":
    explains: "6f985a83"
    plain: >-
      2v2 can be played as constructed or as sealed. In sealed, you and your teammate build from one shared
      pool of 8 packs.
  "603.7":
    explains: "059a13bf"
    plain: >-
      In a 2v2 match, you sit beside your teammate in the A and B order that you registered. Setup follows the
      Core Rules, with exceptions for turn order and who starts.
  "603.7.a":
    explains: "43182626"
    plain: >-
      In 2v2, turns alternate between the teams in a fixed cycle: the two A players, then the two B players.
  "603.7.a.1":
    explains: "573e120c"
    plain: >-
      The 2v2 turn cycle is listed starting from player A of the first team.
  "603.7.a.2":
    explains: "cc48df96"
    plain: >-
      Second in the 2v2 turn cycle is player A of the second team.
  "603.7.a.3":
    explains: "d7537803"
    plain: >-
      Third in the 2v2 turn cycle is player B of the first team.
  "603.7.a.4":
    explains: "4bf1235f"
    plain: >-
      Fourth in the 2v2 turn cycle is player B of the second team.
  "603.7.a.5":
    explains: "3d4b9d52"
    plain: >-
      After player B of the second team, the 2v2 turn cycle comes back around to player A of the first team.
  "603.7.b":
    explains: "fe341586"
    plain: >-
      In game one of a 2v2 match, which team gets to pick the starting player is decided at random.
      [tr/603.7.c.1] covers later games.
  "603.7.c":
    explains: "8ae648aa"
    plain: >-
      When 2v2 setup reaches the step for turn order, the team that won the choice picks which of the four
      places in the cycle ([tr/603.7.a]) takes the first turn.
    example: >-
      The choosing team starts with the first team's B player. The second team's B player goes next, then the
      first team's A player, then the second team's A player.
  "603.7.c.1":
    explains: "fe48dd7a"
    plain: >-
      From game two of a 2v2 match on, the team that lost the last game picks who goes first. After a draw,
      the turn order stays as it was.
