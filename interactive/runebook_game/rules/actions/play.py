"""Play (420), as an effect instructs it. The steps that follow are the same for every play: see playing/."""

from runebook_game.frozen import Id, replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.effects import USUAL_TERMS, Terms
from runebook_game.language.selectors import Where
from runebook_game.language.terms import CardType, Zone
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import Event, Spot
from runebook_game.model.objects import GameObject
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.chain import add_item
from runebook_game.rules.changing_zones import change_zone
from runebook_game.rules.game_actions import GameAction, Order
from runebook_game.rules.referents import spot_of


def put_on_chain(state: State, event: Event, terms: Terms, *, needs_reaction: bool = False) -> State:
    """The first step of playing a card (354). The event's destination is where it must enter, if anywhere."""
    card, player = event.object, event.actor
    if card.id:
        state, became = change_zone(state, card, Zone.CHAIN, controller=player)
        assert became
    else:
        state, token_id = state.new_id()
        became = replace(card, id=token_id)
    item = as_item(card, became, terms, event.destination, needs_reaction=needs_reaction)
    return add_item(state, item).telling(replace(event, became=became))


def as_item(
    card: GameObject, on_chain: GameObject, terms: Terms, spot: Spot | None, *, needs_reaction: bool
) -> ChainItem:
    hidden_at = card.location if card.zone is Zone.FACEDOWN else None
    scope = Scope(on_chain, on_chain.controller, is_ability=False, played_from=card.zone, hidden_at=hidden_at)
    return ChainItem(on_chain.id, scope, terms=terms, required_spot=spot, needs_reaction=needs_reaction)


def unmade_token(order: Order, zone: Zone) -> GameObject:
    """The token that an instruction names, or a copy (446.3). It has no id until it is made."""
    card = order.instruction.token or replace(order.event.others[0].card, is_token=True)
    return GameObject(Id(0), card, order.scope.player, order.scope.player, zone)


def _inheriting(order: Order) -> Order:
    """A token that a replacement effect plays takes the terms and the place of the one it replaces (375)."""
    replaced, own = order.scope.event, order.instruction
    if own.subject or not order.scope.applied or not replaced or replaced.act is not Act.PLAY:
        return order
    if replaced.instruction and own.terms == USUAL_TERMS:
        own = replace(own, terms=replaced.instruction.terms)
    event = replace(order.event, instruction=own, destination=order.event.destination or replaced.destination)
    return replace(order, instruction=own, event=event)


def _instruct(state: State, order: Order) -> State:
    order = _inheriting(order)
    instruction, scope = order.instruction, order.scope
    if instruction.terms.may_go and (further := spot_of(state, scope, instruction.terms.may_go)):
        instruction = replace(instruction, terms=replace(instruction.terms, may_go_to=further.location))
        order = replace(order, event=replace(order.event, instruction=instruction))
    cards = order.objects if instruction.subject else (unmade_token(order, Zone.CHAIN),)
    events = []
    for card in cards:
        player = card.owner if instruction.terms.is_by_owner else scope.player
        spot = state.spot(None, player) if instruction.place is Where.BASE else order.event.destination
        if not spot and card.is_unit and scope.hidden_at is not None and player is scope.player:
            spot = state.spot(scope.hidden_at, player)  # 811.1.d.5
        rule = cite.TOKEN if card.is_token else cite.PLAY_BY_EFFECT
        events.append(replace(order.event, rule=rule, player=player, thing=card, destination=spot, amount=1))
    return state.proposing(*events)


def _commit(state: State, event: Event) -> State:
    """A replacement effect may have made one token into several, which are all played on its terms (375)."""
    assert event.instruction
    for _ in range(1 if event.object.id else event.amount):
        state = put_on_chain(state, event, event.instruction.terms)
    return state


def _obstacle(state: State, event: Event) -> RuleNumber | None:
    card = event.object
    is_playable = card.card.type is not CardType.FILLER and card.zone is not Zone.BOARD
    return None if is_playable else cite.DO_WHAT_YOU_CAN


PLAY = GameAction(Act.PLAY, cite.PLAY_BY_EFFECT, _commit, _obstacle, _instruct, reaches_any_zone=True)
