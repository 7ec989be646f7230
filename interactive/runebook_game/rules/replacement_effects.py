"""Replacement effects: which apply to proposed events, in what order, and what each does (367 to 375)."""

from runebook_game.frozen import parts, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Permission, Permit, Replacement, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.selectors import Referent, Where
from runebook_game.language.terms import UNSEEN_ZONES, Player, Zone
from runebook_game.model.actions import Answer, ChooseOption
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.events import Event
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute, Propose
from runebook_game.rules.actions.prevent import wear_down
from runebook_game.rules.changing_zones import blank
from runebook_game.rules.layers import traits
from runebook_game.rules.presence import Active, active, use, watching
from runebook_game.rules.referents import spot_of

Option = tuple[int, Active[Replacement]]


def applicable(state: State, event: Event) -> list[Active[Replacement]]:
    """Each gets one chance at an event and at whatever replaces it (370.2)."""
    found = [each for each in watching(state, Replacement, event) if each.name not in event.applied]
    if found and event.act is Act.DEAL and _gets_through(state, event):
        found = [each for each in found if not each.ability.prevents]
    if len(found) > 1 and event.thing and event.thing.zone is Zone.DECK:  # its own come last (370.1.c.1)
        return [each for each in found if each.holder != event.thing.id] or found
    return found


def _gets_through(state: State, damage: Event) -> bool:
    return any(
        each.ability.permit is Permit.DAMAGE_GETS_THROUGH and each.scope.player is damage.player
        for each in active(state, Permission)
    )


def _decider(state: State, event: Event) -> Player:
    """Whoever controls what is acted on (372)."""
    if event.thing:
        return event.thing.controller
    return state.turn.player if event.player is None else event.player


def options(state: State, task: Propose) -> list[Option]:
    """Those of the first player, in turn order, who has any to decide on (373.1)."""
    found = [
        (index, each)
        for index, event in enumerate(task.events)
        for each in applicable(state, event)
        if each.name not in task.finished
    ]
    first = [option for option in found if _decider(state, task.events[option[0]]) is state.turn.player]
    return first or found


def _order_matters(state: State, found: list[Option]) -> bool:
    if len({index for index, _ in found}) < len(found):
        return (
            len({(each.ability, each.scope.source.card, index) for index, each in found}) > 1
            or not found[0][1].ability.keeps_event
        )
    names = {each.name for _, each in found}
    is_shared = len(names) < len(found) and any(_can_run_out(state, each) for _, each in found)
    return (
        is_shared
        or sum(not ability.keeps_event for _, ability in names if isinstance(ability, Replacement)) > 1
    )


def _can_run_out(state: State, found: Active[Replacement]) -> bool:
    ability = found.ability
    acts_on_itself = any(part is Referent.ME or part is Referent.THIS for part in parts(ability.effects))
    return bool(
        ability.times_a_turn or acts_on_itself or any(each.id == found.holder for each in state.lasting)
    )


def next_step(state: State, task: Propose, found: list[Option]) -> State | Decision:
    if task.chosen is None and len(found) > 1 and _order_matters(state, found):
        return Decision(
            _decider(state, task.events[found[0][0]]), Choice.REPLACEMENT_ORDER, cite.REPLACEMENT_ORDER
        )
    index, replacement = found[task.chosen or 0]
    if replacement.ability.is_optional:
        return Decision(replacement.scope.player, Choice.OPTIONAL_REPLACEMENT, cite.OPTIONAL_REPLACEMENT)
    return _apply(state, task, index, replacement)


def proposal(state: State) -> Propose:
    assert isinstance(state.tasks[0], Propose)
    return state.tasks[0]


def choose(state: State, action: ChooseOption) -> State:
    return state.task_done(replace(proposal(state), chosen=action.option))


def answer(state: State, action: Answer) -> State:
    """One that is passed over has not been used this turn (371.2.b)."""
    task = proposal(state)
    index, replacement = options(state, task)[task.chosen or 0]
    if action.yes:
        return _apply(state, task, index, replacement)
    event = task.events[index]
    declined = Event(Act.DECLINE, cite.OPTIONAL_REPLACEMENT, action.player, cause=replacement.scope.source)
    passed_over = replace(event, applied=(*event.applied, replacement.name))
    return state.task_done(_with(task, index, passed_over)).telling(declined)


def _with(task: Propose, index: int, *events: Event) -> Propose:
    return replace(task, events=(*task.events[:index], *events, *task.events[index + 1 :]), chosen=None)


def changed_amount(amount: int, ability: Replacement) -> int:
    """ "Plus" makes a loss greater too."""
    size = max(0, (abs(amount) + ability.plus) * ability.times - ability.prevents)
    return -size if amount < 0 else size


def _apply(state: State, task: Propose, index: int, found: Active[Replacement]) -> State:
    event, ability, name = task.events[index], found.ability, found.name
    amount = changed_amount(event.amount, ability)
    state = use(state, name)
    if ability.prevents:
        state, name = wear_down(state, name, event.amount - amount)
    applied = (*event.applied, name)
    instead = Execute(
        replace(found.scope, applied=applied, is_ability=True), ability.effects, is_rider=ability.keeps_event
    )
    state = state.telling(_account(event, found, amount))
    if not ability.keeps_event:  # what replaces it comes before the events that are left (373.1.a)
        is_interrupted = task.running and task.running != name
        state = state.telling(*_triggers_missed(state, event))
        finished = (*task.finished, task.running) if task.running and is_interrupted else task.finished
        return state.task_done(instead, replace(_with(task, index), running=name, finished=finished))
    event = replace(event, amount=amount, applied=applied)
    if ability.enters_ready is not None:
        event = replace(
            event, is_ready=ability.enters_ready, rule=cite.ENTERS_OTHERWISE if event.thing else event.rule
        )
    if ability.enters_at:
        spot = (
            state.spot(None, event.actor)
            if ability.enters_at is Where.BASE
            else spot_of(state, found.scope, ability.enters_at)
        )
        event = replace(event, destination=spot or event.destination)
    if ability.acts_first:
        return state.task_done(replace(instead, is_rider=False), _with(task, index, event))
    return state.task_done(_with(task, index, event), *([instead] if ability.effects else []))


def _triggers_missed(state: State, replaced: Event) -> list[Event]:
    """Players expect a Deathknell here, so the log says why there is none."""
    dying = replaced.thing if replaced.act is Act.KILL else None
    abilities = traits(state, dying).abilities if dying else ()
    is_missed = any(isinstance(each, Triggered) and each.rule == cite.DEATHKNELL for each in abilities)
    return [Event(Act.NEGATE, cite.REPLACED_BEFORE_TRIGGERS, thing=dying)] * is_missed


def _account(event: Event, found: Active[Replacement], amount: int) -> Event:
    ability = found.ability
    is_skip = not ability.keeps_event and not ability.effects
    rule = cite.PREVENTED if ability.prevents else cite.SKIPPED if is_skip else cite.REPLACEMENT
    thing = blank(event.thing) if event.thing and event.thing.zone in UNSEEN_ZONES else event.thing
    told = replace(
        event, act=Act.APPLY_REPLACEMENT, rule=rule, cause=found.scope.source, word=event.act, thing=thing
    )
    return replace(told, result=amount, is_kept=ability.keeps_event, is_quiet=False)
