"""Unfinished work, kept in the state as data (333). Some tasks run by themselves; others wait for a player."""

from runebook_game.frozen import Frozen, Id
from runebook_game.language.cite import RuleNumber
from runebook_game.language.effects import Effects
from runebook_game.language.resources import Resources
from runebook_game.language.terms import Phase, Player
from runebook_game.model.events import AbilityOf, Event
from runebook_game.model.objects import Location
from runebook_game.model.scopes import Scope


class Mulligan(Frozen):
    player: Player


class BeginPhase(Frozen):
    phase: Phase


class PhaseDuty(Frozen):
    """The phase's own job, such as channeling. It waits for the turn player to carry it out."""


class BeginNextTurn(Frozen):
    pass


class Cleanup(Frozen):
    is_combat: bool = False
    # Units whose death is not to be proposed, because it just was, and something replaced it.
    spared: tuple[Id, ...] = ()


class FinishCleanup(Frozen):
    """The steps that follow the deaths."""

    cleanup: Cleanup
    had_deaths: bool


class Propose(Frozen):
    """Simultaneous events on their way through the replacement effects."""

    events: tuple[Event, ...]
    # What triggered before it goes on the chain first. Otherwise that waits, to be ordered with what follows.
    is_new_action: bool = False
    # Whether "if you do" counts it.
    is_instructed: bool = True
    # Which of the replacement effects that apply was chosen to come next.
    chosen: int | None = None
    # The replacement effect that was applied last, and those whose sequence is over (373.2).
    running: AbilityOf | None = None
    finished: tuple[AbilityOf, ...] = ()


class Execute(Frozen):
    """The effects that are left of a resolving item, a replacement effect or a cost."""

    scope: Scope
    effects: Effects
    # The objects that have been picked for the first of them, or have had a point of its damage.
    choosing: tuple[Id, ...] = ()
    narrowing: int | None = None  # the entry of the targets that a legal subset is being chosen of
    script_of: Id | None = None
    round: int = 0
    # It rides on an event that has yet to take place, and is not what instructed that event.
    is_rider: bool = False


class FinishResolving(Frozen):
    item: Id


class ChooseAnew(Frozen):
    item: Id


class Payment(Frozen):
    """A cost that no chain item bears, and what follows if it is paid and if it is not."""

    player: Player
    cost: Resources
    purpose: str
    rule: RuleNumber
    if_paid: "tuple[Task, ...]"
    if_declined: "tuple[Task, ...]" = ()
    # It finishes the action that the state's `before` would take back.
    ends_action: bool = False


class ChooseHidingPlace(Frozen):
    player: Player
    card: Id


class FinishHiding(Frozen):
    card: Id
    location: Location


class StandardMove(Frozen):
    moves: tuple[Event, ...]


class Discard(Frozen):
    """One card that a player must discard. The event lacks only that card."""

    event: Event


class Predict(Frozen):
    player: Player
    cards: tuple[Id, ...]
    is_single: bool
    is_ordering: bool = False


class OpenShowdown(Frozen):
    pass


class AssignDamage(Frozen):
    player: Player
    remaining: int


class DealCombatDamage(Frozen):
    pass


class DetermineResult(Frozen):
    pass


class SettleControl(Frozen):
    pass


class EndCombat(Frozen):
    pass


Task = (
    Mulligan | BeginPhase | PhaseDuty | BeginNextTurn | Cleanup | FinishCleanup | Propose | Execute
    | FinishResolving | ChooseAnew | Payment | ChooseHidingPlace | FinishHiding | StandardMove
    | Discard | Predict
    | OpenShowdown | AssignDamage | DealCombatDamage | DetermineResult | SettleControl | EndCombat
)  # fmt: skip
