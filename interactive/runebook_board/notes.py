"""The one thing that the board is telling the reader right now."""

from dataclasses import dataclass, replace
from enum import StrEnum

from runebook_board.host import BUDGET, Host, awaits_opponent, is_assisted, is_paid_for_reader
from runebook_board.paying import what_is_due
from runebook_board.playthrough import Playthrough
from runebook_board.scene import Scene
from runebook_board.telling import sentence
from runebook_game import (
    NOTHING,
    Action,
    Advice,
    Choice,
    Exhaust,
    Impossible,
    Mode,
    Pay,
    Phase,
    Play,
    Player,
    Recycle,
    Refusal,
    RuleNumber,
    Solved,
    View,
    advise,
    cite,
    distinct_options,
    does,
    label,
    means,
    name_of,
    names_listed,
    narrate,
    price,
    printed_text,
    prompt,
    shortfall,
    view,
)

_LOST = "The goal cannot be reached from here."


class Tone(StrEnum):
    WAITING = "waiting"
    REFUSAL = "refusal"
    MISTAKE = "mistake"
    HINT = "hint"
    SOLVED = "solved"
    OVER = "over"
    REPLAY = "replay"


@dataclass(frozen=True)
class Note:
    tone: Tone
    text: str
    rule: RuleNumber | None = None
    suggests: Action | None = None


def standing_note(game: Playthrough) -> Note:
    board, state = game.board, game.state
    if game.is_just_solved:
        return Note(Tone.SOLVED, board.moral or "You reached the goal.")
    if state.asked is None:
        if state.winner is None:
            return Note(Tone.OVER, "The game is over. These cards would go on for ever.", cite.ENDLESS)
        return Note(Tone.OVER, f"The game is over. {does(state.winner, 'win')}.", cite.PLAY_ENDS_WITH_A_WIN)
    if board.goal and board.goal.is_overdue(state) and not game.is_solved:
        return Note(Tone.HINT, "The time for this goal has passed. Undo or reset to try again.")
    if awaits_opponent(game):
        latest = [narrate(event) for move in game.moves[-1:] for event in move.events[-1:]]
        return Note(
            Tone.WAITING, " ".join([*latest, "The game is waiting for your opponent."]), state.asked.rule
        )
    seen = view(state, state.asked.player)
    if not board.is_coached:
        return Note(Tone.WAITING, _question(game, seen), state.asked.rule)
    advice = _advice(game, seen)
    return Note(
        Tone.WAITING,
        f"{_question(game, seen)} Your coach suggests: {label(seen, advice.action)}. {advice.why}",
        state.asked.rule,
        advice.action,
    )


def _question(game: Playthrough, seen: View) -> str:
    if is_paid_for_reader(game):
        return what_is_due(game)
    return " ".join(filter(None, [prompt(seen), _out_of_sight(game, seen)]))


def _out_of_sight(game: Playthrough, seen: View) -> str:
    """On a phone, a whole game's hand may be scrolled away, and its cards are too small for their text."""
    asked, item = seen.asked, seen.pending
    if not asked or game.board.mode is Mode.LESSON:
        return ""
    if asked.choice is Choice.TARGET and item and not item.ability:
        return f"“{printed_text(item.source.card)}”"
    if asked.choice not in (Choice.RESPONSE, Choice.FOCUS) or not is_assisted(game):
        return ""
    plays = (action for action in distinct_options(game.state) if isinstance(action, Play))
    names = dict.fromkeys(name_of(seen, play.thing) for play in plays)
    return f"You could play {names_listed(names, 'or')}." if names else ""


def _advice(game: Playthrough, seen: View) -> Advice:
    advice = advise(seen)
    if is_paid_for_reader(game) and isinstance(advice.action, Exhaust | Recycle):
        return Advice(Pay(Player.YOU, seen.sides[Player.YOU].pool.power), "Your runes cover the cost.")
    return advice


def on_step(scene: Scene) -> Note | None:
    line, step = scene.looked_at, scene.viewing.step
    if line is None or step is None:
        return None
    return Note(Tone.REPLAY, f"step {step + 1} of {len(scene.report)}. {sentence(line)}", line.first.rule)


def on_refusal(game: Playthrough, host: Host, action: Action, refusal: Refusal) -> Note:
    asked = game.state.asked
    is_early = asked and refusal.rule is cite.ONE_ACTION_AT_A_TIME and not awaits_opponent(game)
    text = (
        f"Finish this first. {_question(game, view(game.state, asked.player))}"
        if asked and is_early
        else refusal.text
    )
    remark = game.remark_on(action)
    # An author's advice is for a position that can still be solved.
    advice = f"{_LOST} Undo to try again." if remark and is_lost(game, host) else remark
    return Note(Tone.REFUSAL, " ".join(filter(None, (text, advice))), refusal.rule)


def on_lost_goal(game: Playthrough, host: Host) -> Note | None:
    """Searching after every move would slow each tap, so this looks only where a loss is likely."""
    goal, turn = game.board.goal, game.state.turn
    if not goal or goal.is_overdue(game.state):
        return None
    is_closing = (turn.number, turn.phase) == (goal.last_turn, Phase.ENDING)
    if not (is_closing or any(move.remark for move in game.moves)) or not is_lost(game, host):
        return None
    remark = game.moves[-1].remark if game.moves else None
    return Note(Tone.MISTAKE, f"{remark or _LOST} Undo to try again.")


def judge_unpayable(game: Playthrough, host: Host) -> Note:
    if is_lost(replace(game, moves=()), host):
        side = game.board.start.sides[Player.YOU]
        missing = shortfall(
            sum((piece.card.cost for piece in side.hand), NOTHING), means(game.board.start, Player.YOU)
        )
        return Note(Tone.SOLVED, f"It cannot be paid: your runes are {price(missing)} short.", cite.PAY_COSTS)
    return Note(
        Tone.MISTAKE,
        "It can be paid. Remember that one rune gives Energy and then Power.",
        cite.RUNE_ADDS_POWER,
    )


def is_lost(game: Playthrough, host: Host) -> bool:
    return host.solver is not None and not game.is_solved and host.solver.is_dead_end(game.state, BUDGET)


def _bots_hint(game: Playthrough, seen: View) -> Note:
    if awaits_opponent(game):
        return Note(Tone.HINT, "Let your opponent act.")
    advice = _advice(game, seen)
    return Note(Tone.HINT, f"{label(seen, advice.action)}. {advice.why}", suggests=advice.action)


def hint(game: Playthrough, host: Host) -> Note:
    state = game.state
    if not state.asked or game.is_solved:
        return Note(Tone.HINT, "There is nothing left to solve.")
    if not host.solver:
        return _bots_hint(game, view(state, state.asked.player))
    match host.solver.solve(state, BUDGET):
        case Solved() if awaits_opponent(game):
            return Note(Tone.HINT, "Let your opponent act.")
        case Solved((action, *_)):
            return Note(Tone.HINT, f"{label(state, action)}.", suggests=action)
        case Impossible() if game.board.is_practice and is_lost(replace(game, moves=()), host):
            return Note(Tone.HINT, "Your runes fall short of the whole cost. Select “This cannot be paid”.")
        case Impossible():
            return Note(Tone.HINT, f"{_LOST} Undo a move, or reset.")
    return Note(
        Tone.HINT, "There are too many ways to go on from here to check them all. Try a move, then ask again."
    )
