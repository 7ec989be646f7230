"""Everything that a player can try."""

from dataclasses import dataclass

from runebook_game.phases import Phase
from runebook_game.pieces import Location, Player
from runebook_game.resources import Domain


@dataclass(frozen=True, slots=True)
class Exhaust:
    """Use the Add ability that exhausts a rune or a permanent."""

    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Recycle:
    """Use a rune's ability to add Power."""

    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Play:
    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Activate:
    player: Player
    piece: int
    ability: int


@dataclass(frozen=True, slots=True)
class Hide:
    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Move:
    """Name a unit for a Standard Move. More may join it before the destination is given."""

    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Choose:
    """Answer a decision that asks for a piece, a chain item or a battlefield."""

    player: Player
    piece: int


@dataclass(frozen=True, slots=True)
class Answer:
    player: Player
    yes: bool


@dataclass(frozen=True, slots=True)
class Place:
    """Answer a decision that asks for a location."""

    player: Player
    battlefield: Location


@dataclass(frozen=True, slots=True)
class Pay:
    """Pay the pending card's cost, offering this Power. Energy is all alike, so it needs no naming."""

    player: Player
    power: tuple[Domain, ...] = ()


@dataclass(frozen=True, slots=True)
class Decline:
    player: Player


@dataclass(frozen=True, slots=True)
class Pass:
    player: Player


@dataclass(frozen=True, slots=True)
class Perform:
    """Carry out a phase's job. For the Main Phase, that is to end it."""

    player: Player
    phase: Phase


Action = (
    Exhaust
    | Recycle
    | Play
    | Activate
    | Hide
    | Move
    | Choose
    | Answer
    | Place
    | Pay
    | Decline
    | Pass
    | Perform
)
