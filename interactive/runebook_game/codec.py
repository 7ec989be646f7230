"""States and actions as JSON values."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, get_args

from runebook_game.actions import Action
from runebook_game.cards import Card, CardType, Effect
from runebook_game.phases import Phase
from runebook_game.pieces import Battlefield, Piece, Player, Rune, Side
from runebook_game.resources import Domain, Resources
from runebook_game.state import ChainItem, State, Turn
from runebook_game.tasks import Task

_ENUMS = {kind.__name__: kind for kind in (CardType, Domain, Phase, Player)}
_RECORDS = {
    kind.__name__: kind
    for kind in (
        *(Battlefield, Card, ChainItem, Piece, Resources, Rune, Side, State, Turn),
        *(kind for union in (Action, Effect, Task) for kind in get_args(union)),
    )
}


def encode(value: object) -> Any:
    """A record or an enum member becomes an object whose one key is the name of its type."""
    if isinstance(value, Enum):
        return {type(value).__name__: value.name}
    if is_dataclass(value):
        return {type(value).__name__: [encode(getattr(value, field.name)) for field in fields(value)]}
    return [encode(item) for item in value] if isinstance(value, tuple) else value


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(decode, data))
    if not isinstance(data, dict):
        return data
    ((name, content),) = data.items()
    return _ENUMS[name][content] if name in _ENUMS else _RECORDS[name](*map(decode, content))
