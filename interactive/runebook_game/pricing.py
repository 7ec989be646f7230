"""The total cost of a pending item, worked out in the rulebook's order (356)."""

from runebook_game.abilities import CostChange, Keyword, Kind
from runebook_game.cards import Card
from runebook_game.resources import NOTHING, Domain, Resources
from runebook_game.state import ChainItem, State
from runebook_game.traits import fits, holds, keywords

HIDING_COST = Resources(power=(Domain.ANY,))


def optional_cost(card: Card) -> Resources | None:
    return Resources(1, (card.domain or Domain.ANY,)) if card.has(Keyword.ACCELERATE) else card.repeat


def deflect_cost(state: State, item: ChainItem, target: int) -> Resources:
    piece = state.piece(target)
    if piece is None or piece.owner is item.controller:
        return NOTHING
    return Resources(power=(Domain.ANY,) * keywords(state, piece).get(Keyword.DEFLECT, 0))


def total_cost(state: State, item: ChainItem) -> Resources:
    card = item.source.card
    cost = item.ability.cost if item.ability else NOTHING if item.ignores_cost else card.cost
    if item.option and not item.ability:
        cost += optional_cost(card) or NOTHING
    for target in item.targets:
        cost += deflect_cost(state, item, target)
    if item.ability or card.is_token or not (changes := _cost_changes(state, item)):
        return cost
    energy = cost.energy + sum(change.energy for change in changes if change.energy > 0)
    # The player orders the discounts, and does best to use the one with the highest minimum first (356.4.e).
    for discount in sorted(
        (change for change in changes if change.energy < 0), key=lambda change: -change.least
    ):
        energy = min(energy, max(discount.least, energy + discount.energy))
    return Resources(energy, cost.power)


def _cost_changes(state: State, item: ChainItem) -> list[CostChange]:
    sources = (
        item.source,
        *(piece for side in state.sides for piece in side.in_play if not piece.attached_to),
    )
    return [
        change
        for source in sources
        for change in source.card.passives
        if isinstance(change, CostChange)
        and (source is item.source) == (change.affects.kind is Kind.ME)
        and fits(change.affects, item.source, source)
        and holds(change.condition, state, source)
    ]


def due(state: State) -> tuple[str, Resources]:
    """What is being paid for, and its cost."""
    if state.hiding:
        return "Hiding a card", HIDING_COST
    assert state.pending
    return state.pending.name, total_cost(state, state.pending)
