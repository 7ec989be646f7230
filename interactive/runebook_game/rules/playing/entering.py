"""Step 6: a permanent leaves the chain and enters the board (359.2)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.terms import Duration, Zone
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import Event
from runebook_game.model.objects import GameObject
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute, Task
from runebook_game.rules import lasting_effects
from runebook_game.rules.changing_zones import change_zone
from runebook_game.rules.control import contest
from runebook_game.rules.game_actions import GameAction
from runebook_game.rules.sources import scope_of


def entry_of(state: State, item: ChainItem) -> Event:
    card, asked = item.source, item.terms.enters_ready
    is_ready, rule = not card.is_unit, cite.UNIT_ENTERS_EXHAUSTED if card.is_unit else cite.GEAR_ENTERS_READY
    if card.is_token and card.is_unit:
        rule = cite.TOKEN
    elif asked is not None:
        rule = cite.ENTERS_OTHERWISE
    is_ready = is_ready if asked is None else asked
    for extra in (
        extra for extra in item.extras if extra.enters_ready
    ):  # even if the keyword is gone (805.2.b)
        is_ready, rule = True, extra.rule or rule
    spot = state.spot(card.location, item.controller)
    return Event(
        Act.ENTER, rule, item.controller, card, destination=spot, is_ready=is_ready, played_with=item.scope
    )


def _commit(state: State, event: Event) -> State:
    card, player, item = event.object, event.actor, state.item(event.object.id)
    assert item and event.destination
    statuses = {
        "location": event.destination.location,
        "exhausted": not event.is_ready,
        "is_new": not card.is_token,
    }
    state, thing = change_zone(state, card, Zone.BOARD, controller=player, **statuses)
    assert thing
    state = state.with_side(player, played=(*state.sides[player].played, thing.name))
    if item.terms.gives:
        state = lasting_effects.begin(
            state, item.terms.gives, scope_of(thing, item.terms.gives), Duration.FOR_GOOD, thing.id
        )
    entered = replace(event, thing=thing, played_with=None)
    played = replace(entered, act=Act.FINISH_PLAYING, rule=cite.PLAYED, played_with=item.scope, is_quiet=True)
    if state.tasks and isinstance(state.tasks[0], Execute):
        state = replace(state, tasks=tuple(_following(task, card, thing) for task in state.tasks))
    state = state.telling(entered, played)
    return contest(state, thing.location, player) if thing.is_unit else state


def _following(task: Task, card: GameObject, permanent: GameObject) -> Task:
    """What is done as a card enters is done to the permanent that it has become (370.1.b.1)."""
    if not isinstance(task, Execute) or not task.is_rider or not task.scope.event:
        return task
    source = permanent if task.scope.source.id == card.id else task.scope.source
    return replace(
        task, scope=replace(task.scope, source=source, event=replace(task.scope.event, thing=permanent))
    )


ENTER = GameAction(Act.ENTER, cite.UNIT_ENTERS_EXHAUSTED, _commit, reaches_any_zone=True)
