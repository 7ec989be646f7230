"""Putting a Hidden card facedown at a battlefield (422, 811). It uses no chain."""

from dataclasses import replace

from runebook_game.abilities import Keyword
from runebook_game.actions import Hide, Place
from runebook_game.decisions import Choice, Decision
from runebook_game.outcomes import GONE, Outcome, Refusal, said
from runebook_game.phrases import does
from runebook_game.pieces import Piece, Player, find
from runebook_game.rules import Rule
from runebook_game.state import State

_NO_PLACE = Refusal(
    Rule.HIDDEN, "To hide a card, you need a battlefield that you control and that has no facedown card yet."
)


def _places(state: State, player: Player) -> list[int]:
    return [
        i for i, field in enumerate(state.battlefields) if field.controller is player and not field.facedown
    ]


def check_hide(state: State, action: Hide) -> Refusal | None:
    piece = find(state.sides[action.player].at_hand, action.piece)
    if piece is None:
        return GONE
    if not piece.card.has(Keyword.HIDDEN):
        return Refusal(Rule.HIDDEN, f"{piece.name} does not have Hidden.")
    return None if _places(state, action.player) else _NO_PLACE


def begin(state: State, action: Hide) -> Outcome:
    piece, places = find(state.sides[action.player].at_hand, action.piece), _places(state, action.player)
    assert piece
    return replace(
        state, hiding=replace(piece, battlefield=places[0] if len(places) == 1 else None), before=state
    ), ()


def next_choice(hiding: Piece) -> Decision:
    return Decision(
        hiding.owner, Choice.HIDING_PLACE if hiding.battlefield is None else Choice.PAYMENT, Rule.HIDDEN
    )


def check_place(state: State, action: Place) -> Refusal | None:
    return None if action.battlefield in _places(state, action.player) else _NO_PLACE


def place(state: State, action: Place) -> Outcome:
    assert state.hiding
    return replace(state, hiding=replace(state.hiding, battlefield=action.battlefield)), ()


def finish(state: State) -> Outcome:
    piece = state.hiding
    assert piece
    assert piece.battlefield is not None
    state, (piece_id,) = state.with_side(
        piece.owner, state.sides[piece.owner].having_taken(piece.id)
    ).new_ids(1)
    battlefield = replace(
        state.battlefields[piece.battlefield], facedown=replace(piece, id=piece_id, was_just_played=True)
    )
    state = replace(state.with_battlefield(piece.battlefield, battlefield), hiding=None, before=None)
    return said(state, Rule.HIDE, f"{does(piece.owner, 'hide')} a card at {battlefield.name}.")
