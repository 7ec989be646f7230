"""Answers what the page's dialogs ask about a game. None of it changes the game."""

import json
from typing import Any

from runebook_board.links import RuleLinks
from runebook_board.playthrough import Playthrough
from runebook_board.sending.board_file import board_file, exported
from runebook_board.sending.goal_choices import goal_choices
from runebook_board.sending.puzzles import Wish, prove, puzzle_of
from runebook_board.sending.setups import Setup, for_sandbox
from runebook_board.sending.transcript import transcript
from runebook_game import NotationError


def run_errand(request: dict[str, Any], game: Playthrough, links: RuleLinks) -> dict[str, Any]:
    try:
        return _outcome(request, game, links)
    except NotationError as error:
        return {"fault": str(error)}


def _outcome(request: dict[str, Any], game: Playthrough, links: RuleLinks) -> dict[str, Any]:
    setup = Setup.read(request["setup"])
    todays = json.loads(request.get("todaysSetup", "{}")).get("samples", {})
    match request["errand"]:
        case "share":
            return {
                "title": game.board.title,
                "game": {"setup": setup.written(), "moves": request["moves"]},
                "text": transcript(game, links, request["edition"]),
                "file": board_file(exported(setup, game), todays),
            }
        case "sandbox":
            return {"game": for_sandbox(setup, game)}
        case "goals":
            return goal_choices(game.state)
        case "puzzle file":
            return {"file": board_file(puzzle_of(setup, game, Wish(**request["wish"])), todays)}
        case "prove":
            return prove(puzzle_of(setup, game, Wish(**request["wish"])), request["budget"])
    raise ValueError(f"unknown errand {request['errand']!r}")
