"""The numbers that a reader can turn up and down, each named by where the notation keeps it.

"this_turn.might" is a key, "pool.power:fury" counts the copies in a list, and "keywords:assault" is a keyword's value.
"""

from runebook_board.sandbox.places import Data, Refused, inner
from runebook_game import DEFAULT_TURN, FILLER, Field

MOST = 99
_KEYWORD_LISTS = ("keywords", "grants")


def least_of(dial: str) -> int:
    return {"this_turn.might": -MOST, "level.xp": 1, "turn": 1}.get(dial, 0)


def reading(holder: Data, dial: str) -> int:
    keys, _, item = dial.partition(":")
    field = Field(holder)
    for key in keys.split("."):
        field = field[key]
    if not item:
        return field.number(DEFAULT_TURN if dial == "turn" else 0, least=-MOST)
    if key in _KEYWORD_LISTS:
        words = (each.text().lower().split() for each in field)
        return sum(int(value[0]) if value else 1 for name, *value in words if name == item)
    return sum(_is_copy(each.value, item) for each in field)


def turn_to(holder: Data, dial: str, number: int) -> None:
    if not least_of(dial) <= number <= MOST:
        raise Refused(f"That takes a whole number from {least_of(dial)} to {MOST}.")
    keys, _, item = dial.partition(":")
    *outer, key = keys.split(".")
    for each in outer:
        holder = inner(holder, each)
    if not item:
        holder[key] = number
    elif key in _KEYWORD_LISTS:
        others = [each for each in holder.get(key) or () if each.lower().split()[0] != item]
        holder[key] = others + [item if number == 1 else f"{item} {number}"] * (number > 0)
    else:
        holder[key] = _with_copies(holder.get(key) or [], item, number)
    # A deck that is left out is full of filler, and an empty one is not.
    if not holder[key] and item != FILLER.name:
        del holder[key]


def _is_copy(written: object, item: str) -> bool:
    name = written.get("card") if isinstance(written, dict) else written
    return str(name).lower().split() == item.lower().split()


def _with_copies(items: list[object], item: str, number: int) -> list[object]:
    """Copies come and go at the end, so the order of a deck holds."""
    copies = [index for index, each in enumerate(items) if _is_copy(each, item)]
    kept = [each for index, each in enumerate(items) if index not in copies[number:]]
    return kept + [item] * (number - len(copies))
