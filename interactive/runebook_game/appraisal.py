"""How good a position looks to the bot."""

from runebook_game.abilities import Keyword
from runebook_game.pieces import Piece, Player
from runebook_game.state import State
from runebook_game.traits import might

_WIN = 10_000.0


def appraise(state: State, player: Player) -> float:
    if state.winner is not None:
        return _WIN if state.winner is player else -_WIN
    return _standing(state, player) - _standing(state, player.other)


def _standing(state: State, player: Player) -> float:
    side = state.sides[player]
    total = side.points * (5 + 0.4 * side.points) + 1.1 * len(side.at_hand) + 0.45 * len(side.runes)
    total += 0.05 * sum(not rune.exhausted for rune in side.runes) + sum(map(_worth, side.permanents))
    for index, battlefield in enumerate(state.battlefields):
        if battlefield.controller is player:
            garrison = sum(might(state, unit) - unit.might_change for unit in state.units_at(index, player))
            total += 3 + 0.6 * side.points + 0.35 * min(garrison, 7) + 1.9 * bool(battlefield.facedown)
    return total


def _worth(piece: Piece) -> float:
    """What lasts beyond this turn."""
    if not piece.is_unit:
        return 2 + 0.3 * piece.card.cost.energy + (0.8 + piece.card.bonus) * bool(piece.attached_to)
    lasting = (
        1.8
        + piece.card.might
        + piece.buffed
        + 0.3 * len(piece.card.keywords + piece.card.abilities + piece.card.passives)
    )
    return (lasting * 0.6 if piece.card.has(Keyword.TEMPORARY) else lasting) + 0.3 * (not piece.exhausted)
