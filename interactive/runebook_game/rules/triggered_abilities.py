"""Triggered abilities, from their condition to the chain (382 to 389)."""

from runebook_game.frozen import Id, parts, remembered, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Ability, Replacement, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.selectors import Referent, Target, Where, Who
from runebook_game.language.terms import UNSEEN_ZONES
from runebook_game.language.values import Quantity
from runebook_game.model.actions import Choose
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.events import NOT_ASKED, Event, Refusal
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.model.tasks import Propose
from runebook_game.rules.chain import add_item
from runebook_game.rules.game_actions import GameAction, tell
from runebook_game.rules.layers import layered
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.presence import use, watching
from runebook_game.rules.statuses import MIGHTY

_READ_THE_EVENT = (Referent.IT, Where.THERE, Where.ORIGIN, Who.THEY)
_MIND_MIGHTY = frozenset({(Triggered, Act.BECOME_MIGHTY), (Replacement, Act.BECOME_MIGHTY)})


def notice(state: State, events: tuple[Event, ...]) -> State:
    """The turn player's triggers go on the chain first (383.3.d.1); the attacker's, as a combat opens (466.2.d.1)."""
    leader, waiting = state.turn.player, state.triggered
    for event in events:
        if event.act is Act.BEGIN_COMBAT:
            leader = event.actor
        for found in watching(state, Triggered, event):
            state = trigger(use(state, found.name), found.ability, _after_leaving(found.scope, event))
    if state.triggered is waiting:
        return state
    return replace(
        state, triggered=tuple(sorted(state.triggered, key=lambda item: item.controller is not leader))
    )


def _after_leaving(scope: Scope, event: Event) -> Scope:
    """An ability can follow the event's object to a zone that is public."""
    if event.thing and event.became and event.became.zone not in UNSEEN_ZONES:
        return replace(scope, moved=(*scope.moved, (event.thing, event.became.id)))
    return scope


def trigger(state: State, ability: Triggered, scope: Scope) -> State:
    state, item_id = state.new_id()
    return replace(state, triggered=(*state.triggered, ChainItem(item_id, kept_for(ability, scope), ability)))


def kept_for(ability: Ability, scope: Scope) -> Scope:
    """The scope without what the ability never reads, so that alike triggers are alike."""
    reads_event, reads_moves = _reads(ability)
    return replace(
        scope,
        is_ability=True,
        event=scope.event if reads_event else None,
        that_much=scope.that_much if reads_event else 0,
        moved=scope.moved if reads_moves else (),
    )


@remembered
def _reads(ability: Ability) -> tuple[bool, bool]:
    text = list(parts(replace(ability, patterns=()) if isinstance(ability, Triggered) else ability))
    reads_event = any(part is word for part in text for word in (*_READ_THE_EVENT, Quantity.THAT_MUCH))
    return reads_event, any(isinstance(part, Referent | Target) for part in text)


def orderable(state: State) -> list[ChainItem]:
    return [item for item in state.triggered if item.controller is state.triggered[0].controller]


def place_next(state: State) -> State | Decision:
    own = orderable(state)
    if len(own) > 1 and len({_likeness(state, item) for item in own}) > 1:
        return Decision(own[0].controller, Choice.TRIGGER_ORDER, cite.TRIGGER_ORDER)
    return place(state, Choose(own[0].controller, own[0].id))


def _likeness(state: State, item: ChainItem) -> object:
    source, event = item.source, item.scope.event
    effects = tuple(lasting.ability for lasting in state.lasting if lasting.on == source.id)
    return item.ability, replace(source, id=Id(0)), effects, event, item.scope.targets


def check_place(state: State, action: Choose) -> Refusal | None:
    return None if any(item.id == action.thing for item in orderable(state)) else NOT_ASKED


def place(state: State, action: Choose) -> State:
    item = next(item for item in state.triggered if item.id == action.thing)
    return put_triggered(
        replace(state, triggered=tuple(other for other in state.triggered if other is not item)), item
    )


def put_triggered(state: State, item: ChainItem) -> State:
    assert item.ability
    rule, keyword = item.ability.rule or cite.TRIGGER, item.ability.keyword
    return add_item(state, item).telling(
        Event(Act.TRIGGER, rule, item.controller, item.object, cause=item.source, word=keyword)
    )


def becoming_mighty(earlier: State, state: State) -> State:
    """No action does this: it is a change in a unit's state (709)."""
    if _MIND_MIGHTY.isdisjoint(marks_in_force(state)):
        return state
    then, now = layered(earlier), layered(state)
    lesser = {unit.id for unit in earlier.permanents if then.might(unit) < MIGHTY}
    risen = (unit for unit in state.permanents if unit.id in lesser and now.might(unit) >= MIGHTY)
    events = tuple(
        Event(
            Act.BECOME_MIGHTY,
            cite.BECOME_MIGHTY,
            unit.controller,
            unit,
            origin=state.spot(unit.location, unit.controller),
        )
        for unit in risen
    )
    if events and (Replacement, Act.BECOME_MIGHTY) in marks_in_force(state):
        return state.then(Propose(events, is_instructed=False))
    return state.telling(*events)


def _set_off(state: State, event: Event) -> State:
    """The named part of the condition is met, though no such event takes place (383.4.g)."""
    assert event.instruction
    thing = event.object
    here = state.spot(thing.location, thing.controller)
    supposed = Event(Act(event.instruction.names[0]), event.rule, thing.controller, thing, destination=here)
    state = state.telling(event)
    for found in watching(state, Triggered, supposed):
        if found.holder == thing.id:
            state = trigger(use(state, found.name), found.ability, found.scope)
    return state


BECOME_MIGHTY = GameAction(Act.BECOME_MIGHTY, cite.BECOME_MIGHTY, tell)
SET_OFF = GameAction(Act.SET_OFF, cite.SET_OFF, _set_off)
