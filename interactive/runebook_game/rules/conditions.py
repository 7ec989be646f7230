"""Whether an "if" holds, and whether an event is one that an ability describes (364.3, 370.1, 383.2)."""

from typing import assert_never

from runebook_game.frozen import replace
from runebook_game.language.acts import Act
from runebook_game.language.conditions import Compare, Condition, Conditions, Fact, Holds, Is
from runebook_game.language.patterns import LEAVING_THE_BOARD, Pattern
from runebook_game.language.selectors import Kind, Selector, Subject, Where
from runebook_game.language.terms import Zone
from runebook_game.model.events import Event, Spot
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.referents import fits, is_at, is_meant, is_on_side, read_from, value_of
from runebook_game.rules.traits import Layered

# These happen to a player and to each of their units, and a pattern means one or the other.
_TO_BOTH = (Act.CONQUER, Act.HOLD, Act.ATTACK, Act.DEFEND, Act.WIN_COMBAT, Act.LOSE_COMBAT)


def hold(now: Layered, scope: Scope, conditions: Conditions) -> bool:
    return all(_holds(now, scope, condition) != condition.is_negated for condition in conditions)


def _holds(now: Layered, scope: Scope, condition: Condition) -> bool:
    match condition:
        case Is(subject, like):
            objects = read_from(now, scope, subject)
            return bool(objects) and all(fits(now, scope, like, thing) for thing in objects)
        case Compare(value, least, most):
            size = value_of(now, scope, value)
            return size is not None and (least or 0) <= size <= (size if most is None else most)
        case Holds(fact):
            return _is_fact(now.state, scope, fact)
    raise AssertionError(condition)


def _is_fact(state: State, scope: Scope, fact: Fact) -> bool:
    match fact:
        case Fact.PLAYED_ANOTHER_CARD:
            return state.sides[scope.player].finalized_this_turn > scope.source.is_new
        case Fact.YOUR_TURN:
            return state.turn.player is scope.player
        case Fact.CHAIN:  # a card that is still being played does not count itself
            return any(not item.is_pending for item in state.chain)
        case Fact.PAID:
            return scope.has_paid_extra
        case Fact.SHOWED_OFF:
            return bool(scope.shown)
        case Fact.FROM_HAND:
            return scope.played_from is Zone.HAND
        case Fact.DID:
            return scope.did
    assert_never(fact)


def describes(now: Layered, scope: Scope, pattern: Pattern, event: Event) -> bool:
    if event.act not in pattern.acts or not is_on_side(event.player, pattern.player, scope):
        return False
    if pattern.phase not in (None, event.phase) or pattern.sign * event.amount < 0:
        return False
    if pattern.thing is None:
        if event.thing and event.act in _TO_BOTH:
            return False
    elif not event.thing or not is_meant(now, scope, pattern.thing, event.thing):
        return False
    if pattern.acts == LEAVING_THE_BOARD and event.object.zone is not Zone.BOARD:
        return False
    return (
        _is_cause(now, scope, pattern.cause, event)
        and _is_place(now, scope, pattern.origin, event.origin)
        and _is_place(now, scope, pattern.destination, event.destination)
    )


def _is_cause(now: Layered, scope: Scope, cause: Subject | None, event: Event) -> bool:
    if cause is None:
        return True
    if event.cause is None:  # combat damage comes from all the units on one side (418.6.c)
        return any(is_meant(now, scope, cause, unit) for unit in event.others)
    if (
        isinstance(cause, Selector)
        and event.is_by_ability
        and cause.kind in (Kind.ABILITY, Kind.SPELL_OR_ABILITY)
    ):
        cause = replace(cause, kind=Kind.OBJECT)  # an ability is named by its source
    return is_meant(now, replace(scope, event=event), cause, event.cause)


def _is_place(now: Layered, scope: Scope, where: Where, spot: Spot | None) -> bool:
    return not where or (spot is not None and is_at(now.state, scope, where, spot.location, spot.base_of))
