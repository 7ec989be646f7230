"""A cost that is due, and what is said of it where the site pays for the reader."""

from runebook_board.playthrough import Playthrough
from runebook_game import (
    KEYWORDS,
    Choice,
    Player,
    State,
    cost_account,
    due,
    listed,
    means,
    price,
    shortfall,
)

_DEFLECT = KEYWORDS["deflect"].rule


def payer(state: State) -> Player | None:
    """Who is being asked to pay."""
    return state.asked.player if state.asked and state.asked.choice is Choice.PAYMENT else None


def owes_for_deflect(game: Playthrough) -> bool:
    item = game.state.pending
    return bool(item and item.chosen) and any(line.rule == _DEFLECT for line in cost_account(game.state))


def what_is_due(game: Playthrough) -> str:
    state, owed = game.state, due(game.state)
    item = state.pending if state.pending and state.pending.name == owed.name else None
    options = [extra.keyword.title() or "its extra cost" for extra in item.extras] if item else []
    has_deflect = item is not None and owes_for_deflect(game)
    reasons = list(dict.fromkeys(options + ["Deflect"] * has_deflect))
    costs = f"{owed.name} costs {price(owed.cost)}{f' with {listed(reasons)}' if reasons else ''}"
    missing = shortfall(owed.cost, means(state, Player.YOU))
    if not missing:
        return f"{costs}. Select Pay, and your runes are used for you, or decline to pay."
    ways = [f"without {listed(dict.fromkeys(options))}"] if options else []
    ways += ["with another target"] * has_deflect
    retry = f", then try it {listed(ways, 'or')}" if ways else ""
    way_out = f"to take it back{retry}" if state.before else "to go on without it"
    return f"{costs}, and your runes are {price(missing)} short. Select “Decline to pay” {way_out}."
