"""A reader's time at one board: the moves so far and what came of each."""

from dataclasses import dataclass, replace

from runebook_game.actions import Action, Pass
from runebook_game.engine import decision, step
from runebook_game.notation import Board
from runebook_game.outcomes import Choice, Event
from runebook_game.pieces import Player
from runebook_game.state import State


@dataclass(frozen=True)
class Move:
    action: Action
    state: State
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Sitting:
    board: Board
    moves: tuple[Move, ...] = ()

    @property
    def state(self) -> State:
        return self.moves[-1].state if self.moves else self.board.start

    @property
    def is_solved(self) -> bool:
        """Once solved, a board stays solved while the reader plays on."""
        goal = self.board.goal
        return goal is not None and any(goal.is_met(move.state) for move in self.moves)

    def after(self, action: Action) -> "Sitting":
        """The opponent never responds, so their pass is part of the reader's move. Raises IllegalAction."""
        state, events = step(self.state, action)
        while (asked := decision(state)) and (asked.player, asked.choice) == (
            Player.OPPONENT,
            Choice.RESPONSE,
        ):
            state, passed = step(state, Pass(Player.OPPONENT))
            events += passed
        return replace(self, moves=(*self.moves, Move(action, state, events)))

    def undone(self) -> "Sitting":
        return replace(self, moves=self.moves[:-1])
