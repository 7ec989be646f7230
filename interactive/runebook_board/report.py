"""What the opponent has done since the reader's move: a list, and a row that steps through it."""

from runebook_board.lines import Line
from runebook_board.markup import Content, Html, tag
from runebook_board.scene import Scene
from runebook_board.telling import told
from runebook_board.viewing import LOOK, NOW
from runebook_game import Act, Player, count

_TALLIED = {Act.PLAY: "play", Act.ACTIVATE: "play", Act.MOVE: "move", Act.HIDE: "hidden card"}


def report(scene: Scene) -> Html | None:
    if not scene.report:
        return None
    entries = (_entry(scene, index, line) for index, line in enumerate(scene.report))
    heading = tag("p", "rb-story-title", "Since your last move")
    return tag("div", "rb-recap", heading, tag("ol", "", entries), data_key="recap")


def _entry(scene: Scene, index: int, line: Line) -> Html:
    is_current = line is scene.looked_at
    button = _look(index, "", f"line:{index}", told(line), aria_current="step" if is_current else None)
    side = "rb-by-them" if line.player is Player.OPPONENT else ""
    return tag("li", side, button, scene.links.to(line.first.rule))


def summary(scene: Scene) -> Html | None:
    """One slim row for the console, from which the steps are reached. An action under way needs the room."""
    lines = scene.report
    if not lines or scene.looked_at or scene.shows_ending or scene.game.state.before:
        return None
    words = tag("span", "", _in_brief(lines))
    return tag(
        "div",
        "rb-summary",
        _look(0, "", "step:next", words, " ", tag("i", "", "Replay")),
        _look(len(lines) - 1, "", "step:previous", "‹", aria_label="Previous"),
        data_key="summary",
    )


def stepper(scene: Scene) -> Html:
    """In place of the game's buttons. Next stops at the end, so that a run of taps makes no move."""
    at, last = scene.viewing.step or 0, len(scene.report) - 1
    return tag(
        "div",
        "rb-moves",
        _look(max(at - 1, 0), "rb-button", "step:previous", "Previous", aria_disabled=None if at else "true"),
        _look(
            min(at + 1, last), "rb-button", "step:next", "Next", aria_disabled="true" if at == last else None
        ),
        _look(NOW, "rb-button rb-primary", "step:now", "Back to now"),
    )


def _look(step: int | str, classes: str, key: str, *content: Content, **more: str | None) -> Html:
    return tag(
        "button", classes, content, type="button", data_command=LOOK, data_move=step, data_key=key, **more
    )


def _in_brief(lines: list[Line]) -> Content:
    if len(lines) == 1:
        return told(lines[0])
    events = [event for line in lines for event in line.events]
    theirs = [line.first for line in lines if line.player is Player.OPPONENT]
    points = sum(event.amount for event in theirs if event.act is Act.GAIN_POINTS)
    points += sum(event.act is Act.BURN_OUT and event.player is Player.YOU for event in events)
    lost = sum(event.act is Act.KILL and event.object.controller is Player.YOU for event in events)
    kinds = [_TALLIED[event.act] for event in theirs if event.act in _TALLIED]
    tallies = [count(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)]
    tallies += [count(points, "point")] * bool(points)
    if not tallies and not lost:
        return told(lines[-1])
    return f"Opponent: {', '.join(tallies)}. " * bool(tallies) + f"You lost {count(lost, 'card')}." * bool(
        lost
    )
