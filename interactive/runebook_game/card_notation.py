"""Cards as board files write them. A card that needs an unsimulated rule is refused, never played wrongly."""

from collections.abc import Mapping

from runebook_game.abilities import (
    Ability,
    Aura,
    Condition,
    CostChange,
    ExtraCost,
    Keyword,
    Kind,
    Trigger,
    Where,
)
from runebook_game.cards import FILLER, TOKENS, Card, CardType
from runebook_game.fields import Field
from runebook_game.resources import RUNE_DOMAINS, Domain, Resources
from runebook_game.script_notation import GRANTABLE, read_keyword, read_script, read_selector

RUNE_NAMES = {domain.value: domain for domain in RUNE_DOMAINS}
_POWER_NAMES = {domain.value: domain for domain in Domain} | {"universal": Domain.ANY}
_TYPES = {kind.value: kind for kind in CardType if kind is not CardType.FILLER}
_BUILT_IN = {card.name: card for card in (FILLER, *TOKENS.values())}
_MOST_POWER = 12
_COSTED = ("energy", "power", "keywords", "extra_cost", "passives")
_KEYS = {
    CardType.UNIT: (*_COSTED, "might", "abilities", "adds"),
    CardType.GEAR: (*_COSTED, "abilities", "adds", "equip", "bonus", "grants"),
    CardType.SPELL: (*_COSTED, "targets", "effects", "repeat"),
    CardType.LEGEND: ("abilities", "passives", "adds"),
    CardType.BATTLEFIELD: ("abilities",),
}
_TIMING = (Keyword.ACTION, Keyword.REACTION)
_KEYWORDS = {
    CardType.UNIT: tuple(Keyword),
    CardType.GEAR: (*_TIMING, Keyword.HIDDEN, Keyword.DEFLECT, Keyword.TEMPORARY, Keyword.VISION),
    CardType.SPELL: (*_TIMING, Keyword.HIDDEN),
}
_FOR_PLAYERS = tuple(trigger for trigger in Trigger if trigger.startswith("you"))
_TRIGGERS = {
    CardType.UNIT: tuple(Trigger),
    CardType.GEAR: (Trigger.PLAYED, Trigger.DIES, *_FOR_PLAYERS),
    CardType.LEGEND: _FOR_PLAYERS,
    CardType.BATTLEFIELD: (Trigger.YOU_CONQUER, Trigger.YOU_HOLD),
}
_AS_ME = {CardType.UNIT: Kind.UNIT, CardType.GEAR: Kind.GEAR}

Samples = Mapping[str, object]


def read_resources(field: Field) -> Resources:
    power = tuple(item.one_of(_POWER_NAMES) for item in field["power"])
    if len(power) > _MOST_POWER:
        field["power"].refuse(f"expected at most {_MOST_POWER} Power")
    return Resources(field["energy"].number(most=30), power)


def _read_price(field: Field) -> Resources | None:
    return read_resources(field.having("energy", "power")) if field else None


def read_card(field: Field, samples: Samples, *types: CardType, other_keys: tuple[str, ...] = ()) -> Card:
    """A name, a card written out, or `{card: name}` with `other_keys`. The first of `types` is the default."""
    if not isinstance(field.value, dict) or field["card"]:
        name = field.having("card", *other_keys)["card"].text() if field["card"] else field.text()
        if not isinstance(sample := samples.get(name), dict) and name not in _BUILT_IN:
            field.refuse(f"no sample card is named “{name}”; write the card out, as in {{name: …, might: 2}}")
        card = (
            _written_card(Field({"name": name, **sample}, field.keys), types[0], ())
            if isinstance(sample, dict)
            else _BUILT_IN[name]
        )
    else:
        card = _written_card(field, types[0], other_keys)
    if card.type not in types:
        field.refuse(f"{card.name} is a {card.type}, and only a {' or '.join(types)} can be here")
    return card


