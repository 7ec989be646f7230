"""Finds the continuous effects that apply to each object, over and over until nothing changes (475 to 482).

Copies, control and types come only from lasting effects, so lasting_effects.py works those layers out ahead.
"""

from collections.abc import Iterator
from functools import lru_cache

from runebook_game.frozen import Id, parts, remembered, remembered_for_parts, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Modifier
from runebook_game.language.selectors import HasDomain, HasKeyword, HasTag, Measures, Referent, Status
from runebook_game.language.terms import Zone
from runebook_game.language.values import Amount
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.objects import BUFF, GameObject, Objects, Traits
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.conditions import hold
from runebook_game.rules.marks import LOOKS_BEYOND_THE_BOARD, REACHES_THE_CHAIN, is_for_plays, marks_in_force
from runebook_game.rules.referents import is_meant, value_of
from runebook_game.rules.sources import battlefield_abilities, scope_of
from runebook_game.rules.traits import Applying, Layered, alters_abilities, printed, with_effects

_BUFF = Modifier(might=1, rule=cite.BUFF_MIGHT)
_READ_TRAITS = (Measures, HasKeyword, HasTag, HasDomain, Amount)
# The effect and the object that it applies to. A source's second, equal ability is told apart by its place.
_Application = tuple[Id, int, Modifier, Id]


def layered(state: State) -> Layered:
    return Layered(state, _changed_traits(state))


@remembered
def _changed_traits(state: State) -> dict[Id, Traits]:
    """Unless an effect looks beyond the board and the chain, the result holds for as long as those stay the same."""
    you, them = state.sides
    cards = (
        [item.source for item in state.chain if not item.ability]
        if REACHES_THE_CHAIN in marks_in_force(state)
        else ()
    )
    results = _results_for(
        you.permanents, them.permanents, you.legends, them.legends, state.battlefields, state.lasting, *cards
    )
    if results:
        return results[0]
    changed = _apply_layers(state).changed
    if LOOKS_BEYOND_THE_BOARD not in marks_in_force(state):
        results.append(changed)
    return changed


@remembered_for_parts
def _results_for(*board: object) -> list[dict[Id, Traits]]:
    return []


def _apply_layers(state: State) -> Layered:
    objects = {thing.id: thing for thing in _within_reach(state)}
    fixed = _fixed_effects(state, objects)
    applied: dict[_Application, Applying] = {}
    disqualified: set[_Application] = set()
    now, is_first_pass = _with(state, objects, fixed, applied), True
    while True:
        found, is_complete = _passive_effects(now, objects, is_first_pass)
        # Each effect is applied once at most, and disqualified once at most (478.2, 478.4).
        disqualified |= applied.keys() - found.keys()
        current = {key: applied.get(key, effect) for key, effect in found.items() if key not in disqualified}
        if current == applied and not is_first_pass:
            return now
        if current != applied:
            now, applied = _with(state, objects, fixed, current), current
        if is_complete:
            return now
        is_first_pass = False


def _within_reach(state: State) -> Objects:
    you, opponent = state.sides
    cards = tuple([item.source for item in state.chain if not item.ability])
    return you.permanents + you.legends + opponent.permanents + opponent.legends + cards


def _fixed_effects(state: State, objects: dict[Id, GameObject]) -> dict[Id, list[Applying]]:
    """Buffs, attached cards, and what spells and abilities have left on single objects."""
    effects: dict[Id, list[Applying]] = {}
    for thing in objects.values():
        if thing.counters:
            effects.setdefault(thing.id, []).extend(
                [Applying(0, "Buff", _BUFF, 1)] * thing.counters.count(BUFF)
            )
        if thing.attached_to:
            effects.setdefault(thing.id, [])
            effects.setdefault(thing.attached_to, []).append(_lent_by(thing))
    for lasting in state.lasting:
        modifier = lasting.ability
        if isinstance(modifier, Modifier) and lasting.on is not None and lasting.on in objects:
            assert isinstance(modifier.might, int)  # it was fixed when it was made (479.4.b)
            effect = Applying(lasting.id, lasting.scope.source.name, modifier, modifier.might)
            effects.setdefault(lasting.on, []).append(effect)
    return effects


@remembered
def _lent_by(gear: GameObject) -> Applying:
    text = gear.card.attached or Modifier()
    lent = replace(text, abilities=tuple(replace(ability, lender=gear.id) for ability in text.abilities))
    assert isinstance(text.might, int)
    return Applying(gear.attached_at or 0, gear.name, lent, text.might)


