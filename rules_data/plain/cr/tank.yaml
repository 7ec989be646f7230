editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A unit with Tank takes the first hits in combat. Your opponent has to assign it lethal damage before
  assigning any to your units without Tank.
rules:
  "815.1":
    explains: "1b397375"
    plain: >-
      Tank is a keyword for a passive ability, so it applies by itself whenever combat damage is assigned.
  "815.1.a":
    explains: "5109aa3b"
    plain: >-
      You find Tank on units.
  "815.1.b":
    explains: "a4043389"
    plain: >-
      In the Combat Damage Step, your unit with Tank must be assigned lethal damage ahead of any of your units
      that lack Tank.
  "815.1.c":
    explains: "81f23ae6"
    plain: >-
      Tank changes the choices a player has when assigning combat damage.
  "815.1.c.1":
    explains: "73b193b3"
    plain: >-
      Tank does not change the rule that you assign lethal damage to one unit before going on to another.
  "815.1.c.2":
    explains: "bd1ca986"
    plain: >-
      If a player has several units with Tank in a combat, you may assign damage to any of them. You cannot
      assign any to their other units until every one with Tank has been assigned lethal damage.
    example: >-
      You have 5 damage against two 3 Might units with Tank and a 1 Might unit without it. You give 3 to the
      Tank of your choice and 2 to the other. The small unit gets none.
  "815.2":
    explains: "5edcda52"
    plain: >-
      Having Tank more than once is no different from having it once.
  "815.3":
    explains: "1fd7e5b5"
    plain: >-
      Having Tank is one of a unit's characteristics, so other effects can check for it or refer to it.
