"""States and actions as JSON values. Saved games and share links hold actions in this form."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from runebook_game import abilities, actions, cards, decisions, phases, pieces, resources, rules, state, tasks

_TYPES = {
    name: kind
    for module in (abilities, actions, cards, decisions, phases, pieces, resources, rules, state, tasks)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and kind.__module__ == module.__name__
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
    kind = _TYPES[name]
    return kind[content] if issubclass(kind, Enum) else kind(*map(decode, content))
