"""A board with the cards that it names, and the same for the position that a game has come to."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from runebook_board.playthrough import Playthrough
from runebook_game import Action, Mode, named_action, read_board, samples_used, write_game, written_out

Data = dict[str, Any]
_OF_A_POSITION = ("seed", "start", "you", "opponent", "battlefields")


@dataclass(frozen=True)
class Setup:
    board: Data
    samples: Data
    # For a puzzle: the names of the moves that proved it.
    solution: tuple[str, ...] = ()

    @classmethod
    def read(cls, written: str) -> "Setup":
        """The cards that the board itself carries count among its samples."""
        setup = json.loads(written)
        samples = setup["samples"] | (setup["board"].pop("cards", None) or {})
        return cls(setup["board"], samples, tuple(setup.get("solution", ())))

    def written(self) -> str:
        """It holds the cards that it uses and no others, so it plays the same if the sample cards change."""
        setup = {"board": self.board, "samples": samples_used(self.board, self.samples)}
        solution = {"solution": self.solution} if self.solution else {}
        return json.dumps(setup | solution, ensure_ascii=False, separators=(",", ":"))


def position_now(setup: Setup, game: Playthrough) -> Setup:
    """Only the position: the latest one that notation can say, with the moves since then in `start`."""
    actions = tuple(action for move in game.moves for action in move.actions)
    return Setup(_position_after(setup.written(), actions), setup.samples)


@lru_cache(maxsize=1)
def _position_after(written: str, actions: tuple[Action, ...]) -> Data:
    """Kept, because a proof asks for it again at each of its stages."""
    setup = Setup.read(written)
    whole = written_out(write_game(setup.board, setup.samples, actions), setup.samples)
    return {key: whole[key].value for key in _OF_A_POSITION if whole[key]}


def for_sandbox(setup: Setup, game: Playthrough) -> Data:
    """The moves into a chain or a combat become the reader's own, so Undo leads back to a position to edit."""
    now = position_now(setup, game)
    start = dict(now.board.get("start", {}))
    names = start.pop("moves", None) or []
    board = {"title": game.board.title, "mode": Mode.SANDBOX, **now.board, "start": start}
    played = Playthrough(read_board(board, now.samples))
    for name in names:
        played = played.begun(is_readers=True).taking(named_action(played.state, name))
    return {"setup": replace(now, board=board).written(), "moves": [move.saved() for move in played.moves]}
