"""Step 2: showing objects off as a card is played. What they are is noted then and there (832.1.d.1)."""

from runebook_game.frozen import Id, replace
from runebook_game.language import cite
from runebook_game.language.abilities import ShowOff
from runebook_game.language.acts import Act
from runebook_game.language.effects import Targeting
from runebook_game.language.selectors import selector_text
from runebook_game.model.actions import Answer, Choose
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import Event, Refusal
from runebook_game.model.objects import Objects
from runebook_game.model.state import State
from runebook_game.rules.layers import layered, noted, traits_as_played
from runebook_game.rules.playing.targets import fits_as_group
from runebook_game.rules.referents import fits


def wanted(state: State, item: ChainItem) -> ShowOff | None:
    """The next instance of the keyword. Each is answered by itself (832.2)."""
    if item.ability or item.is_choosing_anew:
        return None
    instances = [each for each in traits_as_played(state, item).abilities if isinstance(each, ShowOff)]
    return next(iter(instances[len(item.scope.showings) :]), None)


def showable(state: State, item: ChainItem) -> list[Id]:
    """Only those with which the whole set can be made."""
    ability, side = wanted(state, item), state.sides[item.controller]
    assert ability
    entry, held = ability.objects, (t for t in side.hand + side.permanents if t.id not in item.choosing)
    spare = [thing.id for thing in held if fits(layered(state), item.scope, entry.selector, thing)]
    return [
        thing
        for thing in spare
        if _can_fill(state, entry, (*item.choosing, thing), [other for other in spare if other != thing])
    ]


def _can_fill(state: State, entry: Targeting, group: tuple[Id, ...], spare: list[Id]) -> bool:
    if len(group) + len(spare) < entry.most or not fits_as_group(state, entry, group):
        return False
    return len(group) == entry.most or any(
        _can_fill(state, entry, (*group, thing), spare[index + 1 :]) for index, thing in enumerate(spare)
    )


def _showing(state: State) -> tuple[ChainItem, ShowOff]:
    ability = wanted(state, state.pending) if state.pending else None
    assert state.pending and ability
    return state.pending, ability


def check_object(state: State, action: Choose) -> Refusal | None:
    item, ability = _showing(state)
    if action.thing in showable(state, item):
        return None
    joining = ", which fits with the rest of the set" * (ability.objects.most > 1)
    text = (
        f"Show {selector_text(ability.objects.selector)} from your hand or your side of the board{joining}."
    )
    return Refusal(cite.SHOW_OFF, text)


def choose_object(state: State, action: Choose) -> State:
    item, ability = _showing(state)
    chosen = (*item.choosing, action.thing)
    if len(chosen) < ability.objects.most:
        return state.with_item(replace(item, choosing=chosen))
    shown = tuple(noted(state, thing) for thing in map(state.object, chosen) if thing)
    return _answered(state, shown).telling(
        Event(Act.SHOW_OFF, cite.SHOW_OFF, action.player, item.object, others=shown)
    )


def pass_up(state: State, action: Answer) -> State:
    return _answered(state, ())


def _answered(state: State, shown: Objects) -> State:
    item, ability = _showing(state)
    scope = replace(item.scope, showings=(*item.scope.showings, (ability.lender, shown)))
    return state.with_item(replace(item, scope=scope, choosing=()))
