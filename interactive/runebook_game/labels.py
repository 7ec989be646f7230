"""An action's name: on its button, in a hint, in a printed solution, and in a board's opening moves."""

from collections.abc import Iterator

from runebook_game.actions import (
    Action,
    Activate,
    Answer,
    Choose,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Place,
    Play,
    Recycle,
)  # fmt: skip
from runebook_game.costs import ways_to_pay
from runebook_game.decisions import Choice
from runebook_game.engine import candidates, check, legal, step
from runebook_game.outcomes import Outcome
from runebook_game.phases import Phase
from runebook_game.phrases import amount, count
from runebook_game.pieces import PLAYERS, Player
from runebook_game.play import playable_pieces
from runebook_game.pricing import due
from runebook_game.resources import Resources
from runebook_game.state import State
from runebook_game.targets import name_of
from runebook_game.turn import runes_due

_CHOOSING = {
    Choice.MULLIGAN: "Set aside {}",
    Choice.DISCARD: "Discard {}",
    Choice.DAMAGE: "Assign damage to {}",
    Choice.TRIGGER_ORDER: "Put {} on the chain",
}
_PLACING = {Choice.LOCATION: "Play to {}", Choice.HIDING_PLACE: "Hide at {}", Choice.SHOWDOWN: "Begin at {}"}


class UnknownMove(Exception):
    pass


def label(state: State, action: Action) -> str:
    name = _name(state, action)
    return name if action.player is Player.YOU else f"Opponent: {name[0].lower()}{name[1:]}"


def _name(state: State, action: Action) -> str:
    choice = state.asked.choice if state.asked else Choice.MAIN_PHASE
    match action:
        case Exhaust(_, piece) | Recycle(_, piece) | Play(_, piece) | Hide(_, piece) | Move(_, piece):
            return f"{type(action).__name__} {name_of(state, piece)}"
        case Activate(_, piece, index):
            return f"Use {name_of(state, piece)}{f' ({index + 1})' if index else ''}"
        case Choose(_, piece):
            return _CHOOSING.get(choice, "Choose {}").format(name_of(state, piece))
        case Place(_, location):
            return _PLACING.get(choice, "Move to {}").format(state.place_name(location))
        case Answer(_, yes):
            return _answers(state, choice)[not yes]
        case Pay(player, power):
            is_choice = (
                choice is Choice.PAYMENT
                and len(ways_to_pay(due(state)[1].power, state.sides[player].pool.power)) > 1
            )
            return f"Pay with {amount(Resources(power=power))}" if is_choice else "Pay"
        case Decline():
            return "Decline to pay" if choice is Choice.PAYMENT else "Cancel"
        case Pass():
            return "Pass Focus" if choice is Choice.FOCUS else "Pass priority"
        case Perform(player, phase):
            return _job(state, player, phase)


def _answers(state: State, choice: Choice) -> tuple[str, str]:
    item = state.pending
    if choice is Choice.MULLIGAN:
        return f"Swap {count(len(state.chosen), 'card')}" if state.chosen else "Keep this hand", "No"
    if choice is Choice.PREDICT or not item:
        return "Recycle it", "Leave it on top"
    if item.ability:
        return "Use the ability", "Skip the ability"
    keyword = "Repeat" if item.is_spell else "Accelerate"
    return f"Pay for {keyword}", f"Skip {keyword}"


def _job(state: State, player: Player, phase: Phase) -> str:
    held = sum(battlefield.controller is player for battlefield in state.battlefields)
    return {
        Phase.AWAKEN: "Ready all cards",
        Phase.BEGINNING: f"Hold {count(held, 'battlefield')}" if held else "Continue",
        Phase.CHANNEL: f"Channel {count(runes_due(state.turn), 'rune')}",
        Phase.DRAW: "Draw a card",
        Phase.MAIN: "End turn",
        Phase.ENDING: "Finish the Ending Phase",
    }[phase]


def attempts(state: State, player: Player) -> Iterator[Action]:
    """What a player might try, allowed or not."""
    side = state.sides[player]
    yield from (kind(player, piece.id) for piece in playable_pieces(state, player) for kind in (Play, Hide))
    for piece in side.in_play:
        yield from (
            Move(player, piece.id),
            Exhaust(player, piece.id),
            Recycle(player, piece.id),
            Activate(player, piece.id, 0),
        )
    yield from (kind(player, rune.id) for rune in side.runes for kind in (Exhaust, Recycle))
    yield from (Pay(player, side.pool.power), Perform(player, Phase.MAIN))


def take(state: State, name: str) -> Outcome:
    """Makes the move of that name for whoever must choose, so "Opponent:" before it may be left out.

    Raises IllegalAction for a move that could be tried but is not allowed.
    """
    wanted = name.lower().removeprefix("opponent: ")
    players = (Player.OPPONENT,) if wanted != name.lower() else PLAYERS
    tried = (*candidates(state), *(action for player in players for action in attempts(state, player)))
    named = [
        action for action in tried if action.player in players and _name(state, action).lower() == wanted
    ]
    if not named:
        possible = dict.fromkeys(label(state, action) for action in legal(state))
        raise UnknownMove(f"“{name}” is not a move here; the moves are: {', '.join(possible) or 'none'}")
    return step(state, next((action for action in named if not check(state, action)), named[0]))
