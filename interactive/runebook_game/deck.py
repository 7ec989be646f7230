"""Drawing, and burning out when the Main Deck has run dry."""

import hashlib
from dataclasses import replace

from runebook_game.cards import Card
from runebook_game.outcomes import Event, Outcome
from runebook_game.phrases import does, whose
from runebook_game.pieces import Piece, Player
from runebook_game.rules import Rule
from runebook_game.state import State


def draw(state: State, player: Player, count: int, rule: Rule) -> Outcome:
    events: tuple[Event, ...] = ()
    burn_outs = 0
    while count and state.winner is None:
        side = state.sides[player]
        if side.deck:
            state, (piece_id,) = state.new_ids(1)
            drawn = Piece(piece_id, side.deck[0])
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
    state = state.with_side(player, replace(side, deck=_shuffled(side.trash, state.seed), trash=()))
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


def _shuffled(cards: tuple[Card, ...], seed: int) -> tuple[Card, ...]:
    """By hash, because `random` does not promise the same order in every version of Python."""
    order = sorted(range(len(cards)), key=lambda index: hashlib.sha256(f"{seed}/{index}".encode()).digest())
    return tuple(cards[index] for index in order)
