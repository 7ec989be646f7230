"""The board that setting up starts from."""

from collections.abc import Sequence
from dataclasses import dataclass

from runebook_board.sandbox.places import SIDES, Data, copied
from runebook_game import Action, Samples, count, write_game, written_out

# A goal and its remarks are about the position as it was.
_KEPT = ("title", "seed", "start", *SIDES, "battlefields")


@dataclass(frozen=True)
class Start:
    board: Data
    # What to say if it is not simply the position that was set up.
    remark: str = ""


def as_placed(board: Data, samples: Samples) -> Data:
    """The board before any move, with the cards of its decks written out."""
    whole = copied(written_out(board, samples).value)
    (whole.get("start") or {}).pop("moves", None)
    placed = {key: whole[key] for key in _KEPT if whole.get(key) is not None}
    for battlefield in placed.get("battlefields", ()):
        # Said of an empty battlefield it adds nothing, and would keep control from the first unit to be added.
        if battlefield.get("controller") == "none" and not any(map(battlefield.get, SIDES)):
            del battlefield["controller"]
    return {**placed, "mode": "sandbox"}


def start_of(board: Data, samples: Samples, actions: Sequence[Action]) -> Start:
    if not actions and not _moves_of(board):
        return Start(as_placed(board, samples))
    written = write_game(board, samples, actions)
    moves = _moves_of(written)
    if not moves:
        return Start(as_placed(written, samples), "This is the position that the moves led to.")
    return Start(
        as_placed(written, samples),
        f"This is the position {count(len(moves), 'step')} back, before “{moves[0]}”. "
        "What came after it, such as a chain, a showdown or a lasting effect, cannot be placed by hand.",
    )


def _moves_of(board: Data) -> list[str]:
    return list((board.get("start") or {}).get("moves") or ())
