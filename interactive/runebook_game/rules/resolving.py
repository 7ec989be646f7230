"""Carrying out the effects of a spell or an ability, from top to bottom (158, 359.3)."""

from typing import assert_never

from runebook_game.frozen import parts, remembered, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Activated, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.costs import Cost
from runebook_game.language.effects import (
    ByPlayer,
    Delayed,
    Destination,
    Effect,
    HandOver,
    If,
    Instruction,
    May,
    PayTo,
    Reflexive,
)
from runebook_game.language.resources import Resources
from runebook_game.language.selectors import Pick, PlayerOf, Target, Where, Who
from runebook_game.language.terms import UNSEEN_ZONES, Player, Zone
from runebook_game.model.actions import Answer, ChooseLocation, ChooseOption
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.events import Event, Refusal
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute, FinishResolving, Payment
from runebook_game.rules import lasting_effects, mistargeting, picking, splitting
from runebook_game.rules.actions.create import places_to_create
from runebook_game.rules.actions.reveal import conceal_all
from runebook_game.rules.actions.table import ACTIONS
from runebook_game.rules.chain import remove_item
from runebook_game.rules.changing_zones import send
from runebook_game.rules.conditions import hold
from runebook_game.rules.instructions import is_possible, order_for
from runebook_game.rules.layers import layered, noted
from runebook_game.rules.playing import other_costs, total_cost
from runebook_game.rules.referents import read_from
from runebook_game.rules.runes import means
from runebook_game.rules.triggered_abilities import kept_for, put_triggered


def execute(state: State, task: Execute) -> State | Decision:
    if not task.effects or (task.script_of and not state.item(task.script_of)):  # 359.3.e.15
        return state.task_done()
    effect, scope = task.effects[0], task.scope
    mentioned = [index for index in _targets_mentioned(effect) if index < len(scope.targets)]
    if unchecked := [index for index in mentioned if index not in scope.checked]:
        return mistargeting.check_targets(state, task, unchecked[0])
    rest = replace(task, effects=task.effects[1:], choosing=(), is_rider=False)
    if any(index in scope.mistargeted for index in mentioned):
        return _ignored(state, rest, cite.ILLEGAL_TARGET)
    match effect:
        case Instruction():
            return _instruct(state, task, rest, effect)
        case If(conditions, then, otherwise):
            chosen = then if hold(layered(state), scope, conditions) else otherwise
            return state.task_done(replace(rest, effects=chosen + rest.effects))
        case May():
            return Decision(scope.player, Choice.MAY, cite.CHOICE_ON_RESOLUTION)
        case PayTo(is_any_amount=True):
            return Decision(scope.player, Choice.AMOUNT, cite.COST_WITHIN_INSTRUCTIONS)
        case PayTo():
            return _pay_to(state, rest, effect)
        case ByPlayer(player, effects):
            turns = [(HandOver(each), *effects) for each in _players(state, scope, player)]
            return state.task_done(
                replace(rest, effects=(*sum(turns, ()), HandOver(scope.player), *rest.effects))
            )
        case HandOver(player):
            return state.task_done(replace(rest, scope=replace(scope, player=player)))
        case Reflexive() | Delayed():
            return _create_ability(state.task_done(rest), scope, effect)
    assert_never(effect)


@remembered
def _targets_mentioned(effect: Effect) -> list[int]:
    """What is nested in a choice or a condition is looked at once it is reached."""
    text: object = effect
    if isinstance(effect, If | May | PayTo | ByPlayer):
        text = tuple(
            value for name, value in vars(effect).items() if name not in ("then", "otherwise", "effects")
        )
    mentions = (
        part.index if isinstance(part, Target) else 0
        for part in parts(text)
        if isinstance(part, Target) or part is Where.THERE
    )
    return sorted(set(mentions))


def _undone(task: Execute) -> Execute:
    return replace(task, scope=replace(task.scope, did=False, affected=()))


