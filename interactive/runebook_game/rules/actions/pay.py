"""Pay (445): taking a cost out of the Rune Pool. Declining to is in playing/undoing.py."""

from runebook_game.frozen import Frozen, replace
from runebook_game.language import cite
from runebook_game.language.abilities import Replacement
from runebook_game.language.acts import Act
from runebook_game.language.english import amount, domain_name, listed, power_name, price
from runebook_game.language.resources import Resources, match_power, shortfall
from runebook_game.language.terms import CardType
from runebook_game.model.actions import Pay
from runebook_game.model.events import Event, Refusal
from runebook_game.model.state import State
from runebook_game.model.tasks import Payment, Propose
from runebook_game.rules.game_actions import GameAction, Order
from runebook_game.rules.marks import marks_in_force


class Due(Frozen):
    """What is being paid for, and its cost."""

    name: str
    cost: Resources


def open_payment(state: State) -> Payment | None:
    return state.tasks[0] if state.tasks and isinstance(state.tasks[0], Payment) else None


def due(state: State) -> Due:
    """What the player who must pay is asked for."""
    if payment := open_payment(state):
        return Due(payment.purpose, payment.cost)
    assert state.pending and state.pending.total_cost is not None
    return Due(state.pending.name, state.pending.total_cost)


def check_pay(state: State, action: Pay) -> Refusal | None:
    owed, pool = due(state), state.sides[action.player].pool
    name, cost = owed.name, owed.cost
    offer = Resources(min(pool.energy, cost.energy), action.power)
    if not pool.holds(offer):
        return Refusal(cite.SPEND_FROM_THE_POOL, f"Your Rune Pool does not hold {amount(offer - pool)}.")
    missing = shortfall(cost, offer)
    unused = (offer - Resources(power=tuple(filter(None, match_power(cost.power, offer.power))))).power
    if missing.power and unused:
        offered = listed(map(power_name, dict.fromkeys(unused)))
        wanted = listed(map(domain_name, dict.fromkeys(missing.power)), "or")
        text = f"{offered} cannot pay the {wanted} part of a cost. {name} still needs {price(missing)}."
        return Refusal(cite.POWER_HAS_A_DOMAIN, text)
    if missing:
        text = f"Costs are paid from your Rune Pool. {name} still needs {price(missing)}."
        return Refusal(cite.SPEND_FROM_THE_POOL, text)
    return Refusal(cite.PAY_COSTS, f"{name} costs only {price(cost)}.") if unused else None


def pay(state: State, action: Pay) -> State:
    paid = Resources(due(state).cost.energy, action.power)
    event = Event(Act.PAY, cite.PAY, action.player, resources=paid)
    if payment := open_payment(state):
        state = replace(state, before=None if payment.ends_action else state.before).task_done(
            *payment.if_paid
        )
        if payment.rule == cite.PAYMENT_IS_NO_COST:
            return state.proposing(event)
    else:
        assert state.pending
        item = replace(state.pending, has_paid_resources=True)
        state, event = state.with_item(item), replace(event, thing=item.object)
    # A cost that is replaced is still paid (203.2). Payments are so many that only then is one proposed.
    if (Replacement, Act.PAY) in marks_in_force(state):
        return state.then(Propose((event,), is_instructed=False))
    return _commit(state, event)


def _commit(state: State, event: Event) -> State:
    side, energy = state.sides[event.actor], event.resources.energy
    is_for_a_spell = event.thing and event.thing.card.type is CardType.SPELL
    return state.with_side(
        event.actor,
        pool=side.pool - event.resources,
        energy_paid=side.energy_paid + energy,
        paid_for_a_spell=max(side.paid_for_a_spell, energy if is_for_a_spell else 0),
    ).telling(event)


def _instruct(state: State, order: Order) -> State:
    """With no effect that it buys, it is no cost, and "if you do" asks whether it really took place (205)."""
    scope = order.scope
    return state.then(
        Payment(scope.player, order.event.resources, scope.source.name, cite.PAYMENT_IS_NO_COST, ())
    )


PAY = GameAction(Act.PAY, cite.PAY, _commit, instruct=_instruct)
