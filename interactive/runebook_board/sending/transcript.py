"""A game as text for a chat: a position, the steps from it with their rules, and what they changed."""

from collections.abc import Iterable

from runebook_board.links import RuleLinks
from runebook_board.playthrough import Playthrough
from runebook_board.sending.position_text import card_texts, position_lines
from runebook_game import EDITION, Event, count, listed, narrate

# More would bury a chat. The link holds them all.
_MOST_STEPS = 30


def transcript(game: Playthrough, links: RuleLinks, edition: str) -> str:
    """It shows no more than the board does. `edition` is today's, which `links` lead to."""
    board, skipped = game.board, _moves_to_skip(game)
    then, now = game.shown(game.moves[skipped - 1].state if skipped else board.start), game.shown(game.state)
    first = position_lines(then)
    changed = [line for line in position_lines(now) if line not in first]
    earlier = sum(len(move.events) for move in game.moves[:skipped])
    events = [event for move in game.moves[skipped:] for event in move.events]
    goal = board.goal and f"Goal: {listed(text for text, _ in board.goal.parts(board.start))}."
    parts = (
        [board.title, *([goal] if goal else [])],
        _under(f"Position, after {count(earlier, 'earlier step')}" if skipped else "Position", first),
        _under("What led to it", _steps(board.opening[-_MOST_STEPS:], links, edition)) if not events else [],
        _under("Steps", _steps(events, links, edition)),
        _under("What is different now", changed),
        _under("The cards, all invented", card_texts(then, now)),
    )
    return "\n\n".join("\n".join(part) for part in parts if part)


def _moves_to_skip(game: Playthrough) -> int:
    """The latest move is told whole, however long it is."""
    steps = 0
    for index, move in reversed(list(enumerate(game.moves))):
        if steps and steps + len(move.events) > _MOST_STEPS:
            return index + 1
        steps += len(move.events)
    return 0


def _under(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *lines] if lines else []


def _steps(events: Iterable[Event], links: RuleLinks, edition: str) -> list[str]:
    def cited(event: Event) -> str:
        today, _ = links.places[event.rule]
        return f"Core Rules {edition if today else EDITION}, rule {today or event.rule}"

    return [f"{number}. {narrate(event)} ({cited(event)})" for number, event in enumerate(events, 1)]
