"""What card text refers to, read against a scope: objects, places, amounts and conditions (355.9, 359.3.f)."""

from collections.abc import Iterable
from typing import assert_never

from runebook_game.frozen import Id
from runebook_game.language.abilities import ALL
from runebook_game.language.selectors import (
    Allegiance,
    Chooses,
    HasCounter,
    HasDomain,
    HasKeyword,
    HasStatus,
    HasTag,
    Kind,
    Measures,
    Pick,
    Picked,
    Referent,
    Selector,
    Status,
    Subject,
    Target,
    Test,
    Where,
    Who,
)
from runebook_game.language.terms import CardType, Player, Zone
from runebook_game.language.values import Amount, Quantity, Value
from runebook_game.model.events import Spot
from runebook_game.model.objects import GameObject, Location, find
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.statuses import has_status
from runebook_game.rules.traits import Layered

_KINDS = {
    Kind.PERMANENT: (CardType.UNIT, CardType.GEAR),
    Kind.SPELL_OR_ABILITY: (CardType.SPELL, CardType.ABILITY),
    Kind.CARD: (CardType.UNIT, CardType.GEAR, CardType.SPELL, CardType.FILLER),
    Kind.OBJECT: tuple(CardType),
}
ON_THE_CHAIN = (Kind.SPELL, Kind.ABILITY, Kind.SPELL_OR_ABILITY)


def select(now: Layered, scope: Scope, selector: Selector) -> list[GameObject]:
    return [thing for thing in _searched(now.state, selector) if fits(now, scope, selector, thing)]


def _searched(state: State, selector: Selector) -> Iterable[GameObject]:
    """The zone that a selector names or implies (355.9.a)."""
    you, opponent = state.sides
    if selector.zone:
        return you.holding(selector.zone) + opponent.holding(selector.zone)
    if selector.tests and any(isinstance(t, HasStatus) and t.status is Status.SEEN for t in selector.tests):
        return you.deck + opponent.deck + you.hand + opponent.hand
    if selector.kind in ON_THE_CHAIN:
        return [item.object for item in state.chain if not item.is_pending]
    if selector.kind is Kind.BATTLEFIELD:
        return map(state.battlefield_object, range(len(state.battlefields)))
    if selector.kind is Kind.LEGEND:
        return you.legends + opponent.legends
    return you.runes + opponent.runes if selector.kind is Kind.RUNE else you.permanents + opponent.permanents


def fits(now: Layered, scope: Scope, selector: Selector, thing: GameObject) -> bool:
    if not _is_of_kind(thing, selector.kind) or (selector.is_other and thing.id == scope.source.id):
        return False
    if selector.zone and thing.zone is not selector.zone:
        return False
    if selector.allegiance:
        controller = now.state.battlefields[-thing.id - 1].controller if thing.id < 0 else thing.controller
        if not is_on_side(controller, selector.allegiance, scope):
            return False
    if selector.where and not is_at(now.state, scope, selector.where, thing.location, thing.controller):
        return False
    return all(_passes(now, scope, test, thing) != test.is_negated for test in selector.tests)


def _is_of_kind(thing: GameObject, kind: Kind) -> bool:
    types: tuple[str, ...] = thing.card.types
    if kind in _KINDS:
        return types[0] in _KINDS[kind] and not (kind == "card" and thing.is_token)
    return kind in types or (thing.is_made_unit and kind == "unit")


def is_on_side(player: Player | None, allegiance: Allegiance, scope: Scope) -> bool:
    if not allegiance:
        return True
    return player is (scope.player if allegiance == "friendly" else scope.player.other)


def is_at(state: State, scope: Scope, where: Where, location: Location, base_of: Player | None) -> bool:
    if where in (Where.BATTLEFIELD, Where.BASE):
        return (location is None) == (where is Where.BASE)
    spot = spot_of(state, scope, Where.HERE if where is Where.ELSEWHERE else where)
    if spot is None:
        return False
    is_same = location == spot.location and (location is not None or base_of is spot.base_of)
    return is_same != (where is Where.ELSEWHERE)


def spot_of(state: State, scope: Scope, where: Where) -> Spot | None:
    """None if there is no such place any more, as when the source of a "here" has left (359.3.e.12)."""
    marker = None
    if where is Where.HERE:
        marker = next(iter(known(state, scope, Referent.ME, looks_back=False)), None)
    elif where is Where.THERE and scope.targets:
        marker = next(iter(known(state, scope, Target(0))), None)
    elif where is Where.AFFECTED:
        marker = next(iter(known(state, scope, Referent.AFFECTED)), None)
    elif scope.event:
        return scope.event.origin if where is Where.ORIGIN else scope.event.destination or scope.event.origin
    is_placed = marker is not None and marker.zone is Zone.BOARD
    return state.spot(marker.location, marker.controller) if marker and is_placed else None


def _ids(state: State, scope: Scope, subject: Referent | Target | Picked) -> tuple[Id | None, ...]:
    match subject:
        case Target(index):
            return scope.targets[index] if index < len(scope.targets) else ()
        case Picked(ids):
            return ids
        case Referent.ME:
            return (scope.source.id,)
        case Referent.THIS:
            return (scope.lender or scope.source.id,)
        case Referent.WEARER:
            gear = state.in_play(scope.source.id)
            return (gear.attached_to,) if gear else ()
        case Referent.IT:
            return (scope.event.thing.id,) if scope.event and scope.event.thing else ()
        case Referent.PICKED:
            return scope.picked
        case Referent.AFFECTED:
            return scope.affected
        case Referent.SHOWN:
            return tuple(thing.id for thing in scope.shown)
    assert_never(subject)


