"""Finds things in a board's notation by their path, such as "battlefields.0.you.1"."""

from dataclasses import dataclass
from typing import Any

from runebook_game import FILLER, FILLER_DECK_SIZE, STATUSES, TOKENS, CardType, Field, Samples

Data = dict[str, Any]
SIDES = ("you", "opponent")
# The zones that hold one card, and not a list.
SLOTS = ("legend", "champion", "hidden")
ABILITY_KEYS = ("abilities", "passives", "instead")
_IN_A_DECK = (CardType.UNIT, CardType.GEAR, CardType.SPELL)
_HOLDS = {
    "legend": (CardType.LEGEND,),
    "champion": (CardType.UNIT,),
    "equipped": (CardType.GEAR,),
    **dict.fromkeys(("base", *SIDES), (CardType.UNIT, CardType.GEAR)),
}


class Refused(Exception):
    """Raised for an edit that gives no position. Its message is for the reader."""


def last(path: str) -> str:
    return path.rpartition(".")[2]


def parent(path: str) -> str:
    return path.rpartition(".")[0]


def zone_of(piece: str) -> str:
    return piece if last(piece) in SLOTS else parent(piece)


def types_in(zone: str) -> tuple[CardType, ...]:
    """The first is the type of a card there that names none."""
    return _HOLDS.get(last(zone), _IN_A_DECK)


def is_on_board(zone: str) -> bool:
    return last(zone) in ("base", "equipped", *SIDES)


def is_battlefield(path: str) -> bool:
    return parent(path) == "battlefields"


def is_piece(path: str) -> bool:
    return last(path) in SLOTS or (last(path).isdecimal() and not is_battlefield(path))


@dataclass(frozen=True)
class Draft:
    """A board that may be changed in place. What it gives out is written in full, and is part of the board."""

    board: Data
    samples: Samples

    def at(self, path: str) -> Data:
        """The board, its start, a player's side, a battlefield or a piece."""
        if not path:
            return self.board
        if is_piece(path):
            return self._piece(path)
        if is_battlefield(path):
            battlefield: Data = self.zone("battlefields")[self._index(path)]
            return battlefield
        return inner(self.board, path)

    def zone(self, path: str) -> list[Any]:
        holder, key = self.at(parent(path)), last(path)
        if holder.get(key) is None:
            holder[key] = [FILLER.name] * FILLER_DECK_SIZE if key == "deck" else []
        held: list[Any] = holder[key]
        return held

    def take(self, path: str) -> Data:
        taken = self.at(path)
        if last(path) in SLOTS:
            del self.at(parent(path))[last(path)]
        else:
            del self.zone(parent(path))[self._index(path)]
        return taken

    def printed(self, path: str) -> Data:
        """What a piece's or a battlefield's card says, whether it is written out or named."""
        thing = self.at(path)
        if is_battlefield(path):
            known = self._known(thing["name"])
            is_named = known.get("type") == "battlefield" and not any(key in thing for key in ABILITY_KEYS)
            return {key: known[key] for key in ABILITY_KEYS if key in known and is_named} | thing
        if "card" not in thing:
            return thing
        return {"name": thing["card"], "type": types_in(zone_of(path))[0].value, **self._known(thing["card"])}

    def to_change(self, path: str, key: str) -> Data:
        """A named card is written out before what it says is changed, so that its other copies stay as they are."""
        thing = self.at(path)
        if is_battlefield(path) and key in ("name", *ABILITY_KEYS):
            thing.update(copied(self.printed(path)))
        elif "card" in thing and key not in STATUSES:
            if thing["card"] in TOKENS and thing["card"] not in self.samples:
                raise Refused("The rules say what a token is. It can only be given things for this turn.")
            thing.update(copied(self.printed(path)))
            del thing["card"]
        return thing

    def _known(self, name: str) -> Data:
        known = self.samples.get(name) or TOKENS.get(name)
        return known if isinstance(known, dict) else {}

    def _index(self, path: str) -> int:
        if int(last(path)) >= len(self.zone(parent(path))):
            raise Refused("That is no longer on the table.")
        return int(last(path))

    def _piece(self, path: str) -> Data:
        holder: Any = self.at(parent(path)) if last(path) in SLOTS else self.zone(parent(path))
        key = last(path) if last(path) in SLOTS else self._index(path)
        if isinstance(holder, dict) and not holder.get(key):
            raise Refused("That is no longer on the table.")
        if not isinstance(holder[key], dict):
            name, is_exhausted = Field(holder[key]).without_suffix("exhausted")
            holder[key] = {"card": name.text(), **({"exhausted": "true"} if is_exhausted else {})}
        piece: Data = holder[key]
        if "card" not in piece:
            piece.setdefault("type", types_in(zone_of(path))[0].value)
        return piece


def inner(holder: Data, key: str) -> Data:
    if not isinstance(holder.get(key), dict):
        holder[key] = {}
    found: Data = holder[key]
    return found


def copied(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: copied(value) for key, value in data.items()}
    return [copied(item) for item in data] if isinstance(data, list) else data
