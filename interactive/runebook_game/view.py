"""What one player may know of a position (128)."""

from dataclasses import replace
from typing import NewType

from runebook_game.cards import UNSEEN
from runebook_game.decisions import Choice
from runebook_game.pieces import PLAYERS, Piece, Player, Side
from runebook_game.resources import Domain
from runebook_game.state import State

# A state in which each card that the player cannot see is UNSEEN, and each rune in a deck is of no domain.
View = NewType("View", State)


def view(state: State, player: Player) -> View:
    def shown(piece: Piece) -> Piece:
        return piece if piece.owner is player else replace(piece, card=UNSEEN)

    def side_view(owner: Player, side: Side) -> Side:
        is_predicting = (
            owner is player
            and state.asked
            and (state.asked.player, state.asked.choice) == (player, Choice.PREDICT)
        )
        top = side.deck[:1] if is_predicting else ()
        deck = top + (UNSEEN,) * (len(side.deck) - len(top))
        return replace(
            side, hand=tuple(map(shown, side.hand)), deck=deck, rune_deck=(Domain.ANY,) * len(side.rune_deck)
        )

    return View(
        replace(
            state,
            sides=tuple(map(side_view, PLAYERS, state.sides)),
            battlefields=tuple(
                replace(b, facedown=shown(b.facedown)) if b.facedown else b for b in state.battlefields
            ),
            hiding=state.hiding and shown(state.hiding),
            before=state.before and view(state.before, player),
            seed=0,
        )
    )
