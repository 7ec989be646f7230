"""Takes a pending item through the steps in their order, and finalizes it (337, 353 to 359)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.effects import USUAL_TERMS
from runebook_game.language.resources import NOTHING
from runebook_game.model.actions import Answer
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.events import Event
from runebook_game.model.state import State
from runebook_game.model.tasks import ChooseAnew, Cleanup
from runebook_game.rules.chain import adds_resources, resolve
from runebook_game.rules.playing import choices, other_costs, showing_off
from runebook_game.rules.playing.entering import entry_of
from runebook_game.rules.playing.locations import granted_places, needs_location, placed
from runebook_game.rules.playing.targets import (
    needs_mode,
    next_entry,
    open_targets,
    targeting,
    with_group_closed,
)
from runebook_game.rules.playing.total_cost import cost_changes, cost_steps
from runebook_game.rules.playing.undoing import abandon
from runebook_game.rules.presence import use


def next_step(state: State, item: ChainItem) -> State | Decision:
    """What is still to do follows from the item itself."""
    if item.total_cost is None:
        return _next_choice(state, item)
    if item.total_cost and not item.has_paid_resources:
        return Decision(item.controller, Choice.PAYMENT, cite.ADD_WHILE_PAYING)
    if not item.has_paid_the_rest and other_costs.actions_due(state, item):
        if len(other_costs.unordered(state, item)) > 1:
            return Decision(item.controller, Choice.COST_ORDER, cite.COST_ORDER)
        return other_costs.pay_the_rest(state, item)
    return _finalize(state, item)


def _next_choice(state: State, item: ChainItem) -> State | Decision:
    player = item.chooser
    if choices.is_offered(item):
        return Decision(player, Choice.OPTION, cite.OPTIONAL_TRIGGER)
    if choices.next_optional_cost(state, item):
        return Decision(player, Choice.OPTION, cite.OPTIONAL_COST)
    if showing_off.wanted(state, item):
        if showing_off.showable(state, item):
            return Decision(player, Choice.SHOW_OFF, cite.SHOW_OFF)
        return showing_off.pass_up(state, Answer(player, yes=False))
    if needs_location(item):
        places = choices.viable_locations(state, item)
        if len(places) > 1:
            return Decision(player, Choice.LOCATION, cite.CHOOSE_LOCATION)
        return state.with_item(placed(item, places[0])) if places else _fail(state, item, cite.UNDONE)
    if needs_mode(item) or next_entry(item):
        return _aim(state, item)
    if choices.next_movers(state, item) is not None:
        places = choices.destinations(state, item)
        if len(places) > 1:
            return Decision(player, Choice.DESTINATION, cite.CHOOSE_DESTINATION)
        return state.with_item(replace(item, destinations=(*item.destinations, next(iter(places), None))))
    if other_costs.next_to_pick_for(state, item):
        return Decision(player, Choice.EXTRA_COST, cite.MANDATORY_COST)
    if not state.before and not other_costs.can_be_paid(state, item):
        return _fail(state, item, cite.COST_IS_IMPOSSIBLE)
    return _fix_cost(state, item)


def _aim(state: State, item: ChainItem) -> State | Decision:
    if not state.before and not choices.can_be_finalized(state, item):
        return _fail(state, item, cite.TRIGGER_WITHOUT_TARGET if item.ability else cite.UNDONE)
    if needs_mode(item):
        return Decision(item.chooser, Choice.MODE, cite.CHOOSE_MODE)
    found = next_entry(item)
    assert found
    if len(item.choosing) < found[0].least:
        return Decision(item.chooser, Choice.TARGET, cite.CHOOSE_TARGETS)
    if open_targets(state, item):
        return Decision(item.chooser, Choice.TARGET, cite.UP_TO)
    return state.with_item(with_group_closed(item))


def _fail(state: State, item: ChainItem, rule: RuleNumber) -> State:
    return abandon(replace(state, before=None), item, rule)


def _fix_cost(state: State, item: ChainItem) -> State:
    cost = NOTHING if item.is_choosing_anew else cost_steps(state, item)[-1].total  # 755
    for change in [] if item.is_choosing_anew else cost_changes(state, item):
        state = use(state, change.name)
    for permission in granted_places(state, item) if item.is_placed else []:
        state = use(state, permission.name)
    return state.with_item(replace(item, total_cost=cost))


def _finalize(state: State, item: ChainItem) -> State:
    player, is_card = (
        item.controller,
        not item.ability and not item.source.is_token and not item.is_choosing_anew,
    )
    is_free = is_card and not item.total_cost and not item.has_paid_the_rest and item.terms == USUAL_TERMS
    targets = [targeting(item, thing) for thing in map(state.object, item.chosen) if thing]
    if is_card:
        state = state.with_side(player, finalized_this_turn=state.sides[player].finalized_this_turn + 1)
        item = replace(item, scope=replace(item.scope, source=replace(item.source, is_new=True)))
    if is_free:
        state = state.telling(Event(Act.PAY, cite.NOTHING_TO_PAY, player, item.object))
    item = replace(item, is_pending=False)
    state = replace(
        state.with_item(item), before=None, priority=state.chain[-1].controller, passes=0
    ).telling(*targets)
    if item.is_choosing_anew:
        return state.with_item(replace(item, chosen_anew_by=None))
    if not item.ability and not item.is_spell:  # it resolves at once, so nobody can respond (337.2)
        return state.proposing(entry_of(state, item))
    if adds_resources(item):
        return resolve(state, item)
    if not state.pending and not state.triggered:
        state = state.telling(
            Event(Act.FINALIZE, cite.CONTROLLER_KEEPS_PRIORITY, state.chain[-1].controller, item.object)
        )
    return state.then(Cleanup())


def choose_anew(state: State, task: ChooseAnew) -> State | Decision:
    item = state.item(task.item)
    return next_step(state, item) if item and item.is_pending else state.task_done()
