"""The one thing that the board is telling the reader right now."""

from dataclasses import dataclass
from enum import StrEnum

from runebook_board.sitting import Sitting
from runebook_game.actions import Action
from runebook_game.costs import shortfall
from runebook_game.labels import label
from runebook_game.outcomes import Choice, Decision
from runebook_game.phases import Phase
from runebook_game.phrases import does, price, whose
from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.solver import Impossible, Solved, solve
from runebook_game.view import View, view

# A reader is waiting, and Python is slower in the browser.
_HINT_BUDGET = 8_000
_DUTIES = {
    Phase.AWAKEN: "exhausted cards stand up again",
    Phase.BEGINNING: "each battlefield that the turn player controls scores a point",
    Phase.CHANNEL: "new runes come from the Rune Deck",
    Phase.DRAW: "the turn player draws one card",
    Phase.ENDING: "units heal and both Rune Pools empty",
}


class Tone(StrEnum):
    WAITING = "waiting"
    REFUSAL = "refusal"
    HINT = "hint"
    SOLVED = "solved"


@dataclass(frozen=True)
class Note:
    tone: Tone
    text: str
    rule: Rule | None = None
    suggests: Action | None = None


def standing_note(sitting: Sitting) -> Note:
    board, seen = sitting.board, view(sitting.state, Player.YOU)
    if board.goal and sitting.is_solved and not sitting.undone().is_solved:
        return Note(Tone.SOLVED, board.moral or "You reached the goal.")
    if seen.decision is None:
        winner = Player.YOU if seen.winner is None else seen.winner
        return Note(Tone.WAITING, f"The game is over. {does(winner, 'win')}.", Rule.PLAY_ENDS_WITH_A_WIN)
    if board.goal and board.goal.is_overdue(sitting.state) and not sitting.is_solved:
        return Note(Tone.HINT, "The time for this goal has passed. Undo or reset to try again.")
    return Note(Tone.WAITING, _waiting_for(seen, seen.decision), seen.decision.rule)


def _waiting_for(seen: View, asked: Decision) -> str:
    match asked.choice:
        case Choice.PHASE_DUTY:
            return f"{whose(asked.player).capitalize()} {seen.turn.phase.title}: {_DUTIES[seen.turn.phase]}."
        case Choice.MAIN_PHASE if asked.player is Player.YOU:
            return "Your Main Phase: use your runes and play cards in any order, then end your turn."
        case Choice.MAIN_PHASE:
            return "Your opponent's Main Phase. They choose to do nothing this turn."
        case Choice.LOCATION:
            return f"Choose where {seen.chain[-1].piece.name} will enter the board."
        case Choice.PAYMENT:
            card = seen.chain[-1].piece.card
            if missing := shortfall(card.cost, seen.sides[asked.player].pool):
                return f"{card.name} still needs {price(missing)}. You may use your runes now."
            return f"Your Rune Pool covers the cost of {card.name}. Pay it."
        case Choice.RESPONSE:
            return f"{seen.chain[-1].piece.name} resolves once both players pass priority."


def hint(sitting: Sitting) -> Note:
    if sitting.board.goal is None or sitting.is_solved:
        return Note(Tone.HINT, "There is nothing left to solve. Try whatever you like.")
    match solve(sitting.state, sitting.board.goal, _HINT_BUDGET):
        case Solved((action, *_)):
            return Note(Tone.HINT, f"{label(view(sitting.state, Player.YOU), action)}.", suggests=action)
        case Impossible():
            return Note(Tone.HINT, "The goal cannot be reached from here. Undo a move, or reset.")
    return Note(
        Tone.HINT, "There are too many ways to go on from here to check them all. Try a move, then ask again."
    )
