"""The one thing that the board is telling the reader right now."""

from dataclasses import dataclass, replace
from enum import StrEnum

from runebook_board.faces import describe
from runebook_board.host import BUDGET, Host, awaits_opponent, beyond_means, refusal_of
from runebook_board.reading import in_view
from runebook_board.scene import Scene
from runebook_board.sitting import Sitting
from runebook_board.waiting import waiting_for
from runebook_game import bot
from runebook_game.actions import Action
from runebook_game.autopay import means
from runebook_game.costs import shortfall
from runebook_game.labels import label
from runebook_game.outcomes import Refusal
from runebook_game.phases import Phase
from runebook_game.phrases import does, price
from runebook_game.pieces import Player
from runebook_game.resources import NOTHING
from runebook_game.rules import Rule
from runebook_game.solver import Impossible, Solved
from runebook_game.view import view

_LOST = "The goal cannot be reached from here."


class Tone(StrEnum):
    WAITING = "waiting"
    REFUSAL = "refusal"
    MISTAKE = "mistake"
    HINT = "hint"
    SOLVED = "solved"
    CARD = "card"


@dataclass(frozen=True)
class Note:
    tone: Tone
    text: str
    rule: Rule | None = None
    suggests: Action | None = None


def standing_note(sitting: Sitting) -> Note:
    board, state = sitting.board, sitting.state
    if sitting.is_just_solved:
        return Note(Tone.SOLVED, board.moral or "You reached the goal.")
    if state.asked is None:
        winner = Player.YOU if state.winner is None else state.winner
        return Note(Tone.WAITING, f"The game is over. {does(winner, 'win')}.", Rule.PLAY_ENDS_WITH_A_WIN)
    if board.goal and board.goal.is_overdue(state) and not sitting.is_solved:
        return Note(Tone.HINT, "The time for this goal has passed. Undo or reset to try again.")
    if awaits_opponent(sitting):
        latest = [event.text for move in sitting.moves[-1:] for event in move.events[-1:]]
        return Note(
            Tone.WAITING, " ".join([*latest, "The game is waiting for your opponent."]), state.asked.rule
        )
    seen = view(state, state.asked.player)
    if not board.is_coached:
        return Note(Tone.WAITING, waiting_for(seen), state.asked.rule)
    advice = bot.choose(seen)
    return Note(
        Tone.WAITING,
        f"{waiting_for(seen)} Your coach suggests: {label(seen, advice)}.",
        state.asked.rule,
        advice,
    )


def why_not(sitting: Sitting, action: Action) -> Note:
    if refusal := refusal_of(sitting, action) or beyond_means(sitting, action):
        return Note(Tone.REFUSAL, refusal.text, refusal.rule)
    return Note(Tone.HINT, f"You can. {label(sitting.state, action)} is allowed right now.", suggests=action)


def on_card(sitting: Sitting, key: str) -> Note | None:
    seen = Scene(sitting).seen
    sources = {f"piece:{item.id}": item.source for item in seen.chain}
    piece = ({f"piece:{piece.id}": piece for piece in in_view(seen)} | sources).get(key)
    return Note(Tone.CARD, f"{piece.name}. {describe(seen, piece)}") if piece else None


def on_refusal(sitting: Sitting, host: Host, action: Action, refusal: Refusal) -> Note:
    asked = sitting.state.asked
    is_early = asked and refusal.rule is Rule.ONE_ACTION_AT_A_TIME and not awaits_opponent(sitting)
    text = (
        f"Finish this first. {waiting_for(view(sitting.state, asked.player))}"
        if asked and is_early
        else refusal.text
    )
    remark = sitting.remark_on(action)
    # An author's advice is for a position that can still be solved.
    advice = f"{_LOST} Undo to try again." if remark and is_lost(sitting, host) else remark
    return Note(Tone.REFUSAL, " ".join(filter(None, (text, advice))), refusal.rule)


def on_lost_goal(sitting: Sitting, host: Host) -> Note | None:
    """Searching after every move would slow each tap, so this looks only where a loss is likely."""
    goal, turn = sitting.board.goal, sitting.state.turn
    if not goal or goal.is_overdue(sitting.state):
        return None
    is_closing = (turn.number, turn.phase) == (goal.last_turn, Phase.ENDING)
    if not (is_closing or any(move.remark for move in sitting.moves)) or not is_lost(sitting, host):
        return None
    remark = sitting.moves[-1].remark if sitting.moves else None
    return Note(Tone.MISTAKE, f"{remark or _LOST} Undo to try again.")


def judge_unpayable(sitting: Sitting, host: Host) -> Note:
    if is_lost(replace(sitting, moves=()), host):
        side = sitting.board.start.sides[Player.YOU]
        missing = shortfall(sum((piece.card.cost for piece in side.hand), NOTHING), means(side))
        return Note(Tone.SOLVED, f"It cannot be paid: your runes are {price(missing)} short.", Rule.PAY_COSTS)
    return Note(
        Tone.MISTAKE,
        "It can be paid. Remember that one rune gives Energy and then Power.",
        Rule.RUNE_ADDS_POWER,
    )


def is_lost(sitting: Sitting, host: Host) -> bool:
    return (
        host.solver is not None and not sitting.is_solved and host.solver.is_dead_end(sitting.state, BUDGET)
    )


def hint(sitting: Sitting, host: Host) -> Note:
    state = sitting.state
    if not state.asked or sitting.is_solved:
        return Note(Tone.HINT, "There is nothing left to solve.")
    match (
        host.solver.solve(state, BUDGET)
        if host.solver
        else Solved((bot.choose(view(state, state.asked.player)),))
    ):
        case Solved() if awaits_opponent(sitting):
            return Note(Tone.HINT, "Let your opponent act.")
        case Solved((action, *_)):
            return Note(Tone.HINT, f"{label(state, action)}.", suggests=action)
        case Impossible():
            return Note(Tone.HINT, f"{_LOST} Undo a move, or reset.")
    return Note(
        Tone.HINT, "There are too many ways to go on from here to check them all. Try a move, then ask again."
    )