def _written_card(field: Field, usual: CardType, other_keys: tuple[str, ...]) -> Card:
    name, kind = field["name"].text(), field["type"].one_of(_TYPES, usual)
    field.having("name", "type", "domain", "tag", *_KEYS[kind], *other_keys)
    if (field["bonus"] or field["grants"]) and not field["equip"]:
        field.refuse(f"{name} gives a bonus, so it needs an `equip` cost")
    cost = read_resources(field)
    by_cost = next((domain for domain in cost.power if domain is not Domain.ANY), None)
    return Card(
        name=name,
        type=kind,
        cost=cost,
        domain=field["domain"].one_of(RUNE_NAMES) if field["domain"] else by_cost,
        might=field["might"].number(),
        keywords=tuple(read_keyword(item, _KEYWORDS[kind]) for item in field["keywords"]),
        script=read_script(field, None, has_place=False),
        abilities=tuple(_read_ability(item, kind) for item in field["abilities"]),
        passives=tuple(_read_passive(item, kind) for item in field["passives"]),
        adds=read_resources(field["adds"].having("energy", "power")),
        extra_cost=field["extra_cost"].one_of(
            {cost.value: cost for cost in ExtraCost if cost}, ExtraCost.NONE
        ),
        repeat=_read_price(field["repeat"]),
        equip=_read_price(field["equip"]),
        bonus=field["bonus"].number(),
        grants=tuple(read_keyword(item, GRANTABLE) for item in field["grants"]),
        tag=field["tag"].text(""),
    )


def _read_ability(field: Field, kind: CardType) -> Ability:
    script = read_script(field, _AS_ME.get(kind), has_place=kind is not CardType.LEGEND)
    conditions = [Condition.LEGION, *([Condition.MIGHTY] if kind is CardType.UNIT else [])]
    condition = field["if"].one_of({condition.value: condition for condition in conditions}, Condition.ALWAYS)
    if field["when"] or kind is CardType.BATTLEFIELD:
        field.having("when", "if", "may", "targets", "effects")
        trigger = field["when"].one_of({trigger.value: trigger for trigger in _TRIGGERS[kind]})
        return Ability(script, trigger, condition, field["may"].flag())
    cost = field.having("cost", "timing", "if", "targets", "effects")["cost"].having(
        "energy", "power", "exhaust"
    )
    if not read_resources(cost) and not cost["exhaust"].flag():
        field.refuse("an ability needs `when`, or a `cost` of energy, power or exhaust")
    timing = (
        field["timing"].one_of({keyword.value: keyword for keyword in _TIMING}) if field["timing"] else None
    )
    return Ability(
        script, None, condition, cost=read_resources(cost), exhausts=cost["exhaust"].flag(), timing=timing
    )


def _read_passive(field: Field, kind: CardType) -> Aura | CostChange:
    if field["cost_of"]:
        affects = read_selector(field.having("cost_of", "energy", "min", "if")["cost_of"])
        if (
            affects.where
            or affects.most_might is not None
            or (kind is CardType.SPELL and affects.kind is not Kind.ME)
        ):
            field["cost_of"].refuse("is not simulated; write “me”, or a kind such as “friendly spells”")
        condition = field["if"].one_of({"legion": Condition.LEGION}, Condition.ALWAYS)
        return CostChange(affects, field["energy"].number(least=-30), field["min"].number(), condition)
    affects = read_selector(field.having("affects", "might", "keywords")["affects"])
    is_placeless = affects.where is Where.THERE or (affects.where is Where.HERE and kind is CardType.LEGEND)
    if (
        affects.kind is not Kind.UNIT
        or affects.most_might is not None
        or is_placeless
        or kind is CardType.SPELL
    ):
        field["affects"].refuse("is not simulated; write something like “other friendly units here”")
    aura = Aura(
        affects,
        field["might"].number(least=-30),
        tuple(read_keyword(item, GRANTABLE) for item in field["keywords"]),
    )
    return aura if aura.might or aura.keywords else field.refuse("gives nothing; add `might` or `keywords`")
