"""From shuffled decks to the first turn (114 to 118)."""

from dataclasses import replace

from runebook_game import deck
from runebook_game.actions import Answer, Choose
from runebook_game.outcomes import Event, Outcome, Refusal, said
from runebook_game.phases import Phase
from runebook_game.phrases import count, does, whose
from runebook_game.pieces import PLAYERS, find
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.tasks import BeginPhase, Mulligan

_OPENING_HAND = 4
_MOST_SET_ASIDE = 2


def deal_opening_hands(state: State) -> Outcome:
    for player in PLAYERS:
        side, seed = state.sides[player], 4 * state.seed + 2 * player
        side = replace(
            side, deck=deck.shuffled(side.deck, seed), rune_deck=deck.shuffled(side.rune_deck, seed + 1)
        )
        state, _ = deck.draw(state.with_side(player, side), player, _OPENING_HAND, Rule.GAME_SETUP)
    first = state.turn.player
    state = replace(state, tasks=(Mulligan(first), Mulligan(first.other)), agenda=(BeginPhase(Phase.AWAKEN),))
    return said(
        state,
        Rule.GAME_SETUP,
        f"Each player shuffles and draws {_OPENING_HAND}. {does(first, 'play')} first.",
    )


def check_set_aside(state: State, action: Choose) -> Refusal | None:
    if not find(state.sides[action.player].hand, action.piece):
        return Refusal(
            Rule.MULLIGAN_LIMIT, "Only a card in your hand can be swapped, and that one is not in it."
        )
    if action.piece in state.chosen:
        return Refusal(Rule.MULLIGAN_LIMIT, "That card is already set aside.")
    if len(state.chosen) == _MOST_SET_ASIDE:
        return Refusal(Rule.MULLIGAN_LIMIT, f"You may set aside no more than {_MOST_SET_ASIDE} cards.")
    return None


def set_aside(state: State, action: Choose) -> Outcome:
    return replace(state, chosen=(*state.chosen, action.piece)), ()


def finish_mulligan(state: State, action: Answer) -> Outcome:
    """Replacements are drawn before the cards that were set aside go under the deck."""
    player, side = action.player, state.sides[action.player]
    aside = tuple(piece.card for piece in side.hand if piece.id in state.chosen)
    state = state.with_side(
        player, replace(side, hand=tuple(p for p in side.hand if p.id not in state.chosen))
    )
    state, _ = deck.draw(
        replace(state.task_done(), chosen=(), seed=state.seed + 1), player, len(aside), Rule.MULLIGAN
    )
    side = state.sides[player]
    state = state.with_side(player, replace(side, deck=side.deck + deck.shuffled(aside, state.seed)))
    text = (
        f"{does(player, 'swap')} {count(len(aside), 'card')}."
        if aside
        else f"{does(player, 'keep')} the opening hand."
    )
    begins = (
        ()
        if state.tasks
        else (Event(Rule.FIRST_TURN, f"The game begins with {whose(state.turn.player)} turn."),)
    )
    return state, (Event(Rule.MULLIGAN, text), *begins)
