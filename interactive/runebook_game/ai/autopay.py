"""A sensible way to pay, for the bot and for a reader who would rather not tap each rune."""

from collections import Counter

from runebook_game.language import cite
from runebook_game.language.abilities import AppliedCost
from runebook_game.language.acts import Act
from runebook_game.language.resources import Domain, Resources, can_pay, shortfall, ways_to_pay
from runebook_game.language.terms import Player
from runebook_game.model.actions import Action, Activate, Exhaust, Hide, Pay, Play, Recycle
from runebook_game.model.events import Event
from runebook_game.model.objects import GameObject
from runebook_game.model.state import State
from runebook_game.rules.actions.pay import due
from runebook_game.rules.applied_costs import costs_on
from runebook_game.rules.keywords.hidden import HIDING_COST
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.playing.beginning import supposed_item
from runebook_game.rules.playing.total_cost import cost_steps
from runebook_game.rules.runes import adders, usable_runes


def _is_plain(state: State, act: Act, thing: GameObject) -> bool:
    """Using it asks for no payment in turn."""
    return (AppliedCost, act) not in marks_in_force(state) or not costs_on(
        state, Event(act, cite.APPLIED_COST, thing.controller, thing)
    )


def least_cost(state: State, action: Play | Activate | Hide) -> Resources:
    """What an action costs at the very least, whatever is chosen for it."""
    if isinstance(action, Hide):
        return HIDING_COST
    return cost_steps(state, supposed_item(state, action), is_hopeful=True)[-1].total


def next_payment(state: State, player: Player) -> Action | None:
    """The next step toward paying what is due, or None if that takes more than sources that are free to use."""
    side, cost = state.sides[player], due(state).cost
    missing = shortfall(cost, side.pool)
    if not missing:
        return Pay(player, ways_to_pay(cost.power, side.pool.power)[0])
    ready, recyclable = usable_runes(state, player)
    for_energy = [rune for rune in ready if _is_plain(state, Act.EXHAUST, rune)]
    for_power = [rune for rune in recyclable if _is_plain(state, Act.RECYCLE, rune)]
    sources = [
        (thing, ability.resources.on_card_of(thing.card.domains))
        for thing, ability in adders(state, player)
        if not ability.price and _is_plain(state, Act.EXHAUST, thing)
    ]
    from_runes = Resources(len(for_energy), tuple([rune.domain for rune in for_power]))
    if shortfall(cost, sum((added for _, added in sources), side.pool + from_runes)):
        return None
    for thing, added in sources:
        if (added.energy and missing.energy) or any(
            can_pay(power, symbol) for power in added.power for symbol in missing.power
        ):
            return Exhaust(player, thing.id)
    plenty = Counter(rune.domain for rune in side.runes)
    if not missing.power:
        return Exhaust(player, max(for_energy, key=lambda rune: plenty[rune.domain]).id)
    choosiest_first = sorted(missing.power, key=lambda symbol: (symbol is Domain.ANY, " " in symbol))
    fitting = (
        [rune for rune in for_power if can_pay(rune.domain, symbol)]
        for symbol in (*choosiest_first, *cost.power)
    )
    rune = max(next(filter(None, fitting)), key=lambda rune: (rune.exhausted, plenty[rune.domain]))
    return (
        Exhaust(player, rune.id) if rune in for_energy else Recycle(player, rune.id)
    )  # its Energy before it goes