def _ignored(state: State, rest: Execute, rule: RuleNumber) -> State:
    item = state.item(rest.script_of)
    ignored = Event(Act.IGNORE, rule, rest.scope.player, cause=item.object if item else rest.scope.source)
    return state.task_done(_undone(rest)).telling(ignored)


def _instruct(state: State, task: Execute, rest: Execute, instruction: Instruction) -> State | Decision:
    if isinstance(instruction.subject, Pick):
        return picking.next_step(state, task)
    if instruction.act is Act.NAME and len(instruction.names) > 1:
        return Decision(task.scope.player, Choice.NAME, cite.NAME)
    order = order_for(state, task.scope, instruction)
    if order is None:
        return _ignored(state, rest, cite.NO_INFORMATION)
    if instruction.act is Act.NAME:
        rest = replace(rest, scope=replace(rest.scope, named=instruction.names[0]))
    if places := places_to_create(state, order):
        if len(places) > 1:
            return Decision(task.scope.player, Choice.CREATION_PLACE, cite.CREATE_ANYWHERE)
        return choose_creation_place(state, ChooseLocation(task.scope.player, places[0]))
    if instruction.is_split:
        return splitting.next_step(state, task, _undone(rest), order)
    return ACTIONS[instruction.act].instruct(state.task_done(_undone(rest)), order)


def _pay_to(state: State, rest: Execute, effect: PayTo) -> State:
    scope, cost = rest.scope, total_cost.within_instructions(state, rest.scope, effect.cost)
    actions = other_costs.as_instructions(cost) if cost is not None else ()
    if cost is None or not all(is_possible(state, scope, action) for action in actions):
        return _ignored(state, rest, cite.COST_IS_IMPOSSIBLE)
    if not cost.resources:
        offer = (May(actions + effect.effects, price=cost),) if actions else effect.effects
        return state.task_done(replace(rest, effects=offer + rest.effects))
    paid = replace(rest, scope=replace(scope, did=True), effects=actions + effect.effects + rest.effects)
    rule = cite.COST_WITHIN_INSTRUCTIONS
    return state.task_done(
        Payment(scope.player, cost.resources, scope.source.name, rule, (paid,), (_undone(rest),))
    )


def _players(state: State, scope: Scope, who: Who | PlayerOf) -> list[Player]:
    if isinstance(who, PlayerOf):
        objects = read_from(layered(state), scope, who.subject)
        return list(dict.fromkeys(thing.owner if who.is_owner else thing.controller for thing in objects))
    named = {
        Who.YOU: [scope.player],
        Who.OPPONENT: [scope.player.other],
        Who.EACH: [state.turn.player, state.turn.player.other],  # in turn order (303.2.a)
        Who.THEY: [scope.event.player] if scope.event and scope.event.player is not None else [],
    }
    return named[who]


def _create_ability(state: State, scope: Scope, effect: Reflexive | Delayed) -> State:
    """It keeps what its maker knew, and "here" as it is now (359.3.f.3.a)."""
    all_checked = tuple(range(len(scope.targets)))
    scope = replace(scope, checked=all_checked, inherited=len(scope.targets), hidden_at=None, applied=())
    if isinstance(effect, Reflexive):
        assert isinstance(effect.ability, Triggered)
        for _ in range(effect.times):  # each is added in order, so there is none to choose (389.2)
            state, item_id = state.new_id()
            state = put_triggered(state, ChainItem(item_id, kept_for(effect.ability, scope), effect.ability))
        return state
    if source := state.in_play(scope.source.id):
        scope = replace(scope, source=noted(state, source))
    state = state.telling(Event(Act.DELAY, cite.DELAYED, scope.player, cause=scope.source))
    return lasting_effects.begin(state, effect.ability, scope, effect.duration, is_once=effect.is_once)


def current(state: State) -> Execute:
    assert isinstance(state.tasks[0], Execute)
    return state.tasks[0]


