editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Healing clears damage from units. It happens at set points in the turn, and when an effect calls for it.
rules:
  "419.1":
    explains: "77222091"
    plain: >-
      To heal a unit is to clear damage from it.
  "419.1.a":
    explains: "32756afc"
    plain: >-
      Any clearing of damage counts as healing, whatever caused it.
  "419.2":
    explains: "c54543a7"
    plain: >-
      Several units can be healed at once.
  "419.3":
    explains: "17b032b8"
    plain: >-
      You cannot heal your units whenever you like. Healing is a Limited Action ([cr/411.2]).
  "419.3.a":
    explains: "0e894c64"
    plain: >-
      You heal units only at set points in the turn, or when an effect tells you to.
