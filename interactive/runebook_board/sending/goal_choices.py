"""The goals that a puzzle could have, from what is on the table. Each is a key of a board's `goal`."""

from collections.abc import Iterable
from typing import Any

from runebook_game import CardType, GameObject, State, victory_score

_MOST = 99


def goal_choices(state: State) -> dict[str, Any]:
    you, opponent = state.sides
    in_reach = [card for card in (*you.at_hand, *you.facedown) if card.card.type is not CardType.FILLER]
    own = [*you.permanents, *(card for card in in_reach if card.is_permanent)]
    lists = (
        ("killed", "Kill", _names(opponent.permanents), True),
        ("alive", "End up with, on the board", _names(own), True),
        ("controls", "Control", list(dict.fromkeys(field.name for field in state.battlefields)), True),
        ("played", "Play", _names(in_reach), True),
        ("banished", "Banish", _names(opponent.permanents + you.permanents), False),
        ("empowered", "Empower", _names([*own, *you.legends]), False),
    )
    amounts = (
        ("points", "Have this many points", victory_score(state), True),
        ("opponent_below", "Keep the opponent below this many points", victory_score(state), False),
        ("xp", "Have this much XP", _MOST, False),
        ("hand", "Have this many cards in hand", _MOST, False),
        ("ready_runes", "Have this many ready runes", _MOST, False),
    )
    return {
        "lists": [
            {"key": key, "words": words, "names": names, "isUsual": is_usual}
            for key, words, names, is_usual in lists
            if names
        ],
        "amounts": [
            {"key": key, "words": words, "most": most, "isUsual": is_usual}
            for key, words, most, is_usual in amounts
        ],
        "units": list(dict.fromkeys(_names(thing for thing in own if thing.is_unit))),
    }


def _names(things: Iterable[GameObject]) -> list[str]:
    """A name comes once for each copy."""
    return sorted(thing.name for thing in things)
