"""Step 2: what a chain item may target (355.5 to 355.14, 756)."""

from collections.abc import Callable

from runebook_game.frozen import Id, parts, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Restriction
from runebook_game.language.acts import Act
from runebook_game.language.effects import Instruction, Targeting
from runebook_game.language.selectors import Selector, Target
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import Event
from runebook_game.model.objects import GameObject
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.actions.deal import with_bonus
from runebook_game.rules.keywords.hidden import is_confined
from runebook_game.rules.layers import layered
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.referents import ON_THE_CHAIN, select, value_of
from runebook_game.rules.restrictions import forbidder


def next_entry(item: ChainItem) -> tuple[Targeting, Scope] | None:
    """The entry that is to be filled next, with a scope that holds the targets of its round so far."""
    filled = item.targets
    for script in item.scripts:
        if len(filled) < len(script.targets):
            return script.targets[len(filled)], replace(
                item.scope, targets=item.scope.targets + filled
            ) if filled else item.scope
        filled = filled[len(script.targets) :]
    return None


def entries(item: ChainItem) -> list[tuple[Targeting, Scope, tuple[Id, ...]]]:
    """Each entry that has been filled, and its targets."""
    so_far = (next_entry(replace(item, targets=item.targets[:index])) for index in range(len(item.targets)))
    return [(*entry, group) for entry, group in zip(so_far, item.targets, strict=True) if entry]


def targeting(item: ChainItem, thing: GameObject) -> Event:
    is_ability = item.ability is not None
    return Event(
        Act.TARGET,
        cite.TARGETED,
        item.controller,
        thing,
        cause=item.source,
        is_by_ability=is_ability,
        is_quiet=True,
    )


def fitting(state: State, item: ChainItem, scope: Scope, selector: Selector) -> list[GameObject]:
    """What the item's own words allow. Nothing targets itself (355.9.c)."""
    return [thing for thing in select(layered(state), scope, selector) if thing.id != item.id]


def valid_targets(state: State, item: ChainItem, scope: Scope, selector: Selector) -> list[Id]:
    found = fitting(state, item, scope, selector)
    if scope.hidden_at is not None:
        if item.ability and not state.in_play(scope.source.id):
            return []  # only its source knows where it was played from (811.1.d.3.a)
        found = [thing for thing in found if thing.location == scope.hidden_at or not is_confined(selector)]
    if (Restriction, Act.TARGET) in marks_in_force(state) or selector.kind in ON_THE_CHAIN:
        found = [thing for thing in found if not forbidder(state, targeting(item, thing))]
    return [thing.id for thing in found]


def fits_as_group(state: State, entry: Targeting, group: tuple[Id, ...]) -> bool:
    if entry.has_different_names and len({thing.name for thing in map(state.object, group) if thing}) < len(
        group
    ):
        return False
    if not entry.is_at_one_location and entry.most_total_might is None:
        return True
    units = [unit for unit in state.permanents if unit.id in group]
    if entry.is_at_one_location and len({state.spot(unit.location, unit.controller) for unit in units}) > 1:
        return False
    return entry.most_total_might is None or sum(map(layered(state).might, units)) <= entry.most_total_might


def most_targets(state: State, item: ChainItem, entry: Targeting, scope: Scope) -> int:
    """Damage is split among no more targets than there is damage now (355.14.c, 715.3)."""
    for part in parts(item.scripts) if entry.most > 1 else ():
        if isinstance(part, Instruction) and part.is_split and part.subject == Target(len(scope.targets)):
            amount = value_of(layered(state), scope, part.amount) or 0
            blow = Event(
                Act.DEAL,
                cite.DEAL,
                scope.player,
                None,
                amount,
                cause=item.source,
                is_by_ability=scope.is_ability,
            )
            return min(entry.most, amount if part.other else with_bonus(state, blow).amount)
    return entry.most


def open_targets(state: State, item: ChainItem) -> list[Id]:
    """The choices for the item's next target."""
    found = next_entry(item)
    assert found
    entry, scope = found
    if len(item.choosing) >= most_targets(state, item, entry, scope):
        return []
    taken = item.choosing + (sum(scope.targets, ()) if entry.selector.is_other else ())
    valid = valid_targets(state, item, scope, entry.selector)
    return [t for t in valid if t not in taken and fits_as_group(state, entry, (*item.choosing, t))]


def with_target(item: ChainItem, target: Id) -> ChainItem:
    found = next_entry(item)
    assert found
    item = replace(item, choosing=(*item.choosing, target))
    return with_group_closed(item) if len(item.choosing) == found[0].most else item


def with_group_closed(item: ChainItem) -> ChainItem:
    return replace(item, targets=(*item.targets, item.choosing), choosing=())


def needs_mode(item: ChainItem) -> bool:
    return bool(item.script.modes) and len(item.modes) < item.rounds


def can_be_aimed(state: State, item: ChainItem, is_good: Callable[[ChainItem], bool]) -> bool:
    """Whether the modes and targets that are left can be chosen so that the item ends up good."""
    if needs_mode(item):
        with_modes = (replace(item, modes=(*item.modes, mode)) for mode in range(len(item.script.modes)))
        return any(can_be_aimed(state, further, is_good) for further in with_modes)
    if not (found := next_entry(item)):
        return is_good(item)
    if len(item.choosing) >= found[0].least:  # more targets never make the rest easier
        return can_be_aimed(state, with_group_closed(item), is_good)
    return any(
        can_be_aimed(state, with_target(item, target), is_good) for target in open_targets(state, item)
    )
