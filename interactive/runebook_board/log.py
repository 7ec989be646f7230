"""Each step of the game with its rule, turn by turn. An earlier turn is drawn only while it is open."""

from functools import lru_cache
from typing import NamedTuple

from runebook_board.links import RuleLinks
from runebook_board.markup import Html, tag
from runebook_board.playthrough import Playthrough
from runebook_board.scene import Scene
from runebook_board.viewing import UNFOLD
from runebook_game import Act, Event, Player, cite, narrate, whose

_SETUP = 0
_OPENERS = frozenset((Act.BEGIN_TURN, Act.SET_UP))


class LoggedTurn(NamedTuple):
    number: int
    player: Player | None
    events: list[Event]

    @property
    def title(self) -> str:
        if self.number == _SETUP:
            return "Setup"
        return f"Turn {self.number}" + ("" if self.player is None else f" · {whose(self.player)} turn")


def turns_of(game: Playthrough) -> list[LoggedTurn]:
    opening, start = game.board.opening, game.board.start.turn
    begun = sum(event.act is Act.BEGIN_TURN for event in opening)
    number = _SETUP if any(event.rule == cite.GAME_SETUP for event in opening) else start.number - begun
    turns = [LoggedTurn(number, None if begun else start.player, [])]
    for events in (opening, *(move.events for move in game.moves)):
        for event in events:
            if event.act in _OPENERS and event.rule in (cite.NEXT_TURN, cite.FIRST_TURN):
                turns.append(LoggedTurn(event.result or 1, event.player, []))
            turns[-1].events.append(event)
    return [turn for turn in turns[:-1] if turn.events] + turns[-1:]


def log(scene: Scene) -> Html:
    game = scene.game
    *earlier, present = turns_of(game)
    latest = len(game.moves[-1].events) if game.moves else 0
    entries = [
        _entry(event, len(present.events) - index <= latest, scene.links)
        for index, event in enumerate(present.events)
    ]
    waiting = tag("li", "rb-none", "Each step is logged here, with its rule.")
    return tag(
        "div",
        "rb-log",
        tag("p", "rb-story-title", f"Log: {present.title}"),
        tag(
            "div", "rb-present", tag("ol", "", entries or waiting), tabindex=0, role="group", aria_label="Log"
        ),
        _earlier(scene, earlier) if earlier else None,
        data_key="log",
    )


def _earlier(scene: Scene, turns: list[LoggedTurn]) -> Html:
    folds = (_fold(scene, turn) for turn in reversed(turns))
    return tag("details", "", tag("summary", "", f"Earlier turns ({len(turns)})"), folds, data_key="turns")


def _fold(scene: Scene, turn: LoggedTurn) -> Html:
    is_open = turn.number in scene.viewing.turns
    entries = tag("ol", "", (_entry(event, False, scene.links) for event in turn.events)) if is_open else None
    return _folded(turn.number, turn.title, entries)


@lru_cache(maxsize=64)
def _folded(number: int, title: str, entries: Html | None) -> Html:
    is_open = str(bool(entries)).lower()
    button = tag(
        "button", "", title, type="button", aria_expanded=is_open, data_command=UNFOLD, data_move=number
    )
    return tag("div", "rb-fold", button, entries, data_key=f"turn:{number}")


@lru_cache(maxsize=2048)
def _entry(event: Event, is_latest: bool, links: RuleLinks) -> Html:
    return tag("li", "rb-latest" if is_latest else "", narrate(event), " ", links.to(event.rule))
