"""Step 5: declining to pay, and what becomes of an item that cannot be finalized (358.5, 445.2)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.terms import Zone
from runebook_game.model.actions import Decline
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import Choice
from runebook_game.model.events import Event, Refusal
from runebook_game.model.state import State
from runebook_game.rules.actions.pay import open_payment
from runebook_game.rules.chain import remove_item
from runebook_game.rules.changing_zones import send
from runebook_game.rules.playing import other_costs


def abandon(state: State, item: ChainItem, rule: RuleNumber) -> State:
    """A card goes back where it came from. A trigger is taken not to have triggered (383.3.a.2, 403.4, 405.2)."""
    event = Event(Act.LEAVE_CHAIN, rule, item.controller, item.object)
    if item.ability is None:
        origin = None if item.source.is_token else item.scope.played_from
        return send(state, event, origin or Zone.TRASH)
    uses = list(state.used_this_turn)
    if (item.source.id, item.ability) in uses:
        uses.remove((item.source.id, item.ability))
    return remove_item(replace(state, used_this_turn=tuple(uses)), item.id).telling(event)


def check_decline(state: State, action: Decline) -> Refusal | None:
    """Only resources may be withheld, so a play that an effect demands goes on if it can (356.2.a.1, 445.2)."""
    item, asked = state.pending, state.asked
    if state.before or not item or item.ability or not asked or asked.choice is not Choice.EXTRA_COST:
        return None
    text = f"An effect is playing {item.name}, so you must {other_costs.wording(state, item)}."
    return Refusal(cite.MANDATORY_COST, text) if other_costs.can_be_paid(state, item) else None


def decline(state: State, action: Decline) -> State:
    item, payment = state.pending, open_payment(state)
    if state.before and (not payment or payment.ends_action):
        is_unpaid = item and not payment and state.asked and state.asked.choice is Choice.PAYMENT
        rule = cite.DECLINE_TO_PAY if is_unpaid else cite.UNDONE
        return state.before.telling(Event(Act.DECLINE, rule, action.player, item.object if item else None))
    if payment:
        return state.task_done(*payment.if_declined).telling(Event(Act.DECLINE, payment.rule, action.player))
    assert item
    return abandon(state, item, cite.TRIGGER_NOT_PAID if item.ability else cite.DECLINE_TO_PAY)
