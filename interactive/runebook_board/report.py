"""What the opponent has done since the reader's move: a list, and a row that steps through it."""

from collections.abc import Iterator

from runebook_board.lines import Line, movers
from runebook_board.markup import Content, Html, tag
from runebook_board.scene import Scene
from runebook_board.telling import told
from runebook_board.viewing import LOOK, NOW
from runebook_game import Act, Event, GameObject, Player, count, listed, names_listed

_MOST_NAMED = 2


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
    """What hurts most comes first, since the row has room for two lines."""
    if len(lines) == 1:
        return told(lines[0])
    events = [event for line in lines for event in line.events]
    lost = [e.object for e in events if e.act is Act.KILL and e.object.controller is Player.YOU]
    deeds = list(_deeds([line.first for line in lines if line.player is Player.OPPONENT], events))
    sentences = [f"You lost {_named(lost)}."] if lost else []
    sentences += [f"They {listed(deeds)}."] if deeds else []
    return " ".join(sentences) or told(lines[-1])


def _deeds(theirs: list[Event], events: list[Event]) -> Iterator[str]:
    def having(act: Act) -> list[Event]:
        return [event for event in theirs if event.act is act]

    attacked = _places(having(Act.BEGIN_COMBAT))
    if attacked:
        yield f"attacked {listed(attacked)}"
    points = sum(event.amount for event in having(Act.GAIN_POINTS))
    points += sum(event.act is Act.BURN_OUT and event.player is Player.YOU for event in events)
    if points:
        yield f"scored {count(points, 'point')}"
    if played := [event.object for event in having(Act.PLAY)]:
        yield f"played {_named(played)}"
    if used := [event.object for event in having(Act.ACTIVATE)]:
        yield f"used {used[0].name if len(used) == 1 else f'{len(used)} abilities'}"
    if moves := [move for move in having(Act.MOVE) if _place(move) not in attacked]:
        units = [unit for move in moves for unit in movers(move)]
        who = units[0].name if len(units) == 1 else "units"
        yield f"moved {who} to {listed(_places(moves))}"
    if hidden := having(Act.HIDE):
        yield f"hid {count(len(hidden), 'card')}"


def _place(event: Event) -> str:
    return event.destination.name if event.destination else "base"


def _places(events: list[Event]) -> list[str]:
    return list(dict.fromkeys(map(_place, events)))


def _named(cards: list[GameObject]) -> str:
    return (
        names_listed(card.name for card in cards) if len(cards) <= _MOST_NAMED else count(len(cards), "card")
    )