def acted_on(now: Layered, scope: Scope, subject: Subject) -> list[GameObject]:
    """The objects that an instruction works on. One that this text sent to a public zone is followed there."""
    if isinstance(subject, Selector | Pick):
        selector = subject.among if isinstance(subject, Pick) else subject
        found = select(now, scope, selector)
        if (
            selector.is_other and not scope.is_ability
        ):  # a spell is no unit, so this means other than its targets
            return [thing for thing in found if not any(thing.id in group for group in scope.targets)]
        return found
    later = {thing.id: new_id for thing, new_id in scope.moved}
    objects = (now.state.object(later.get(i, i) if i else i) for i in _ids(now.state, scope, subject))
    return [thing for thing in objects if thing]


def known(
    state: State, scope: Scope, subject: Referent | Target | Picked, *, looks_back: bool = True
) -> list[GameObject]:
    """The objects that text reads facts from: as they are, or as they were noted (359.3.e.13, 383.2.c.3.b)."""
    source = scope.source
    if subject is Referent.ME:
        if source.noted or source.id < 0 or source.zone not in (Zone.BOARD, Zone.LEGEND):
            return [source]
        if live := state.in_play(source.id):
            return [live]
    if subject is Referent.SHOWN:
        return list(scope.shown)
    notes = [thing for thing, _ in scope.moved if looks_back]
    if (
        scope.event
        and scope.event.thing
        and (scope.event.thing.noted or scope.event.thing.zone is not Zone.BOARD)
    ):
        notes.append(scope.event.thing)
    objects = (state.object(i) or find(tuple(notes), i) for i in _ids(state, scope, subject))
    return [thing for thing in objects if thing]


def read_from(now: Layered, scope: Scope, subject: Subject) -> list[GameObject]:
    if isinstance(subject, Selector | Pick):
        return acted_on(now, scope, subject)
    return known(now.state, scope, subject)


def is_meant(now: Layered, scope: Scope, subject: Subject, thing: GameObject) -> bool:
    if isinstance(subject, Selector | Pick):
        return fits(now, scope, subject.among if isinstance(subject, Pick) else subject, thing)
    return thing.id in _ids(now.state, scope, subject)


def _passes(now: Layered, scope: Scope, test: Test, thing: GameObject) -> bool:
    match test:
        case HasStatus(status):
            return has_status(now, scope, status, thing)
        case HasTag(any_of):
            return any(tag in now.traits(thing).tags for tag in any_of)
        case HasDomain(domain):
            return domain in now.traits(thing).domains
        case HasKeyword(name):
            traits = now.traits(thing)
            prefixes = [ability.keyword for ability in traits.abilities]
            prefixes += [each.keyword for ability in traits.abilities for each in ability.conditions]
            return any(keyword.name == name for keyword in traits.keywords) or name in prefixes
        case HasCounter(counter):
            return counter in thing.counters if counter else bool(thing.counters)
        case Measures(of_cost, least, most):
            size = thing.card.cost.energy if of_cost else now.might(thing)
            low, high = value_of(now, scope, least or 0), ALL if most is None else value_of(now, scope, most)
            return low is not None and high is not None and low <= size <= high
        case Chooses(chosen, is_only):
            item = now.state.item(thing.id)
            targets = (now.state.object(target) for target in dict.fromkeys(item.chosen if item else ()))
            number = sum(is_meant(now, scope, chosen, target) for target in targets if target)
            return number == 1 if is_only else number > 0
    raise AssertionError(test)


def value_of(now: Layered, scope: Scope, value: Value) -> int | None:
    """None if what it would be read from is gone (359.3.e.12)."""
    if isinstance(value, int):
        return value
    if value.of is None:
        return value.times * _of_player(now.state, scope, value)
    objects = read_from(now, scope, value.of)
    if not objects and not isinstance(value.of, Selector) and value.quantity is not Quantity.NUMBER:
        return None
    sizes = [_of_object(now, thing, value) for thing in objects]
    return value.times * (max(sizes, default=0) if value.is_highest else sum(sizes))


def _of_player(state: State, scope: Scope, amount: Amount) -> int:
    side = state.sides[scope.player.other if amount.player is Who.OPPONENT else scope.player]
    return {
        Quantity.XP: side.xp,
        Quantity.POINTS: side.points,
        Quantity.CARDS_PLAYED: side.finalized_this_turn,
        Quantity.ENERGY_PAID: side.energy_paid,
        Quantity.PAID_FOR_A_SPELL: side.paid_for_a_spell,
        Quantity.ATTACKS: side.attacks,
        Quantity.THAT_MUCH: scope.that_much,
    }[amount.quantity]


def _of_object(now: Layered, thing: GameObject, amount: Amount) -> int:
    match amount.quantity:
        case Quantity.MIGHT:
            return now.might(thing)
        case Quantity.COST:
            return thing.card.cost.energy
        case Quantity.DAMAGE:
            return thing.damage
        case Quantity.COUNTERS:
            return thing.counters.count(amount.counter)
    return 1
