"""A sensible way to pay, for the bot and for a reader who would rather not tap each rune."""

from collections import Counter

from runebook_game.actions import Action, Exhaust, Pay, Recycle
from runebook_game.costs import shortfall, ways_to_pay
from runebook_game.pieces import Player, Side
from runebook_game.pricing import due
from runebook_game.resources import Domain, Resources
from runebook_game.state import State


def means(side: Side) -> Resources:
    """All that a player could have in their pool right now."""
    total = side.pool + Resources(
        sum(not rune.exhausted for rune in side.runes), tuple(rune.domain for rune in side.runes)
    )
    for piece in side.in_play:
        if piece.card.adds and not piece.exhausted and not piece.attached_to:
            total += piece.card.adds
    return total


def pays_for(domain: Domain, missing: Resources) -> bool:
    return bool(missing.power) and (
        domain is Domain.ANY or domain in missing.power or Domain.ANY in missing.power
    )


def next_payment(state: State, player: Player) -> Action | None:
    """The next step toward paying what is due, or None if it cannot be paid."""
    side, cost = state.sides[player], due(state)[1]
    missing = shortfall(cost, side.pool)
    if not missing:
        return Pay(player, ways_to_pay(cost.power, side.pool.power)[0])
    if shortfall(cost, means(side)):
        return None
    for piece in (piece for piece in side.in_play if not piece.exhausted and not piece.attached_to):
        adds = piece.card.adds
        if (adds.energy and missing.energy) or any(pays_for(domain, missing) for domain in adds.power):
            return Exhaust(player, piece.id)
    plenty = Counter(rune.domain for rune in side.runes)
    wanted = next((symbol for symbol in missing.power if symbol is not Domain.ANY), None)
    if not missing.power:
        return Exhaust(
            player, max((r for r in side.runes if not r.exhausted), key=lambda r: plenty[r.domain]).id
        )
    # A rune gives its Energy before it goes.
    rune = max(
        (r for r in side.runes if wanted in (None, r.domain)), key=lambda r: (r.exhausted, plenty[r.domain])
    )
    return Recycle(player, rune.id) if rune.exhausted else Exhaust(player, rune.id)
