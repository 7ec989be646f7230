editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A unit with Backline takes the last hits in combat. Your opponent has to assign lethal damage to your units
  without Backline before assigning any to it.
rules:
  "826.1":
    explains: "8709cf3f"
    plain: >-
      Backline is a keyword for a passive ability, so it applies by itself whenever combat damage is assigned.
  "826.2":
    explains: "5109aa3b"
    plain: >-
      You find Backline on units.
  "826.3":
    explains: "91ebc7b5"
    plain: >-
      In the Combat Damage Step, your unit with Backline must be assigned lethal damage only after all your
      units that lack Backline.
  "826.4":
    explains: "81f23ae6"
    plain: >-
      Backline changes the choices a player has when assigning combat damage.
  "826.4.a":
    explains: "73b193b3"
    plain: >-
      Backline does not change the rule that you assign lethal damage to one unit before going on to another.
  "826.4.b":
    explains: "a0394d1f"
    plain: >-
      You cannot assign damage to a player's Backline units until all their other units in the combat have
      been assigned lethal damage. If they have several with Backline, you may then assign to any of those.
    example: >-
      You have 6 damage against a plain 4 Might unit and two 2 Might units with Backline. The plain unit gets
      4, and you pick which Backline unit gets the last 2.
  "826.5":
    explains: "da2558be"
    plain: >-
      Having Backline more than once is no different from having it once.
  "826.6":
    explains: "f2fa5172"
    plain: >-
      Having Backline is one of a unit's characteristics, so other effects can check for it or refer to it.
