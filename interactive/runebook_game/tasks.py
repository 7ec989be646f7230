"""Unfinished work, kept in the state as data (333). Some tasks run by themselves; others wait for a player."""

from dataclasses import dataclass

from runebook_game.phases import Phase
from runebook_game.pieces import Player


@dataclass(frozen=True, slots=True)
class Mulligan:
    player: Player


@dataclass(frozen=True, slots=True)
class BeginPhase:
    phase: Phase


@dataclass(frozen=True, slots=True)
class PhaseDuty:
    """The phase's own job, such as channeling. It waits for the turn player to carry it out."""


@dataclass(frozen=True, slots=True)
class BeginNextTurn:
    pass


@dataclass(frozen=True, slots=True)
class Cleanup:
    is_combat: bool = False


@dataclass(frozen=True, slots=True)
class Execute:
    """One instruction of the resolving item, counted through its repeats."""

    index: int


@dataclass(frozen=True, slots=True)
class FinishResolving:
    pass


@dataclass(frozen=True, slots=True)
class Discard:
    player: Player


@dataclass(frozen=True, slots=True)
class Predict:
    player: Player


@dataclass(frozen=True, slots=True)
class OpenShowdown:
    pass


@dataclass(frozen=True, slots=True)
class AssignDamage:
    player: Player
    remaining: int


@dataclass(frozen=True, slots=True)
class DealCombatDamage:
    pass


@dataclass(frozen=True, slots=True)
class SettleControl:
    pass


@dataclass(frozen=True, slots=True)
class EndCombat:
    pass


Task = (
    Mulligan | BeginPhase | PhaseDuty | BeginNextTurn | Cleanup | Execute | FinishResolving | Discard | Predict
    | OpenShowdown | AssignDamage | DealCombatDamage | SettleControl | EndCombat
)  # fmt: skip
