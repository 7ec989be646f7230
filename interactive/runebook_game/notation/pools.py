"""Reads Energy and Power."""

from runebook_game.language.resources import OWN, RUNE_DOMAINS, Domain, Resources, Symbol
from runebook_game.notation.fields import Field

RUNE_NAMES = {domain.value: domain for domain in RUNE_DOMAINS}
POWER_NAMES: dict[str, Symbol] = {
    **{domain.value: domain for domain in Domain},
    "universal": Domain.ANY,
    "own": OWN,
}
ANY_AMOUNT_OF = {"energy": Resources(1), "power": Resources(power=(Domain.ANY,))}
_MOST_POWER = 12


def read_resources(field: Field) -> Resources:
    power = tuple(item.one_of(POWER_NAMES) for item in field["power"])
    if len(power) > _MOST_POWER:
        field["power"].refuse(f"expected at most {_MOST_POWER} Power")
    return Resources(field["energy"].number(most=30), power)


def read_pool(field: Field) -> Resources:
    pool = read_resources(field.having("energy", "power"))
    return field["power"].refuse("only a card has Power of its `own` domain") if OWN in pool.power else pool
