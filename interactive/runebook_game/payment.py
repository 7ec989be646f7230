"""Paying a cost from the Rune Pool, or declining to (357, 445)."""

from dataclasses import replace

from runebook_game import chain, hiding
from runebook_game.actions import Decline, Pay
from runebook_game.costs import match_power, shortfall
from runebook_game.decisions import Choice
from runebook_game.outcomes import Outcome, Refusal, followed_by, said
from runebook_game.phrases import amount, does, listed, power_name, price
from runebook_game.play import sacrifices
from runebook_game.pricing import due
from runebook_game.resources import Resources
from runebook_game.rules import Rule
from runebook_game.state import State


def check_pay(state: State, action: Pay) -> Refusal | None:
    (name, cost), pool = due(state), state.sides[action.player].pool
    offer = Resources(min(pool.energy, cost.energy), action.power)
    if not pool.holds(offer):
        return Refusal(Rule.SPEND_FROM_THE_POOL, f"Your Rune Pool does not hold {amount(offer - pool)}.")
    missing = shortfall(cost, offer)
    used = tuple(filter(None, match_power(cost.power, offer.power)))
    unused = (offer - Resources(power=used)).power
    if missing.power and unused:
        offered = listed(map(power_name, dict.fromkeys(unused)))
        wanted = listed((domain.title() for domain in dict.fromkeys(missing.power)), "or")
        needs = f"{name} still needs {price(missing)}."
        return Refusal(Rule.POWER_HAS_A_DOMAIN, f"{offered} cannot pay the {wanted} part of a cost. {needs}")
    if missing:
        text = f"Costs are paid from your Rune Pool. {name} still needs {price(missing)}."
        return Refusal(Rule.SPEND_FROM_THE_POOL, text)
    if unused:
        return Refusal(Rule.PAY_COSTS, f"{name} costs only {price(cost)}.")
    return None


def pay(state: State, action: Pay) -> Outcome:
    side, paid = state.sides[action.player], Resources(due(state)[1].energy, action.power)
    state, item = state.with_side(action.player, replace(side, pool=side.pool - paid)), state.pending
    text = f"{does(action.player, 'pay')} {amount(paid)}"
    if state.hiding or item is None:
        return followed_by(said(state, Rule.PAY, f"{text}."), hiding.finish)
    return said(state.with_item(replace(item, is_paid=True)), Rule.PAY, f"{text} for {item.name}.")


def check_decline(state: State, action: Decline) -> Refusal | None:
    """Only resources may be withheld, so a play that an effect demands goes on if it can (356.2.a.1, 445.2)."""
    item = state.pending
    if state.before or not item or not state.asked or state.asked.choice is not Choice.EXTRA_COST:
        return None
    text = f"An effect is playing {item.name}, so you must {item.source.card.extra_cost}."
    return Refusal(Rule.MANDATORY_COST, text) if sacrifices(state, item) else None


def decline(state: State, action: Decline) -> Outcome:
    item, declines = state.pending, does(action.player, "decline")
    if state.before:
        if item and state.asked and state.asked.choice is Choice.PAYMENT:
            text = f"{declines} to pay. Playing {item.name} is undone, along with everything done since it began."
            return said(state.before, Rule.DECLINE_TO_PAY, text)
        return said(
            state.before, Rule.UNDONE, f"{does(action.player, 'take')} it back. Nothing has happened."
        )
    assert item
    if item.ability:
        return said(
            chain.remove(state, item),
            Rule.TRIGGER_NOT_PAID,
            f"{declines} to pay, so {item.name} leaves the chain.",
        )
    side = state.sides[action.player]
    state = state.with_side(action.player, replace(side, banished=(*side.banished, item.source.card)))
    return said(
        chain.remove(state, item), Rule.DECLINE_TO_PAY, f"{declines} to pay, so {item.name} stays banished."
    )
