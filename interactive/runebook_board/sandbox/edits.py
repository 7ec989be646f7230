"""What a reader can do to a position. An edit gives another board that the core reads, or is refused."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from runebook_board.sandbox import dials
from runebook_board.sandbox.consequences import follow_up
from runebook_board.sandbox.places import (
    ABILITY_KEYS,
    SLOTS,
    Data,
    Draft,
    Refused,
    copied,
    inner,
    is_on_board,
    last,
    parent,
    zone_of,
)
from runebook_game import STATUSES, NotationError, Samples, read_board

MOST_IN_A_ZONE = 60
_SCRIPT_KEYS = ("targets", "effects", "modes")


@dataclass(frozen=True)
class Edit:
    verb: str
    # The path of a zone, a piece, a battlefield, a side or "start".
    at: str = ""
    # A key there, or a dial.
    what: str = ""
    value: Any = None


@dataclass(frozen=True)
class Edited:
    board: Data
    # The path of what the reader is likely to change next, if anything.
    subject: str | None


def edited(board: Data, samples: Samples, edit: Edit) -> Edited:
    """Raises Refused."""
    draft = Draft(copied(board), samples)
    try:
        subject = _VERBS[edit.verb](draft, edit)
        follow_up(Draft(copied(board), samples), draft, edit.what)
        tidy = _tidy(draft.board)
        read_board(tidy, samples)
    except NotationError as error:
        raise Refused(f"{error.cause[:1].upper()}{error.cause[1:].replace('`', '')}.") from error
    return Edited(tidy, subject)


def _tidy(data: Any) -> Any:
    """Without what says nothing, so that links and files stay short."""
    if isinstance(data, list):
        return [_tidy(item) for item in data]
    if not isinstance(data, dict):
        return data
    parts = {key: _tidy(value) for key, value in data.items()}
    idle = (
        "this_turn",
        "pool",
        "equipped",
        "hand",
        "base",
        "trash",
        "banishment",
        "you",
        "opponent",
        "start",
    )
    kept = {key: value for key, value in parts.items() if value or key not in idle}
    return kept["card"] if list(kept) == ["card"] else kept


def _put(draft: Draft, zone: str, piece: Any) -> str:
    if last(zone) in SLOTS:
        holder = draft.at(parent(zone))
        if holder.get(last(zone)):
            raise Refused("There is a card there already.")
        holder[last(zone)] = piece
        return zone
    held = draft.zone(zone)
    if len(held) >= MOST_IN_A_ZONE:
        raise Refused(f"The sandbox holds at most {MOST_IN_A_ZONE} in one place.")
    index = 0 if last(zone) == "deck" else len(held)
    held.insert(index, piece)
    return f"{zone}.{index}"


def _add(draft: Draft, edit: Edit) -> str | None:
    """A sample card or a ready-made spell is complete. A plain card has yet to be made into something."""
    path = _put(draft, edit.at, copied(edit.value))
    if last(edit.at) == "equipped":
        return parent(edit.at)
    return path if isinstance(edit.value, dict) and "effects" not in edit.value else None


def _duplicate(draft: Draft, edit: Edit) -> str:
    return _put(draft, zone_of(edit.at), copied(draft.at(edit.at)))


def _remove(draft: Draft, edit: Edit) -> None:
    draft.take(edit.at)


def _move(draft: Draft, edit: Edit) -> None:
    """Off the board a card has no statuses, and its Equipment stays behind in a base."""
    piece, moved = draft.at(edit.at), copied(draft.at(edit.at))
    origin = [] if last(edit.at) in SLOTS else draft.zone(parent(edit.at))
    if not is_on_board(edit.value) and last(edit.value) != "legend":
        side = next((key for key in edit.at.split(".") if key in ("you", "opponent")), "you")
        for index in range(len(moved.get("equipped") or ())):
            _put(draft, f"{side}.base", draft.at(f"{edit.at}.equipped.{index}"))
        moved = {key: value for key, value in moved.items() if key not in STATUSES}
    _put(draft, edit.value, moved)
    # Only now, since taking it out first could shift the path of its new place.
    origin[:] = [each for each in origin if each is not piece]
    if last(edit.at) in SLOTS:
        draft.take(edit.at)


def _set(draft: Draft, edit: Edit) -> str:
    """A value of None takes the key away."""
    if edit.what in ("name", "title") and not str(edit.value).strip():
        raise Refused("It needs a name.")
    holder = draft.to_change(edit.at, edit.what)
    holder.pop(edit.what, None)
    if edit.value is not None:
        holder[edit.what] = copied(edit.value)
    return edit.at


def _dialled(draft: Draft, edit: Edit) -> Data:
    key = edit.what.partition(":")[0].partition(".")[0]
    if key == "deck":
        draft.zone(f"{edit.at}.deck")
    return draft.to_change(edit.at, key)


def _number(draft: Draft, edit: Edit) -> str:
    try:
        number = int(edit.value)
    except ValueError as error:
        raise Refused("That takes a whole number.") from error
    dials.turn_to(_dialled(draft, edit), edit.what, number)
    return edit.at


def _step(draft: Draft, edit: Edit) -> str:
    holder = _dialled(draft, edit)
    number = max(dials.least_of(edit.what), dials.reading(holder, edit.what) + edit.value)
    dials.turn_to(holder, edit.what, number)
    return edit.at


def _abilities(draft: Draft, edit: Edit) -> list[Data]:
    """`what` is a key such as "instead", or "effect_text.instead" for what Equipment gives."""
    holder = draft.to_change(edit.at, last(edit.what))
    holder = inner(holder, parent(edit.what)) if parent(edit.what) else holder
    held: list[Data] = holder.get(last(edit.what)) or []
    holder[last(edit.what)] = held
    return held


def _give(draft: Draft, edit: Edit) -> str:
    _abilities(draft, edit).append(copied(edit.value))
    return edit.at


def _take_away(draft: Draft, edit: Edit) -> str:
    del _abilities(draft, edit)[edit.value : edit.value + 1]
    return edit.at


def _rewrite(draft: Draft, edit: Edit) -> str:
    """Gives a spell another text, or makes a battlefield another one."""
    holder = draft.to_change(edit.at, "name")
    for key in _SCRIPT_KEYS if "effects" in edit.value else ABILITY_KEYS:
        holder.pop(key, None)
    holder.update(copied(edit.value))
    return edit.at


def _clear(draft: Draft, _: Edit) -> None:
    draft.board.clear()
    draft.board.update(
        title="Untitled position",
        mode="sandbox",
        battlefields=[{"name": "Old Bridge"}, {"name": "Watchtower"}],
    )


_VERBS: dict[str, Callable[[Draft, Edit], str | None]] = {
    "add": _add,
    "duplicate": _duplicate,
    "remove": _remove,
    "move": _move,
    "set": _set,
    "number": _number,
    "step": _step,
    "give": _give,
    "take away": _take_away,
    "rewrite": _rewrite,
    "clear": _clear,
}
