"""Cards as board files write them. A card that needs an unsimulated rule is refused, never played wrongly."""

from collections.abc import Mapping

from runebook_game.cards import Card, CardType, Channel, Draw, Effect
from runebook_game.fields import Field
from runebook_game.resources import RUNE_DOMAINS, Domain, Resources

RUNE_NAMES = {domain.value: domain for domain in RUNE_DOMAINS}
_POWER_NAMES = {domain.value: domain for domain in Domain} | {"universal": Domain.ANY}
_TYPES = {kind.value: kind for kind in (CardType.UNIT, CardType.GEAR, CardType.SPELL)}
_CARD_KEYS = ("name", "type", "domain", "energy", "power", "might", "keywords", "adds", "effects")
_MOST_POWER = 12

Samples = Mapping[str, object]


def read_resources(field: Field) -> Resources:
    power = tuple(item.one_of(_POWER_NAMES) for item in field["power"])
    if len(power) > _MOST_POWER:
        field["power"].refuse(f"expected at most {_MOST_POWER} Power")
    return Resources(field["energy"].number(most=30), power)


def read_card(field: Field, samples: Samples, other_keys: tuple[str, ...] = ()) -> Card:
    if not isinstance(field.value, dict):
        name = field.text()
        if not isinstance(sample := samples.get(name), dict):
            field.refuse(f"no sample card is named “{name}”; write the card out, as in {{name: …, might: 2}}")
        field = Field({"name": name, **sample}, field.keys)
    field.having(*_CARD_KEYS, *other_keys)
    name, kind = field["name"].text(), field["type"].one_of(_TYPES, CardType.UNIT)
    for keyword in field["keywords"]:
        keyword.refuse(f"{name} has the keyword “{keyword.text()}”, and keywords are not simulated")
    for key, holder in (("might", CardType.UNIT), ("adds", CardType.GEAR), ("effects", CardType.SPELL)):
        if field[key] and kind is not holder:
            field[key].refuse(f"only a {holder} can have this, and {name} is a {kind}")
    cost = read_resources(field)
    by_cost = next((domain for domain in cost.power if domain is not Domain.ANY), None)
    return Card(
        name=name,
        type=kind,
        cost=cost,
        domain=field["domain"].one_of(RUNE_NAMES) if field["domain"] else by_cost,
        might=field["might"].number(),
        adds=read_resources(field["adds"].having("energy", "power")),
        effects=tuple(map(_read_effect, field["effects"])),
    )


def _read_effect(field: Field) -> Effect:
    match field.text().lower().split():
        case ["channel", number]:
            return Channel(Field(number, field.keys).number(least=1, most=12))
        case ["channel", number, "exhausted"]:
            return Channel(Field(number, field.keys).number(least=1, most=12), exhausted=True)
        case ["draw", number]:
            return Draw(Field(number, field.keys).number(least=1, most=12))
    return field.refuse(
        f"“{field.text()}” is not simulated; the effects are channel N, channel N exhausted, draw N"
    )
