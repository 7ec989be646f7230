"""Add (430). The abilities of runes, and those like them, are in runes.py."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.model.events import Event
from runebook_game.model.state import State
from runebook_game.rules.game_actions import GameAction, Order


def add_to_pool(state: State, event: Event) -> State:
    return state.with_side(event.actor, pool=state.sides[event.actor].pool + event.resources).telling(event)


def _instruct(state: State, order: Order) -> State:
    """An amount multiplies the resources."""
    added = order.event.resources * (order.event.amount if order.instruction.amount else 1)
    return state.proposing(replace(order.event, resources=added)) if added else state


ADD = GameAction(Act.ADD, cite.ADD, add_to_pool, instruct=_instruct)
