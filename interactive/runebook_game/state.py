"""A whole position, as one immutable value."""

from dataclasses import dataclass, replace

from runebook_game.abilities import Ability, Script
from runebook_game.cards import CardType
from runebook_game.decisions import Decision
from runebook_game.phases import Phase
from runebook_game.pieces import Battlefield, Location, Piece, Player, Side, find, swapped
from runebook_game.tasks import Task

VICTORY_SCORE = 8


@dataclass(frozen=True, slots=True)
class Turn:
    number: int  # both players' turns count, from 1
    player: Player
    phase: Phase


@dataclass(frozen=True, slots=True)
class ChainItem:
    """A card, or an ability with its source as it was noted. Its choices are filled in while it is pending."""

    id: int
    source: Piece
    ability: Ability | None = None
    is_pending: bool = True
    # Whether Accelerate or Repeat is paid, or a "you may" is taken up. None until decided.
    option: bool | None = None
    is_placed: bool = False
    targets: tuple[int, ...] = ()  # one that proves illegal during the resolution becomes 0
    destinations: tuple[Location, ...] = ()
    sacrifice: int | None = None
    is_paid: bool = False
    ignores_cost: bool = False
    enters_ready: bool = False
    needs_ambush: bool = False
    hidden_at: Location = None

    @property
    def controller(self) -> Player:
        return self.source.owner

    @property
    def name(self) -> str:
        return f"{self.source.name}'s ability" if self.ability else self.source.name

    @property
    def script(self) -> Script:
        return self.ability.script if self.ability else self.source.card.script

    @property
    def is_spell(self) -> bool:
        return not self.ability and self.source.card.type is CardType.SPELL

    @property
    def rounds(self) -> int:
        return 2 if self.is_spell and self.option else 1


@dataclass(frozen=True, slots=True)
class Showdown:
    battlefield: int
    focus: Player | None  # None once it has closed, while its combat is finished
    passes: int = 0
    attacker: Player | None = None  # None unless it is a combat
    assigned: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    sides: tuple[Side, ...]
    turn: Turn
    battlefields: tuple[Battlefield, ...] = ()
    chain: tuple[ChainItem, ...] = ()  # oldest first
    # Tasks come before the chain. The agenda waits until the chain is empty and no showdown is open.
    tasks: tuple[Task, ...] = ()
    agenda: tuple[Task, ...] = ()
    triggered: tuple[ChainItem, ...] = ()  # waiting to be put on the chain
    resolving: int | None = None
    priority: Player | None = None
    passes: int = 0
    showdown: Showdown | None = None
    owes_focus: bool = False  # Focus will move on when this chain has emptied
    chosen: tuple[int, ...] = ()  # units about to move, or cards set aside for a mulligan
    hiding: Piece | None = None
    # While a player is in the middle of an action of their own: the position that declining goes back to.
    before: "State | None" = None
    asked: Decision | None = None
    winner: Player | None = None
    next_id: int = 1
    seed: int = 0

    @property
    def permanents(self) -> tuple[Piece, ...]:
        return self.sides[0].permanents + self.sides[1].permanents

    @property
    def pending(self) -> ChainItem | None:
        """Items are finalized oldest first (337.1)."""
        return next((item for item in self.chain if item.is_pending), None)

    @property
    def is_closed(self) -> bool:
        return bool(self.chain or self.triggered)

    def piece(self, piece_id: int) -> Piece | None:
        return find(self.sides[0].in_play, piece_id) or find(self.sides[1].in_play, piece_id)

    def item(self, item_id: int | None) -> ChainItem | None:
        return next((item for item in self.chain if item.id == item_id), None)

    def units_at(self, battlefield: int, player: Player) -> list[Piece]:
        return [
            piece
            for piece in self.sides[player].permanents
            if piece.battlefield == battlefield and piece.is_unit
        ]

    def place_name(self, location: Location) -> str:
        return "base" if location is None else self.battlefields[location].name

    def with_side(self, player: Player, side: Side) -> "State":
        return replace(self, sides=(self.sides[0], side) if player else (side, self.sides[1]))

    def with_piece(self, piece: Piece) -> "State":
        side = self.sides[piece.owner]
        if piece.card.type is CardType.LEGEND:
            return self.with_side(piece.owner, replace(side, legend=piece))
        return self.with_side(piece.owner, replace(side, permanents=swapped(side.permanents, piece)))

    def with_item(self, changed: ChainItem) -> "State":
        return replace(self, chain=tuple(changed if item.id == changed.id else item for item in self.chain))

    def with_battlefield(self, index: int, battlefield: Battlefield) -> "State":
        return replace(
            self, battlefields=(*self.battlefields[:index], battlefield, *self.battlefields[index + 1 :])
        )

    def chaining(self, item: ChainItem) -> "State":
        """A chain that a trigger opens moves no Focus (346.1), but cancels no move that is already owed."""
        opens_in_showdown = not self.chain and self.showdown is not None
        owes_focus = self.owes_focus or (opens_in_showdown and not (item.ability and item.ability.trigger))
        return replace(self, chain=(*self.chain, item), owes_focus=owes_focus)

    def after_activity(self) -> "State":
        """Playing or activating anything breaks a run of passes (339.1, 348)."""
        return replace(self, passes=0, showdown=self.showdown and replace(self.showdown, passes=0))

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