def _passive_effects(
    now: Layered, objects: dict[Id, GameObject], is_first_pass: bool
) -> tuple[dict[_Application, Applying], bool]:
    """Also whether a further pass could find nothing new. Those that read traits wait for the second (478.1.a)."""
    found, is_complete = {}, is_first_pass
    for holder, place, modifier, scope in _passives(now, objects):
        if is_first_pass and _reads_traits(modifier):
            is_complete = False
        elif hold(now, scope, modifier.conditions):
            might = value_of(now, scope, modifier.might) or 0
            cause = modifier.keyword.title() or scope.source.name
            given = _granted_by(holder, modifier) if is_for_plays(modifier) else modifier
            for thing in _affected(now, scope, modifier, objects):
                found[holder, place, modifier, thing] = Applying(holder, cause, given, might)
                is_complete = is_complete and not alters_abilities(modifier)
    return found, is_complete


@lru_cache(maxsize=256)
def _granted_by(source: Id, text: Modifier) -> Modifier:
    """What one source grants is linked together (396, 832.2.a)."""
    return replace(
        text,
        keywords=tuple(replace(keyword, lender=source) for keyword in text.keywords),
        abilities=tuple(replace(ability, lender=source) for ability in text.abilities),
    )


def _passives(now: Layered, objects: dict[Id, GameObject]) -> Iterator[tuple[Id, int, Modifier, Scope]]:
    for thing in objects.values():
        modifiers = _modifiers(now.traits(thing))
        for place, modifier in enumerate(modifiers if thing.zone is not Zone.CHAIN else ()):
            yield thing.id, place, modifier, scope_of(thing, modifier)
    for ability, thing in battlefield_abilities(now.state):
        if isinstance(ability, Modifier):
            yield thing.id, 0, ability, scope_of(thing, ability)
    for lasting in now.state.lasting:
        if lasting.on is None and isinstance(lasting.ability, Modifier):
            yield lasting.id, 0, lasting.ability, lasting.scope


def _affected(now: Layered, scope: Scope, modifier: Modifier, objects: dict[Id, GameObject]) -> list[Id]:
    affects = modifier.affects
    if affects is Referent.ME:
        return [scope.source.id] if scope.source.id in objects else []
    reached = (thing for thing in objects.values() if (thing.zone is Zone.CHAIN) == is_for_plays(modifier))
    return [thing.id for thing in reached if is_meant(now, scope, affects, thing)]


def _with(
    state: State,
    objects: dict[Id, GameObject],
    fixed: dict[Id, list[Applying]],
    passive: dict[_Application, Applying],
) -> Layered:
    effects = dict(fixed)
    for (*_, thing), effect in passive.items():
        effects[thing] = [*effects.get(thing, ()), effect]
    return Layered(
        state, {i: _traits(objects[i], tuple(each)) for i, each in effects.items() if i in objects}
    )


@lru_cache(maxsize=4096)
def _traits(thing: GameObject, effects: tuple[Applying, ...]) -> Traits:
    return with_effects(thing, list(effects))


@remembered
def _modifiers(traits: Traits) -> list[Modifier]:
    return [ability for ability in traits.abilities if isinstance(ability, Modifier)]


@remembered
def _reads_traits(modifier: Modifier) -> bool:
    read = parts((modifier.affects, modifier.conditions, modifier.might))
    return any(isinstance(part, _READ_TRAITS) or part is Status.MIGHTY for part in read)


def noted(state: State, thing: GameObject) -> GameObject:
    """The object as it is now, to be read once it has changed or gone (383.2.c.3.b)."""
    return replace(thing, noted=layered(state).traits(thing))


def traits(state: State, thing: GameObject) -> Traits:
    """An object's Might, tags, keywords and abilities right now."""
    return layered(state).traits(thing)


def traits_as_played(state: State, item: ChainItem) -> Traits:
    """Those of a card on the chain, or of one that is only supposed to be there."""
    if REACHES_THE_CHAIN not in marks_in_force(state):
        return printed(item.source.card)
    return traits(state if state.item(item.id) else replace(state, chain=(*state.chain, item)), item.source)


def might(state: State, unit: GameObject) -> int:
    """A unit's Might as text and combat read it, which is never below zero."""
    return layered(state).might(unit)
