"""What has happened since the reader last made a move of their own accord."""

from collections.abc import Iterator

from runebook_board.lines import Line, lines_of
from runebook_board.playthrough import Playthrough, Step
from runebook_game import Act, Activate, Decline, Hide, Mode, Move, Play, Player, cite

_OWN_MOVES = (Act.PLAY, Act.ACTIVATE, Act.HIDE, Act.MOVE, Act.END_PHASE, Act.MULLIGAN)


def latest_lines(game: Playthrough) -> list[Line]:
    """The reader's move, and all that followed. Passing, or answering what the game asks, is no such move."""
    found: list[list[Step]] = []
    for deed in _deeds_backwards(game):
        found.append(deed)
        if _is_readers_move(game, deed):
            break
    return lines_of(step for deed in reversed(found) for step in deed)


def reported(game: Playthrough, lines: list[Line]) -> list[Line]:
    """All but the reader's own move, provided that the opponent had a part in it."""
    if game.board.mode is Mode.SANDBOX or not any(line.player is Player.OPPONENT for line in lines):
        return []
    is_own = lines[0].player is Player.YOU and lines[0].first.act in _OWN_MOVES
    return lines[is_own:]


def _deeds_backwards(game: Playthrough) -> Iterator[list[Step]]:
    """An action's steps, from its first choice to its payment. One that is unfinished or taken back is left out."""
    deed: list[Step] = []
    for step in (step for move in reversed(game.moves) for step in reversed(move.steps)):
        deed.insert(0, step)
        if step.before.before:
            continue
        last = deed[-1]
        is_taken_back = isinstance(last.action, Decline) and last.before.before
        if not last.after.before and not is_taken_back:
            yield deed
        deed = []
    if deed and not deed[-1].after.before and not isinstance(deed[-1].action, Decline):
        yield deed  # the board opened in the middle of it


def _is_readers_move(game: Playthrough, deed: list[Step]) -> bool:
    first = deed[0]
    if first.action.player is Player.OPPONENT and game.board.mode is not Mode.SANDBOX:
        return False
    ends_or_keeps = any(event.rule in (cite.END_TURN, cite.MULLIGAN) for event in first.events)
    return ends_or_keeps or isinstance(first.action, Play | Activate | Hide | Move)
