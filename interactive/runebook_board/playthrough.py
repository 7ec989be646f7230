"""A reader's time at one board: the moves so far and what came of each."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from runebook_game import (
    Action,
    Board,
    Event,
    Mode,
    Player,
    SavedMove,
    State,
    label,
    move_name,
    position_check,
    saved_action,
    step,
    view,
)


class Step(NamedTuple):
    before: State
    action: Action
    after: State
    events: tuple[Event, ...]


@dataclass(frozen=True)
class PlayedMove:
    """An action and whatever followed it without the reader."""

    is_readers: bool
    steps: tuple[Step, ...]
    names: tuple[str, ...]
    state: State
    events: tuple[Event, ...]
    remark: str | None = None

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(each.action for each in self.steps)

    def then(self, action: Action, name: str) -> "PlayedMove":
        """Raises IllegalAction."""
        state, events = step(self.state, action)
        steps = (*self.steps, Step(self.state, action, state, events))
        return PlayedMove(
            self.is_readers, steps, (*self.names, name), state, self.events + events, self.remark
        )

    def saved(self) -> str:
        return SavedMove(self.is_readers, self.names, position_check(self.state)).written()


@dataclass(frozen=True)
class Playthrough:
    board: Board
    moves: tuple[PlayedMove, ...] = ()
    # In a duel: the reader pays, passes and steps through the phases by hand.
    is_manual: bool = False

    @property
    def state(self) -> State:
        return self.moves[-1].state if self.moves else self.board.start

    @cached_property
    def is_solved(self) -> bool:
        """Once solved, a board stays solved while the reader plays on."""
        goal = self.board.goal
        return goal is not None and any(goal.is_met(move.state) for move in self.moves)

    @property
    def is_just_solved(self) -> bool:
        """The latest move is the first to meet the goal."""
        return self.is_solved and not replace(self, moves=self.moves[:-1]).is_solved

    def shown(self, state: State) -> State:
        """As much of a position as the reader may see."""
        return state if self.board.mode is Mode.SANDBOX else view(state, Player.YOU)

    def remark_on(self, action: Action) -> str | None:
        """What the board's author says of this move, should it be refused or throw the goal away."""
        if not self.board.mistakes or self.is_solved:
            return None
        name = label(self.state, action).lower()
        return next((say for move, say in self.board.mistakes if move.lower() == name), None)

    def begun(self, *, is_readers: bool) -> "Playthrough":
        return replace(self, moves=(*self.moves, PlayedMove(is_readers, (), (), self.state, ())))

    def taking(self, *actions: Action) -> "Playthrough":
        """Adds to the latest move. Raises IllegalAction."""
        move = self.moves[-1]
        if actions and not move.steps:
            move = replace(move, remark=self.remark_on(actions[0]))
        for action in actions:
            move = move.then(action, move_name(move.state, action))
        return replace(self, moves=(*self.moves[:-1], move))

    def replaying(self, saved: SavedMove) -> "Playthrough":
        """Raises CannotReplay."""
        move = PlayedMove(saved.is_readers, (), (), self.state, ())
        for name in saved.names:
            move = move.then(saved_action(move.state, name), name)
        if move.steps and (remark := self.remark_on(move.steps[0].action)):
            move = replace(move, remark=remark)
        return replace(self, moves=(*self.moves, move))

    def undone(self) -> "Playthrough":
        """Back to before the reader's last move."""
        last = max(
            (index for index, move in enumerate(self.moves) if move.is_readers), default=len(self.moves)
        )
        return replace(self, moves=self.moves[:last])
