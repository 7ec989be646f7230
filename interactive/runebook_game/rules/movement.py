"""The Standard Move (144, 447 to 455)."""

from runebook_game.frozen import Id, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Permit, Restriction
from runebook_game.language.acts import Act
from runebook_game.language.english import listed
from runebook_game.model.actions import ChooseLocation, Move
from runebook_game.model.events import GONE, Event, Refusal
from runebook_game.model.objects import GameObject, Location, find
from runebook_game.model.state import State
from runebook_game.model.tasks import Cleanup, Payment, Propose, StandardMove
from runebook_game.rules.applied_costs import charge
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.presence import permission
from runebook_game.rules.restrictions import check_own_cost, forbidder


def locations(state: State) -> tuple[Location, ...]:
    """The base and each battlefield."""
    return (None, *range(len(state.battlefields)))


def check_mover(state: State, action: Move) -> Refusal | None:
    unit = find(state.sides[action.player].in_play, action.thing)
    if unit is None:
        theirs = state.in_play(action.thing)
        return Refusal(cite.ONLY_UNITS_MOVE, f"{theirs.name} is not yours to move.") if theirs else GONE
    if not unit.is_unit:
        return Refusal(cite.ONLY_UNITS_MOVE, f"Only units have a Standard Move, and {unit.name} is not one.")
    if unit.exhausted:
        return Refusal(
            cite.MOVE_EXHAUSTS, f"Moving costs exhausting the unit, and {unit.name} is already exhausted."
        )
    if refusal := check_own_cost(state, Act.EXHAUST, unit):
        return refusal
    if unit.id in state.chosen:
        return Refusal(cite.MOVE_TOGETHER, f"{unit.name} is already in this move. Choose where to go.")
    movers = _movers(state, (*state.chosen, unit.id))
    refusals = []
    for location in reversed(locations(state)):
        if not (refusal := _check_route(state, movers, location)):
            return None
        refusals.append(refusal)
    rule = cite.MOVE_TOGETHER if state.chosen else cite.MOVE_DESTINATIONS
    names = listed(mover.name for mover in movers)
    nowhere = Refusal(rule, f"There is nowhere that {names} could go{' together' * bool(state.chosen)}.")
    return next((refusal for refusal in refusals if refusal.rule == cite.CANT), nowhere)


def _movers(state: State, ids: tuple[Id, ...]) -> list[GameObject]:
    return [unit for unit in state.permanents if unit.id in ids]


def add_mover(state: State, action: Move) -> State:
    return replace(state, chosen=(*state.chosen, action.thing), before=state.before or state)


def check_destination(state: State, action: ChooseLocation) -> Refusal | None:
    return _check_route(state, _movers(state, state.chosen), action.location)


def _check_route(state: State, movers: list[GameObject], location: Location) -> Refusal | None:
    for unit in movers:
        if unit.location == location:
            return Refusal(cite.MOVE_DESTINATIONS, f"{unit.name} is already there.")
        if unit.location is not None and location is not None and not _may_cross(state, unit, location):
            text = f"{unit.name} lacks Ganking, so from a battlefield it can move only to your base."
            return Refusal(cite.MOVE_DESTINATIONS, text)
        if (Restriction, Act.MOVE) in marks_in_force(state) and (
            source := forbidder(state, _move(state, unit, location))
        ):
            return Refusal(cite.CANT, f"{source.name} keeps {unit.name} from moving there.")
    return None


def _may_cross(state: State, unit: GameObject, index: int) -> bool:
    is_open_to_all = permission(state, state.battlefield_object(index), Permit.ARRIVING)
    return bool(is_open_to_all or permission(state, unit, Permit.BETWEEN_BATTLEFIELDS))


def _move(state: State, unit: GameObject, location: Location) -> Event:
    origin, destination = state.spot(unit.location, unit.controller), state.spot(location, unit.controller)
    return Event(
        Act.MOVE,
        cite.STANDARD_MOVE,
        unit.controller,
        unit,
        origin=origin,
        destination=destination,
        is_quiet=True,
    )


def declare(state: State, action: ChooseLocation) -> State:
    """It is all or nothing: an applied cost that goes unpaid leaves the units ready (204.4.c)."""
    cost, moves = charge(
        state, tuple(_move(state, unit, action.location) for unit in _movers(state, state.chosen))
    )
    state, move = replace(state, chosen=()), StandardMove(moves)
    if cost:
        return state.then(
            Payment(action.player, cost, "The move", cite.APPLIED_COST, (move,), ends_action=True)
        )
    return carry_out(state, move)


def carry_out(state: State, task: StandardMove) -> State:
    """The cost comes first, and so does what it triggers (144.2, 203)."""
    units = tuple(move.object for move in task.moves)
    costs = tuple(
        Event(Act.EXHAUST, cite.MOVE_EXHAUSTS, unit.controller, unit, is_quiet=True) for unit in units
    )
    declared = replace(task.moves[0], thing=None, others=units, origin=None, is_quiet=False)
    state = replace(state, before=None).telling(declared)
    return state.then(Propose(costs), Propose(task.moves, is_new_action=True), Cleanup())
