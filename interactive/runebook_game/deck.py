"""Drawing, discarding, predicting, and burning out when the Main Deck has run dry."""

import hashlib
from dataclasses import replace

from runebook_game.actions import Answer, Choose
from runebook_game.outcomes import Event, Outcome, T, said
from runebook_game.phrases import does, whose
from runebook_game.pieces import Piece, Player, find, without
from runebook_game.rules import Rule
from runebook_game.state import State


def draw(state: State, player: Player, count: int, rule: Rule) -> Outcome:
    events: tuple[Event, ...] = ()
    burn_outs = 0
    while count and state.winner is None:
        side = state.sides[player]
        if side.deck:
            state, (piece_id,) = state.new_ids(1)
            drawn = Piece(piece_id, side.deck[0], player)
            state = state.with_side(player, replace(side, hand=(*side.hand, drawn), deck=side.deck[1:]))
            events += (Event(rule, f"{does(player, 'draw')} a card."),)
            count -= 1
        else:
            state, burning = _burn_out(state, player, is_repeat=burn_outs > 0)
            events += burning
            burn_outs += 1
    return state, events


def _burn_out(state: State, player: Player, *, is_repeat: bool) -> Outcome:
    side, rival = state.sides[player], state.sides[player.other]
    state = state.with_side(player, replace(side, deck=shuffled(side.trash, state.seed), trash=()))
    state = replace(
        state.with_side(player.other, replace(rival, points=rival.points + 1)), seed=state.seed + 1
    )
    burning = Event(
        Rule.BURN_OUT,
        f"{whose(player).capitalize()} Main Deck is empty: Burn Out. The trash is recycled into it. "
        f"{does(player.other, 'gain')} 1 point.",
    )
    if is_repeat and state.has_winning_score(player.other):
        victory = Event(Rule.WIN_BY_BURN_OUT, f"{does(player.other, 'win')} the game.")
        return replace(state, winner=player.other), (burning, victory)
    return state, (burning,)


def shuffled(cards: tuple[T, ...], seed: int) -> tuple[T, ...]:
    """By hash, because `random` does not promise the same order in every version of Python."""
    order = sorted(range(len(cards)), key=lambda index: hashlib.sha256(f"{seed}/{index}".encode()).digest())
    return tuple(cards[index] for index in order)


def discard(state: State, action: Choose) -> Outcome:
    side = state.sides[action.player]
    piece = find(side.hand, action.piece)
    assert piece
    side = replace(side, hand=without(side.hand, piece.id), trash=(*side.trash, piece.card))
    return said(
        state.with_side(action.player, side), Rule.DISCARD, f"{does(action.player, 'discard')} {piece.name}."
    )


def predict(state: State, action: Answer) -> Outcome:
    side, looks = (
        state.sides[action.player],
        f"{does(action.player, 'look')} at the top card of the Main Deck.",
    )
    if not action.yes:
        return said(state, Rule.PREDICT, f"{looks} It stays there.")
    side = replace(side, deck=(*side.deck[1:], side.deck[0]))
    return said(state.with_side(action.player, side), Rule.PREDICT, f"{looks} It is recycled.")
