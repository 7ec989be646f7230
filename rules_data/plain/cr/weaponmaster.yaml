editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  When you play a unit with Weaponmaster, you may attach one of your Equipment to it for a reduced Equip cost.
  It works even on an Equipment that is attached to another unit.
rules:
  "821.1":
    explains: "9d6b7383"
    plain: >-
      Weaponmaster is a keyword for a triggered ability, so it uses the chain.
  "821.1.a":
    explains: "16cc7ae3"
    plain: >-
      You find Weaponmaster on units.
  "821.1.b":
    explains: "55e0a4ed"
    plain: >-
      Weaponmaster is a play effect. It chooses one of your Equipment and lets you attach it to the
      Weaponmaster unit by paying a discounted Equip cost, whatever Equip's usual timing is.
  "821.1.c":
    explains: "c367c022"
    plain: >-
      When you play a unit with Weaponmaster, you may choose a card you control that is tagged Equipment. Pay
      its Equip cost, less [A], to attach it to that unit. Any of the Equipment's rules text that is needed
      for this stops being inactive.
    example: >-
      Iron Lantern has an Equip cost of [1][A] and is attached to Tidewatcher. You play a unit with
      Weaponmaster, choose the Lantern and pay [1]. It detaches from Tidewatcher and attaches to the new unit.
  "821.1.c.1":
    explains: "f228bf5f"
    plain: >-
      An Equipment does not need an Equip ability for Weaponmaster to choose it.
  "821.1.c.2":
    explains: "a90f4e98"
    plain: >-
      For Weaponmaster, work out the Equip cost as if you were activating Equip and choosing the Weaponmaster
      unit. Include any abilities that change Equip costs.
  "821.1.c.2.a":
    explains: "e03e5a6e"
    plain: >-
      Weaponmaster works out an Equip cost without Equip being activated or played. A discount that an
      activated ability gets when it is played therefore does not apply.
    example: >-
      A gear gives a discount of [1] to the next activated ability you play. It does not lower the Equip cost
      you pay for Weaponmaster.
  "821.1.c.2.b":
    explains: "5997951b"
    plain: >-
      Weaponmaster's cost does include reductions to Equip costs that make no mention of the ability being
      played. It also includes reductions to that specific Equip ability.
    example: >-
      A gear says that your Equip costs are [1] less. It lowers what you pay for Weaponmaster too.
  "821.1.c.3":
    explains: "d344ab73"
    plain: >-
      If an Equip cost has no [A] in it, you can still pay it for Weaponmaster, but you get no discount.
  "821.1.c.4":
    explains: "a98e0806"
    plain: >-
      If Weaponmaster chooses a card with no Equip cost, you cannot make the payment, so Weaponmaster does not
      attach it ([cr/821.1.c.5]).
  "821.1.c.5":
    explains: "d52f81c9"
    plain: >-
      The card that Weaponmaster chose stays where it is, attached to whatever it was on, in three cases: its
      Equip cost cannot be paid, it cannot be detached from its Top-Most Card, or it cannot be attached to the
      Weaponmaster unit.
  "821.1.c.6":
    explains: "38f34e80"
    plain: >-
      Weaponmaster does not activate the Equip ability, and it does not choose the Weaponmaster unit.
  "821.1.c.7":
    explains: "07e91084"
    plain: >-
      If a unit has Weaponmaster more than once, each one triggers on its own and can target a different
      Equipment.
  "821.1.d":
    explains: "56960bda"
    plain: >-
      If several Weaponmaster triggers target the same Equipment, they still resolve one at a time.
  "821.2":
    explains: "529ea1bd"
    plain: >-
      Weaponmaster does nothing further for a unit that is already on the board.
  "821.3":
    explains: "0135820c"
    plain: >-
      Having Weaponmaster is one of a unit's characteristics, so other effects can check for it or refer to
      it.
