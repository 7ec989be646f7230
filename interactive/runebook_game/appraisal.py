"""How good a position looks to the bot."""

import math

from runebook_game.abilities import Keyword
from runebook_game.pieces import Piece, Player
from runebook_game.state import State
from runebook_game.traits import true_might

_WIN = 10_000.0


def appraise(state: State, player: Player) -> float:
    if state.winner is not None:
        return _WIN if state.winner is player else -_WIN
    return _standing(state, player) - _standing(state, player.other)


def _standing(state: State, player: Player) -> float:
    side = state.sides[player]
    total = side.points * (5 + 0.4 * side.points) + 1.1 * len(side.at_hand) + 0.45 * len(side.runes)
    total += 0.05 * sum(not rune.exhausted for rune in side.runes) + sum(map(_worth, side.permanents))
    prize = 5 + 0.8 * side.points
    vacant = sum(battlefield.controller is None for battlefield in state.battlefields)
    total += (
        0.8
        * prize
        * min(vacant, sum(piece.is_unit and piece.battlefield is None for piece in side.permanents))
    )
    for index, battlefield in enumerate(state.battlefields):
        if battlefield.controller is player:
            total += prize * (0.5 + 2 * _safety(state, index, player))
            total += 1.9 * bool(battlefield.facedown)
    return total


def _safety(state: State, battlefield: int, player: Player) -> float:
    """From 0 to 1. It falls with each enemy that could attack, which is what makes a force in base worth having."""
    garrison = sum(_strength(state, unit, Keyword.SHIELD) for unit in state.units_at(battlefield, player))
    threat = sum(
        _strength(state, piece, Keyword.ASSAULT)
        for piece in state.sides[player.other].permanents
        if piece.is_unit and (piece.battlefield is None or piece.card.has(Keyword.GANKING))
    )
    return (1 + math.tanh((garrison - threat) / 10)) / 2


def _strength(state: State, unit: Piece, in_combat: Keyword) -> int:
    """In a fight on a later turn."""
    return true_might(state, unit) - unit.might_change + dict(unit.card.keywords).get(in_combat, 0)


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
    freedom = 0.3 * (not piece.exhausted) + 0.3 * (piece.battlefield is None)
    return (lasting * 0.6 if piece.card.has(Keyword.TEMPORARY) else lasting) + freedom
