"""Unfinished work, kept in the state as data (rule 333). Some tasks run by themselves; others wait for a player."""

from dataclasses import dataclass

from runebook_game.phases import Phase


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
    pass


@dataclass(frozen=True, slots=True)
class ChooseLocation:
    pass


@dataclass(frozen=True, slots=True)
class PayCosts:
    pass


@dataclass(frozen=True, slots=True)
class Finalize:
    pass


@dataclass(frozen=True, slots=True)
class Resolve:
    pass


Task = BeginPhase | PhaseDuty | BeginNextTurn | Cleanup | ChooseLocation | PayCosts | Finalize | Resolve
