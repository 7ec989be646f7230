"""Each step of the game, with its rule."""

from functools import lru_cache

from runebook_board.links import RuleLinks
from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import Event, narrate

_LOG_LENGTH = 80


def log(scene: Scene) -> Html:
    game = scene.game
    latest = len(game.moves[-1].events) if game.moves else 0
    events = [*game.board.opening, *(event for move in game.moves for event in move.events)][-_LOG_LENGTH:]
    entries = [
        _entry(event, len(events) - index <= latest, scene.links) for index, event in enumerate(events)
    ]
    waiting = tag("li", "rb-none", "Each step is logged here, with its rule.")
    return tag("div", "rb-log", tag("ol", "", entries or waiting), tabindex=0, role="group", aria_label="Log")


@lru_cache(maxsize=4 * _LOG_LENGTH)
def _entry(event: Event, is_latest: bool, links: RuleLinks) -> Html:
    return tag("li", "rb-latest" if is_latest else "", narrate(event), " ", links.to(event.rule))