def answer_may(state: State, action: Answer) -> State:
    task = current(state)
    offer, *rest = task.effects
    assert isinstance(offer, May)
    task = replace(task, effects=(*(offer.effects if action.yes else ()), *rest))
    declined = Event(Act.DECLINE, cite.CHOICE_ON_RESOLUTION, action.player, cause=task.scope.source)
    return state.task_done(task) if action.yes else state.task_done(_undone(task)).telling(declined)


def names_offered(state: State) -> tuple[str, ...]:
    instruction = current(state).effects[0]
    assert isinstance(instruction, Instruction)
    return instruction.names


def choose_name(state: State, action: ChooseOption) -> State:
    task, named = current(state), Instruction(Act.NAME, names=(names_offered(state)[action.option],))
    return state.task_done(replace(task, effects=(named, *task.effects[1:])))


def open_price(state: State) -> Resources:
    """The 1 Energy or 1 Power that any amount of may be paid."""
    task = current(state)
    offer = task.effects[0]
    assert isinstance(offer, PayTo) and isinstance(offer.cost, Cost)
    return offer.cost.resources.on_card_of(task.scope.source.card.domains)


def most_payable(state: State) -> int:
    return means(state, current(state).scope.player).times_over(open_price(state))


def choose_amount(state: State, action: ChooseOption) -> State:
    task = current(state)
    offer, *rest = task.effects
    assert isinstance(offer, PayTo)
    fixed = PayTo(Cost(open_price(state) * action.option), offer.effects)
    scope = replace(task.scope, that_much=action.option)
    return state.task_done(replace(task, scope=scope, effects=(fixed, *rest)))


def check_creation_place(state: State, action: ChooseLocation) -> Refusal | None:
    task = current(state)
    assert isinstance(task.effects[0], Instruction)
    order = order_for(state, task.scope, task.effects[0])
    if order and action.location in places_to_create(state, order):
        return None
    return Refusal(cite.CREATE_ANYWHERE, "A token is created somewhere that it could be played to.")


def choose_creation_place(state: State, action: ChooseLocation) -> State:
    task = current(state)
    creation, *rest = task.effects
    assert isinstance(creation, Instruction)
    placed = replace(creation, place=Destination(len(task.scope.destinations)))
    scope = replace(task.scope, destinations=(*task.scope.destinations, action.location))
    return state.task_done(replace(task, scope=scope, effects=(placed, *rest)))


def report(state: State, events: list[Event], *, is_instructed: bool) -> State:
    """Tells the effects that are still to come what has just taken place, for "if you do" (359.3.e.14)."""
    tasks = list(state.tasks)
    moved = tuple(
        (e.object, e.became.id if e.became and e.became.zone not in UNSEEN_ZONES else None)
        for e in events
        if _is_gone(e)
    )
    for index, task in enumerate(tasks):
        if not isinstance(task, Execute):
            continue
        scope = replace(task.scope, moved=task.scope.moved + moved)
        if is_instructed and not task.is_rider:
            so_far = scope.that_much if scope.did else 0
            affected = scope.affected + tuple(event.thing.id for event in events if event.thing)
            scope = replace(
                scope, did=True, affected=affected, that_much=so_far + sum(abs(e.amount) for e in events)
            )
        tasks[index] = replace(task, scope=scope) if task.effects else task
        if not task.is_rider:
            break
    return replace(state, tasks=tuple(tasks))


def _is_gone(event: Event) -> bool:
    return bool(event.thing and event.thing.id and (event.became or event.thing.noted))


def finish(state: State, task: FinishResolving) -> State:
    state, item = conceal_all(state), state.item(task.item)
    if item is None:
        return state
    if item.ability:
        used = Event(
            Act.FINISH_ABILITY, cite.RESOLVE, item.controller, item.object, cause=item.source, is_quiet=True
        )
        return remove_item(state, item.id).telling(*([used] if isinstance(item.ability, Activated) else []))
    state = state.with_side(item.controller, played=(*state.sides[item.controller].played, item.name))
    return send(
        state, Event(Act.FINISH_PLAYING, cite.SPELL_GOES_TO_TRASH, item.controller, item.source), Zone.TRASH
    )
