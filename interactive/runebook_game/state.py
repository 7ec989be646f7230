"""A whole position, as one immutable value."""

from dataclasses import dataclass, replace

from runebook_game.phases import Phase
from runebook_game.pieces import Battlefield, Piece, Player, Side
from runebook_game.tasks import Task

VICTORY_SCORE = 8


@dataclass(frozen=True, slots=True)
class Turn:
    number: int  # both players' turns count, from 1
    player: Player
    phase: Phase


@dataclass(frozen=True, slots=True)
class ChainItem:
    controller: Player
    piece: Piece
    # While the item is pending: the position to go back to if the play is undone.
    before: "State | None" = None


@dataclass(frozen=True, slots=True)
class State:
    sides: tuple[Side, ...]
    turn: Turn
    battlefields: tuple[Battlefield, ...] = ()
    chain: tuple[ChainItem, ...] = ()  # oldest first
    tasks: tuple[Task, ...] = ()  # next first
    priority: Player | None = None  # while a chain waits to resolve
    passes: int = 0
    winner: Player | None = None
    next_id: int = 1
    seed: int = 0

    def with_side(self, player: Player, side: Side) -> "State":
        sides = (side, self.sides[1]) if player is Player.YOU else (self.sides[0], side)
        return replace(self, sides=sides)

    def with_newest(self, item: ChainItem) -> "State":
        return replace(self, chain=(*self.chain[:-1], item))

    def then(self, *tasks: Task) -> "State":
        """These tasks come before any that were already waiting."""
        return replace(self, tasks=(*tasks, *self.tasks))

    def task_done(self) -> "State":
        return replace(self, tasks=self.tasks[1:])

    def new_ids(self, count: int) -> tuple["State", range]:
        return replace(self, next_id=self.next_id + count), range(self.next_id, self.next_id + count)

    def has_winning_score(self, player: Player) -> bool:
        points = self.sides[player].points
        return points >= VICTORY_SCORE and points > self.sides[player.other].points
