editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  A buff is a counter that gives a unit +1 Might. A unit normally holds only one, and some cards let you spend
  it.
rules:
  "702":
    explains: "eafd76a2"
    plain: >-
      A buff is a kind of counter that goes on a unit.
  "702.1":
    explains: "3911b6f7"
    plain: >-
      To mark a buff, use the buff reminder card found in Riftbound booster packs, or any spare item you have
      at hand.
  "702.2":
    explains: "c70bed4e"
    plain: >-
      Two things can be done with a buff: adding it to a unit, and spending it.
  "702.2.a":
    explains: "d0c367cf"
    plain: >-
      To buff a unit, choose it and put a buff on it. It counts as buffed for as long as that buff stays
      there.
  "702.2.b":
    explains: "dda6f553"
    plain: >-
      To spend a buff, take one buff counter off a unit.
  "702.2.b.1":
    explains: "121820b8"
    plain: >-
      A unit with no buff has none for you to spend.
  "702.2.b.2":
    explains: "19d7d245"
    plain: >-
      You can spend a buff only from a unit that you control.
  "702.3":
    explains: "7d81c23e"
    plain: >-
      A unit can hold just one buff at once, unless an effect lets it be buffed more than once
      ([cr/427.1.b.2]).
  "702.3.a":
    explains: "86c00036"
    plain: >-
      If a unit that already has a buff would get another, the new one is not placed.
  "703":
    explains: "d506a4ff"
    plain: >-
      Every buff on a unit gives it +1 Might.
  "704":
    explains: "cfbde824"
    plain: >-
      A buff is a game object, so effects can refer to buffs, count them or affect them, as their text says.
  "704.1":
    explains: "adcbb9ad"
    plain: >-
      Spells and abilities do not target buffs, because buffs are counters ([cr/742.1]).
  "705":
    explains: "5114e5d1"
    plain: >-
      A unit loses all its buffs when it leaves play.
  "705.1":
    explains: "0463c264"
    plain: >-
      A champion that somehow goes back to the Champion Zone does not keep any buffs there.
