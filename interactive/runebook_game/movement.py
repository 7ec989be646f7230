"""The Standard Move, moves by effects, and recalls (144, 447 to 460)."""

from collections.abc import Sequence
from dataclasses import replace

from runebook_game.abilities import Keyword, Trigger
from runebook_game.actions import Move, Place
from runebook_game.outcomes import GONE, Outcome, Refusal, followed_by, for_each, said
from runebook_game.phrases import does, listed
from runebook_game.pieces import Location, Piece, Player, find
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.tasks import Cleanup
from runebook_game.traits import keywords
from runebook_game.triggers import fire


def check_mover(state: State, action: Move) -> Refusal | None:
    unit = find(state.sides[action.player].in_play, action.piece)
    if unit is None:
        theirs = state.piece(action.piece)
        return Refusal(Rule.ONLY_UNITS_MOVE, f"{theirs.name} is not yours to move.") if theirs else GONE
    if not unit.is_unit:
        return Refusal(Rule.ONLY_UNITS_MOVE, f"Only units have a Standard Move, and {unit.name} is not one.")
    if unit.exhausted:
        return Refusal(
            Rule.MOVE_EXHAUSTS, f"Moving costs exhausting the unit, and {unit.name} is already exhausted."
        )
    if unit.id in state.chosen:
        return Refusal(Rule.MOVE_TOGETHER, f"{unit.name} is already in this move. Choose where to go.")
    joined = replace(state, chosen=(*state.chosen, unit.id))
    if all(check_destination(joined, Place(action.player, where)) for where in locations(state)):
        rule = Rule.MOVE_TOGETHER if state.chosen else Rule.MOVE_DESTINATIONS
        names = listed(mover.name for mover in _movers(joined))
        return Refusal(rule, f"There is nowhere that {names} could go{' together' * bool(state.chosen)}.")
    return None


def locations(state: State) -> tuple[Location, ...]:
    return (None, *range(len(state.battlefields)))


def _movers(state: State) -> list[Piece]:
    return [piece for piece in state.permanents if piece.id in state.chosen]


def add_mover(state: State, action: Move) -> Outcome:
    return replace(state, chosen=(*state.chosen, action.piece), before=state.before or state), ()


def check_destination(state: State, action: Place) -> Refusal | None:
    for unit in _movers(state):
        if unit.battlefield == action.battlefield:
            return Refusal(Rule.MOVE_DESTINATIONS, f"{unit.name} is already there.")
        if None not in (unit.battlefield, action.battlefield) and Keyword.GANKING not in keywords(
            state, unit
        ):
            text = f"{unit.name} lacks Ganking, so from a battlefield it can move only to your base."
            return Refusal(Rule.MOVE_DESTINATIONS, text)
    return None


def standard_move(state: State, action: Place) -> Outcome:
    movers = [replace(unit, exhausted=True) for unit in _movers(state)]
    names = listed(unit.name for unit in movers)
    text = f"{does(action.player, 'move')} {names} to {state.place_name(action.battlefield)}."
    state = replace(state, chosen=(), before=None).then(Cleanup())
    return followed_by(
        said(state, Rule.STANDARD_MOVE, text), lambda state: move(state, movers, action.battlefield)
    )


def move(state: State, units: Sequence[Piece], destination: Location) -> Outcome:
    """All arrive before any trigger's condition is read (383.2.c)."""
    for unit in units:
        state = relocate(state, unit, destination)
    state = fire(state, Trigger.MOVES, [replace(unit, battlefield=destination) for unit in units])
    return for_each(state, units, lambda state, unit: contest(state, destination, unit.owner))


def relocate(state: State, piece: Piece, location: Location) -> State:
    """Attached cards go along (719.3.a)."""
    for carried in (piece, *(gear for gear in state.permanents if gear.attached_to == piece.id)):
        state = state.with_piece(replace(carried, battlefield=location))
    return state


def contest(state: State, location: Location, player: Player) -> Outcome:
    if location is None:
        return state, ()
    battlefield = state.battlefields[location]
    if battlefield.controller is player or battlefield.contested_by is not None:
        return state, ()
    state = state.with_battlefield(location, replace(battlefield, contested_by=player))
    return said(state, Rule.CONTESTED, f"{does(player, 'contest')} {battlefield.name}.")


def recall(state: State, piece: Piece, rule: Rule) -> Outcome:
    """Not a move: it triggers nothing, and readies nothing (458, 460)."""
    return said(relocate(state, piece, None), rule, f"{piece.name} is recalled to its base.")
