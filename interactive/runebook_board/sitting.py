"""A reader's time at one board: the moves so far and what came of each."""

from dataclasses import dataclass, replace

from runebook_game.actions import Action
from runebook_game.engine import step
from runebook_game.labels import label
from runebook_game.notation import Board
from runebook_game.outcomes import Event
from runebook_game.state import State


@dataclass(frozen=True)
class Move:
    """An action and whatever followed it without the reader."""

    is_readers: bool
    actions: tuple[Action, ...]
    state: State
    events: tuple[Event, ...]
    remark: str | None = None


@dataclass(frozen=True)
class Sitting:
    board: Board
    moves: tuple[Move, ...] = ()
    # In a duel: the reader pays, passes and steps through the phases by hand.
    is_manual: bool = False

    @property
    def state(self) -> State:
        return self.moves[-1].state if self.moves else self.board.start

    @property
    def is_solved(self) -> bool:
        """Once solved, a board stays solved while the reader plays on."""
        goal = self.board.goal
        return goal is not None and any(goal.is_met(move.state) for move in self.moves)

    @property
    def is_just_solved(self) -> bool:
        """The latest move is the first to meet the goal."""
        return self.is_solved and not replace(self, moves=self.moves[:-1]).is_solved

    def remark_on(self, action: Action) -> str | None:
        """What the board's author says of this move, should it be refused or throw the goal away."""
        if not self.board.mistakes or self.is_solved:
            return None
        name = label(self.state, action).lower()
        return next((say for move, say in self.board.mistakes if move.lower() == name), None)

    def begun(self, *, is_readers: bool) -> "Sitting":
        return replace(self, moves=(*self.moves, Move(is_readers, (), self.state, ())))

    def taking(self, *actions: Action) -> "Sitting":
        """Adds to the latest move. Raises IllegalAction."""
        move = self.moves[-1]
        remark = move.remark if move.actions or not actions else self.remark_on(actions[0])
        for action in actions:
            state, events = step(move.state, action)
            move = Move(move.is_readers, (*move.actions, action), state, move.events + events, remark)
        return replace(self, moves=(*self.moves[:-1], move))

    def undone(self) -> "Sitting":
        """Back to before the reader's last move."""
        last = max(
            (index for index, move in enumerate(self.moves) if move.is_readers), default=len(self.moves)
        )
        return replace(self, moves=self.moves[:last])
