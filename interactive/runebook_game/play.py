"""The steps of playing a card, up to paying for it (rules 354 to 358)."""

from dataclasses import replace

from runebook_game.actions import Pay, Place, Play
from runebook_game.cards import CardType
from runebook_game.costs import match_power, shortfall
from runebook_game.outcomes import Event, Outcome, Refusal
from runebook_game.phrases import amount, does, listed, power_name, price
from runebook_game.pieces import Piece, find, without
from runebook_game.resources import Resources
from runebook_game.rules import Rule
from runebook_game.runes import GONE
from runebook_game.state import ChainItem, State
from runebook_game.tasks import ChooseLocation, Finalize, PayCosts, Task


def check_play(state: State, action: Play) -> Refusal | None:
    piece = find(state.sides[action.player].hand, action.piece)
    if piece is None:
        return GONE
    if piece.card.type is CardType.FILLER:
        return Refusal(
            Rule.CONDITIONS_MUST_BE_MET, "A filler card only stands in for a real one. It cannot be played."
        )
    return None


def begin_play(state: State, action: Play) -> Outcome:
    """A player may begin a play that they cannot pay for: it is undone when they decline (358.5)."""
    before, side = state, state.sides[action.player]
    held = find(side.hand, action.piece)
    assert held
    card = held.card
    state, (piece_id,) = state.with_side(
        action.player, replace(side, hand=without(side.hand, held.id))
    ).new_ids(1)
    state = replace(state, chain=(*state.chain, ChainItem(action.player, Piece(piece_id, card), before)))

    has_choice = card.type is CardType.UNIT and any(b.controller is action.player for b in state.battlefields)
    steps: list[Task] = [ChooseLocation()] if has_choice else []
    events = [Event(Rule.CARD_GOES_ON_CHAIN, f"{does(action.player, 'put')} {card.name} on the chain.")]
    if card.cost:
        steps.append(PayCosts())
    else:
        events.append(Event(Rule.NOTHING_TO_PAY, f"{card.name} costs nothing, so there is nothing to pay."))
    return state.then(*steps, Finalize()), tuple(events)


def check_place(state: State, action: Place) -> Refusal | None:
    own = [index for index, field in enumerate(state.battlefields) if field.controller is action.player]
    if action.battlefield is None or action.battlefield in own:
        return None
    return Refusal(
        Rule.VALID_LOCATIONS, "A unit is played to your base or to a battlefield that you control."
    )


def place(state: State, action: Place) -> Outcome:
    item = state.chain[-1]
    state = state.with_newest(replace(item, piece=replace(item.piece, battlefield=action.battlefield)))
    where = "the base" if action.battlefield is None else state.battlefields[action.battlefield].name
    text = f"{does(action.player, 'choose')} {where} for {item.piece.name}."
    return state.task_done(), (Event(Rule.CHOOSE_LOCATION, text),)


def check_pay(state: State, action: Pay) -> Refusal | None:
    card, pool = state.chain[-1].piece.card, state.sides[action.player].pool
    offer = Resources(min(pool.energy, card.cost.energy), action.power)
    if not pool.holds(offer):
        return Refusal(Rule.SPEND_FROM_THE_POOL, f"Your Rune Pool does not hold {amount(offer - pool)}.")
    missing = shortfall(card.cost, offer)
    used = tuple(filter(None, match_power(card.cost.power, offer.power)))
    unused = (offer - Resources(power=used)).power
    if missing.power and unused:
        offered = listed(map(power_name, dict.fromkeys(unused)))
        wanted = listed((domain.title() for domain in dict.fromkeys(missing.power)), "or")
        needs = f"{card.name} still needs {price(missing)}."
        return Refusal(Rule.POWER_HAS_A_DOMAIN, f"{offered} cannot pay the {wanted} part of a cost. {needs}")
    if missing:
        text = f"A cost is paid from your Rune Pool, and {card.name} still needs {price(missing)}."
        return Refusal(Rule.SPEND_FROM_THE_POOL, text)
    if unused:
        return Refusal(Rule.PAY_COSTS, f"{card.name} costs only {price(card.cost)}.")
    return None


def pay(state: State, action: Pay) -> Outcome:
    side, card = state.sides[action.player], state.chain[-1].piece.card
    paid = Resources(card.cost.energy, action.power)
    state = state.with_side(action.player, replace(side, pool=side.pool - paid))
    return state.task_done(), (
        Event(Rule.PAY, f"{does(action.player, 'pay')} {amount(paid)} for {card.name}."),
    )


def decline(state: State) -> Outcome:
    item = state.chain[-1]
    assert item.before
    text = (
        f"{does(item.controller, 'decline')} to pay. Playing {item.piece.name} is undone, "
        "along with everything done since it began."
    )
    return item.before, (Event(Rule.DECLINE_TO_PAY, text),)
