"""Which abilities are active, and where (365, 366, 384, 385)."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from runebook_game.frozen import Id, replace
from runebook_game.language.abilities import Ability, AdditionalCost, Permission, Permit, PlayTo, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.patterns import Pattern
from runebook_game.language.selectors import Referent
from runebook_game.language.terms import Zone
from runebook_game.model.events import AbilityOf, Event
from runebook_game.model.objects import GameObject
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.conditions import describes, hold
from runebook_game.rules.layers import layered
from runebook_game.rules.marks import Mark, marks, marks_in_force, trash_abilities
from runebook_game.rules.referents import is_meant
from runebook_game.rules.sources import battlefield_abilities, scope_of

A = TypeVar("A", bound=Ability)
P = TypeVar("P", PlayTo, AdditionalCost)


class Active(Generic[A]):
    """An ability that is in force, and what its text is read against."""

    __slots__ = ("ability", "holder", "scope")

    def __init__(self, ability: A, scope: Scope, holder: Id) -> None:
        self.ability, self.scope, self.holder = ability, scope, holder

    @property
    def name(self) -> AbilityOf:
        return self.holder, self.ability


def active(state: State, kind: type[A], act: Act | None = None) -> list[Active[A]]:
    """Those of a kind that have uses left this turn. Their conditions are still to be checked."""
    if (kind, act) not in marks_in_force(state):
        return []
    return [
        Active(ability, scope, holder)
        for ability, scope, holder in _all_active(state, (kind, act))
        if isinstance(ability, kind) and has_uses_left(state, (holder, ability))
    ]


def _all_active(state: State, mark: Mark) -> Iterator[tuple[Ability, Scope, Id]]:
    now = layered(state)
    for side in state.sides:
        for thing in side.in_play:
            for ability in now.traits(thing).abilities:
                if not ability.zone and mark in marks(ability):
                    yield ability, scope_of(thing, ability), thing.id
        for thing in side.trash:
            yield from (
                (ability, scope_of(thing, ability), thing.id) for ability in trash_abilities(thing.card)
            )
    yield from (
        (ability, scope_of(thing, ability), thing.id) for ability, thing in battlefield_abilities(state)
    )
    yield from ((lasting.ability, lasting.scope, lasting.id) for lasting in state.lasting)


def watching(state: State, kind: type[A], event: Event) -> list[Active[A]]:
    """Those that describe an event and whose conditions hold. A card off the board still watches for itself."""
    found, thing = active(state, kind, event.act), event.thing
    if thing and (thing.noted or thing.zone not in (Zone.BOARD, Zone.LEGEND)):
        found += _own(state, kind, thing, event.act)
    if not found:
        return found
    now = layered(state)
    found = [
        each for each in found if any(describes(now, each.scope, p, event) for p in _patterns(each.ability))
    ]
    for each in found:
        each.scope = replace(each.scope, event=_as_seen_from(each.scope, event), that_much=abs(event.amount))
        if isinstance(each.ability, Triggered) and each.ability.is_theirs and event.player is not None:
            each.scope = replace(each.scope, player=event.player)
        if event.played_with and event.object.id == each.scope.source.id:
            each.scope = _as_play_effect(each.scope, event.played_with)
    return [each for each in found if hold(now, each.scope, each.ability.conditions)]


def on_plays(state: State, kind: type[P], card: GameObject) -> list[Active[P]]:
    """Those that other objects have for the playing of this card."""
    return [
        each
        for each in active(state, kind, Act.PLAY)
        if is_meant(layered(state), each.scope, each.ability.affects, card)
        and hold(layered(state), each.scope, each.ability.conditions)
    ]


def _as_seen_from(scope: Scope, event: Event) -> Event:
    """A phase has no place, so a delayed trigger's "there" stays that of the trigger that made it (359.3.f.3.b)."""
    if scope.event and event.act is Act.BEGIN_PHASE:
        return replace(event, origin=scope.event.origin, destination=scope.event.destination)
    return event


def _own(state: State, kind: type[A], thing: GameObject, act: Act) -> list[Active[A]]:
    item = state.item(thing.id) if thing.zone is Zone.CHAIN else None
    may_be_granted = item and (kind, act) in marks_in_force(state)
    if not thing.noted and not may_be_granted and (kind, act) not in marks(thing.card):
        return []
    found = [
        Active(ability, scope_of(thing, ability), thing.id)
        for ability in layered(state).traits(thing).abilities
        if isinstance(ability, kind)
        and not ability.zone
        and any(pattern.thing is Referent.ME for pattern in _patterns(ability))
    ]
    if item:  # they know how it is being played, but choose no target for it
        for each in found:
            each.scope = replace(_as_play_effect(each.scope, item.scope), hidden_at=None)
    return found


def _as_play_effect(scope: Scope, play: Scope) -> Scope:
    return replace(
        scope,
        played_from=play.played_from,
        hidden_at=play.hidden_at,
        has_paid_extra=play.has_paid_extra,
        showings=play.showings,
    )


def _patterns(ability: Ability) -> tuple[Pattern, ...]:
    return ability.patterns if isinstance(ability, Triggered) else (vars(ability)["pattern"],)


def has_uses_left(state: State, name: AbilityOf) -> bool:
    limit = name[1].times_a_turn
    return limit is None or state.used_this_turn.count(name) < limit


def use(state: State, name: AbilityOf) -> State:
    """Counts it against its limit (386), or ends it if it was made for one time."""
    holder, ability = name
    if ability.times_a_turn:
        state = replace(state, used_this_turn=(*state.used_this_turn, name))
    if any(lasting.is_once and lasting.id == holder for lasting in state.lasting):
        state = replace(state, lasting=tuple(lasting for lasting in state.lasting if lasting.id != holder))
    return state


def permission(state: State, thing: GameObject, permit: Permit) -> Permission | None:
    return layered(state).permission(thing, permit)
