"""Costs that are not Energy or Power: which there are, what can pay them, and paying them (356.7, 357.2)."""

from runebook_game.frozen import Id, replace
from runebook_game.language.abilities import AdditionalCost, Keyword
from runebook_game.language.acts import Act
from runebook_game.language.costs import FREE, Cost
from runebook_game.language.effects import Instruction
from runebook_game.language.english import listed
from runebook_game.language.patterns import LEAVING_THE_BOARD
from runebook_game.language.selectors import Pick, Picked, Referent
from runebook_game.language.terms import PLAYERS
from runebook_game.model.actions import ChooseOption
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute
from runebook_game.rules.conditions import hold
from runebook_game.rules.instructions import able, is_possible
from runebook_game.rules.keywords.table import spelled_out
from runebook_game.rules.layers import layered, noted
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.playing.locations import entry_locations
from runebook_game.rules.playing.targets import entries, valid_targets
from runebook_game.rules.presence import on_plays
from runebook_game.rules.traits import printed


def optional_costs(state: State, item: ChainItem) -> list[AdditionalCost]:
    if item.ability is None:
        return [cost for cost in _additional_costs(state, item) if cost.is_optional]
    if item.ability.repeat is None:
        return []
    (repeat,) = spelled_out(Keyword("repeat", cost=item.ability.repeat))
    assert isinstance(repeat, AdditionalCost)
    return [repeat]


def _additional_costs(state: State, item: ChainItem) -> list[AdditionalCost]:
    may_be_granted = (AdditionalCost, None) in marks_in_force(state) and state.item(item.id)
    traits = layered(state).traits(item.source) if may_be_granted else printed(item.source.card)
    costs = (a for a in traits.abilities if isinstance(a, AdditionalCost) and a.affects is Referent.ME)
    own = [cost for cost in costs if not cost.conditions or hold(layered(state), item.scope, cost.conditions)]
    return own + [
        replace(each.ability, lender=each.holder) for each in on_plays(state, AdditionalCost, item.source)
    ]


def additions(state: State, item: ChainItem) -> list[AdditionalCost]:
    """The mandatory ones, and the optional ones that were taken up."""
    mandatory = (
        [] if item.ability else [cost for cost in _additional_costs(state, item) if not cost.is_optional]
    )
    return [*mandatory, *item.extras]


def as_instructions(cost: Cost) -> tuple[Instruction, ...]:
    return (
        (Instruction(Act.EXHAUST, Referent.ME, words="exhaust me"), *cost.actions)
        if cost.exhausts
        else cost.actions
    )


def actions_due(state: State, item: ChainItem) -> list[Instruction]:
    if item.terms.ignores_everything or item.is_choosing_anew:
        return []
    base = item.ability.cost if item.ability else item.terms.cost or FREE
    return [
        action
        for cost in (base, *(each.cost for each in additions(state, item)))
        for action in as_instructions(cost)
    ]


def next_to_pick_for(state: State, item: ChainItem) -> Instruction | None:
    picking = [action for action in actions_due(state, item) if isinstance(action.subject, Pick)]
    return picking[len(item.payments)] if len(item.payments) < len(picking) else None


def wording(state: State, item: ChainItem) -> str:
    action = next_to_pick_for(state, item)
    return action.words if action else listed([each.words for each in actions_due(state, item)] or ["pay"])


def could_pay(state: State, item: ChainItem) -> list[Id]:
    """What fits the next cost, whether or not the play would still be legal afterwards."""
    action = next_to_pick_for(state, item)
    assert action
    taken = (item.id, *item.choosing, *sum(item.payments, ()))
    return [thing.id for thing in able(state, item.scope, action) if thing.id not in taken]


def with_payer(state: State, item: ChainItem, payer: Id) -> ChainItem:
    action, group = next_to_pick_for(state, item), (*item.choosing, payer)
    assert action and isinstance(action.subject, Pick)
    is_full = len(group) == action.subject.count
    return (
        replace(item, payments=(*item.payments, group), choosing=())
        if is_full
        else replace(item, choosing=group)
    )


def _picked(state: State, item: ChainItem) -> list[Instruction]:
    groups = iter(item.payments)
    return [
        replace(action, subject=Picked(next(groups))) if isinstance(action.subject, Pick) else action
        for action in actions_due(state, item)
    ]


def can_be_paid(state: State, item: ChainItem) -> bool:
    actions = actions_due(state, item)
    if not actions:
        return True
    action = next_to_pick_for(state, item)
    if action is None:
        are_possible = all(
            is_possible(state, item.scope, each) for each in actions if not isinstance(each.subject, Pick)
        )
        return are_possible and _stays_legal(state, item)
    payers = could_pay(state, item)
    assert isinstance(action.subject, Pick)
    if len(item.choosing) + len(payers) < action.subject.count:
        return False
    return any(can_be_paid(state, with_payer(state, item, payer)) for payer in payers)


def _stays_legal(state: State, item: ChainItem) -> bool:
    """Targets and the location are checked again once the cost is paid (357.3, 358.1, 822.3)."""
    leaving = [each.subject for each in _picked(state, item) if each.act in (*LEAVING_THE_BOARD, Act.DISCARD)]
    gone = [thing for subject in leaving if isinstance(subject, Picked) for thing in subject.ids]
    if any(target in gone for target in item.chosen):
        return False
    for player in PLAYERS:
        staying = tuple(thing for thing in state.sides[player].permanents if thing.id not in gone)
        state = state.with_side(player, permanents=staying)
    if item.is_placed and item.source.location not in entry_locations(state, item):
        return False
    return all(
        set(group) <= set(valid_targets(state, item, scope, entry.selector))
        for entry, scope, group in entries(item)
    )


def unordered(state: State, item: ChainItem) -> list[int]:
    """The costs that take objects and have no place in the order yet, by their index among all that are due."""
    actions = enumerate(actions_due(state, item))
    return [
        index for index, each in actions if isinstance(each.subject, Pick) and index not in item.cost_order
    ]


def pay_next(state: State, action: ChooseOption) -> State:
    item = state.pending
    assert item
    return state.with_item(
        replace(item, cost_order=(*item.cost_order, unordered(state, item)[action.option]))
    )


def pay_the_rest(state: State, item: ChainItem) -> State:
    """They follow the Energy and Power, and count as paid even if they are replaced (357.2.a)."""
    due, payers = _picked(state, item), sum(item.payments, ())
    actions = [due[index] for index in dict.fromkeys((*item.cost_order, *range(len(due))))]
    notes = tuple((noted(state, thing), None) for thing in map(state.object, payers) if thing)
    scope = replace(item.scope, picked=payers, moved=item.scope.moved + notes) if payers else item.scope
    state = state.with_item(replace(item, scope=scope, has_paid_the_rest=True))
    costs = tuple(
        replace(action, names=("cost",)) if action.act is Act.EXHAUST else action for action in actions
    )
    return replace(state, before=None).then(Execute(item.scope, costs))
