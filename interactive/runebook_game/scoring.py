"""Holding, conquering and the final point (470 to 473)."""

from dataclasses import replace

from runebook_game import deck
from runebook_game.abilities import Trigger
from runebook_game.outcomes import Outcome, followed_by, said
from runebook_game.phrases import does
from runebook_game.pieces import Piece, Player, battlefield_id
from runebook_game.rules import Rule
from runebook_game.state import VICTORY_SCORE, State
from runebook_game.triggers import fire


def hold(state: State, index: int) -> Outcome:
    player = state.turn.player
    state = _gain_point(_score(state, index, player, Trigger.HOLDS, Trigger.YOU_HOLD), player)
    return said(state, Rule.HOLD, f"{does(player, 'hold')} {state.battlefields[index].name} for 1 point.")


def take_control(state: State, index: int, player: Player, rule: Rule) -> Outcome:
    battlefield = state.battlefields[index]
    if battlefield.controller is player:
        return said(state, rule, f"{does(player, 'keep')} control of {battlefield.name}.")
    state = state.with_battlefield(index, replace(battlefield, controller=player))
    outcome = said(state, rule, f"{does(player, 'take')} control of {battlefield.name}.")
    return followed_by(outcome, lambda state: _conquer(state, index, player))


def _conquer(state: State, index: int, player: Player) -> Outcome:
    name = state.battlefields[index].name
    if player in state.battlefields[index].scored_by:
        return said(
            state,
            Rule.SCORE_ONCE,
            f"{does(player, 'have')} already scored {name} this turn, so it gives no point.",
        )
    state = _score(state, index, player, Trigger.CONQUERS, Trigger.YOU_CONQUER)
    has_scored_all = all(player in battlefield.scored_by for battlefield in state.battlefields)
    if state.sides[player].points < VICTORY_SCORE - 1 or has_scored_all:
        return said(
            _gain_point(state, player), Rule.CONQUER, f"{does(player, 'conquer')} {name} for 1 point."
        )
    why = "The final point needs every battlefield scored this turn, so it gives a card."
    text = f"{does(player, 'conquer')} {name}. {why}"
    return followed_by(
        said(state, Rule.FINAL_POINT, text), lambda state: deck.draw(state, player, 1, Rule.DRAW)
    )


def _score(state: State, index: int, player: Player, for_units: Trigger, for_player: Trigger) -> State:
    battlefield = state.battlefields[index]
    state = state.with_battlefield(index, replace(battlefield, scored_by=(*battlefield.scored_by, player)))
    itself = Piece(battlefield_id(index), battlefield.card, player, battlefield=index)
    return fire(
        fire(state, for_units, state.units_at(index, player)),
        for_player,
        (*state.sides[player].in_play, itself),
    )


def _gain_point(state: State, player: Player) -> State:
    return state.with_side(player, replace(state.sides[player], points=state.sides[player].points + 1))
