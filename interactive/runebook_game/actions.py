"""Everything that a player can try."""

from dataclasses import dataclass

from runebook_game.phases import Phase
from runebook_game.pieces import Player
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
class Place:
    player: Player
    battlefield: int | None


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


Action = Exhaust | Recycle | Play | Place | Pay | Decline | Pass | Perform
