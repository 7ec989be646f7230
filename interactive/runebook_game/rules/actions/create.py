"""Create (440): a token comes straight onto the board, without being played."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import PlayTo
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.effects import USUAL_TERMS
from runebook_game.language.terms import CardType, Zone
from runebook_game.model.events import Event
from runebook_game.model.objects import Location
from runebook_game.model.state import State
from runebook_game.model.zones import Battlefield
from runebook_game.rules.actions.play import as_item, unmade_token
from runebook_game.rules.changing_zones import put_in
from runebook_game.rules.control import contest
from runebook_game.rules.game_actions import GameAction, Order
from runebook_game.rules.playing.locations import entry_locations
from runebook_game.rules.traits import printed


def places_to_create(state: State, order: Order) -> list[Location]:
    """If an instruction creates a permanent and names no place: those that it could be played to (440.2.b.1)."""
    if order.instruction.act is not Act.CREATE or order.instruction.place:
        return []
    token = unmade_token(order, Zone.CHAIN)
    supposed = as_item(token, token, USUAL_TERMS, None, needs_reaction=False)
    return entry_locations(state, supposed) if token.is_permanent else []


def _instruct(state: State, order: Order) -> State:
    spot = order.event.destination or state.spot(None, order.scope.player)
    return state.proposing(
        replace(order.event, thing=unmade_token(order, Zone.BOARD), destination=spot, amount=1)
    )


def _commit(state: State, event: Event) -> State:
    token, spot = event.object, event.destination
    assert spot and event.instruction
    if token.card.type is CardType.BATTLEFIELD:
        state = replace(state, battlefields=(*state.battlefields, Battlefield(token.card)))
        made = state.battlefield_object(len(state.battlefields) - 1)
        return state.telling(replace(event, thing=made, destination=None))
    is_ready = event.instruction.terms.enters_ready
    for _ in range(event.amount):
        state, new_id = state.new_id()
        made = replace(
            token,
            id=new_id,
            location=spot.location,
            exhausted=token.is_unit if is_ready is None else not is_ready,
        )
        state = put_in(state, made).telling(replace(event, thing=made))
    return contest(state, spot.location, token.controller) if token.is_unit else state


def _obstacle(state: State, event: Event) -> RuleNumber | None:
    token, spot = event.object, event.destination
    if token.card.type is CardType.BATTLEFIELD:
        return cite.DO_WHAT_YOU_CAN if any(field.card == token.card for field in state.battlefields) else None
    is_confined = any(
        isinstance(ability, PlayTo) and ability.is_only for ability in printed(token.card).abilities
    )
    return cite.PLAY_RESTRICTION if is_confined and spot and spot.location is None else None


CREATE = GameAction(Act.CREATE, cite.CREATE, _commit, _obstacle, _instruct)
