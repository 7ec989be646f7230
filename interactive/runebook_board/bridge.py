"""The browser's one call into Python. All that it keeps is a cache, so a restarted worker loses nothing."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any

from runebook_board.buttons import CONTINUE
from runebook_board.frame import draw_frame
from runebook_board.host import Host, awaits_opponent
from runebook_board.keeping import Keeping, Notice, SetAside, what_is_said
from runebook_board.links import RuleLinks
from runebook_board.next_control import next_control
from runebook_board.notes import (
    Note,
    Tone,
    hint,
    judge_unpayable,
    on_lost_goal,
    on_refusal,
    on_step,
    standing_note,
)
from runebook_board.playthrough import Playthrough
from runebook_board.reading import reading
from runebook_board.scene import Scene
from runebook_board.viewing import VIEWING_COMMANDS, viewing_after
from runebook_game import (
    Action,
    CannotReplay,
    IllegalAction,
    Mode,
    NotationError,
    Player,
    Solver,
    from_format_1,
    is_format_1,
    narrate,
    position_check,
    read_action,
    read_board,
    read_move,
    write_action,
)


@dataclass
class _Table:
    host: Host
    game: Playthrough
    written: list[str] = field(default_factory=list)

    def replay(self, moves: list[str]) -> Playthrough:
        known = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(self.written, moves, strict=False))))
        game = replace(self.game, moves=self.game.moves[:known])
        for written in moves[known:]:
            game = game.replaying(read_move(written))
        if moves[known:] and position_check(game.state) != read_move(moves[-1]).check:
            raise CannotReplay("its moves lead to another position than the one that was saved")
        self.game, self.written = game, moves
        return game

    def keep(self, game: Playthrough) -> None:
        known = self.written[: len(game.moves)]
        self.game, self.written = game, [*known, *(move.saved() for move in game.moves[len(known) :])]


@lru_cache(maxsize=8)
def _table_for(setup_json: str) -> _Table:
    setup = json.loads(setup_json)
    board = read_board(setup["board"], setup["samples"])
    if board.goal and "solution" in setup:
        from runebook_board.sending.known_solution import KnownSolution

        return _Table(Host(KnownSolution(board.goal, board.start, setup["solution"])), Playthrough(board))
    return _Table(Host(Solver(board.goal, board.start) if board.goal else None), Playthrough(board))


@lru_cache(maxsize=1)
def _migrated(setup_json: str, *moves: str) -> list[str]:
    setup = json.loads(setup_json)
    return from_format_1(setup["board"], setup["samples"], moves)


@lru_cache(maxsize=1)
def _links(root: str, places_json: str) -> RuleLinks:
    return RuleLinks(root, json.loads(places_json))


def answer(request_json: str, places_json: str) -> str:
    """Takes a board, the moves so far and a command. Gives the moves after it and the frame to show."""
    request = json.loads(request_json)
    try:
        table = _table_for(request["setup"])
        is_old = any(map(is_format_1, request["moves"]))
        moves = _migrated(request["setup"], *request["moves"]) if is_old else request["moves"]
        before = table.replay(moves)
    except NotationError as error:
        return json.dumps({"fault": str(error)})
    except CannotReplay as error:
        return json.dumps({"fault": f"it cannot be replayed, because {error}."})
    if request["command"] == "send":
        from runebook_board.sending.errands import run_errand

        return json.dumps(run_errand(request, before, _links(request["root"], places_json)))
    before = replace(before, is_manual=request.get("isManual", False))
    links, viewing = _links(request["root"], places_json), viewing_after(request)
    if request["command"] == "read":
        return json.dumps({"html": reading(Scene(before, links, viewing), request["move"])})
    if "sheet" in request:
        from runebook_board.sandbox.desk import answer_in_set_up

        return json.dumps(answer_in_set_up(Scene(before, links), _keeping(request, has_moved=False), request))
    game, note = _obey(before, table.host, request)
    table.keep(game)
    note = (
        note or on_step(Scene(game, links, viewing)) or on_lost_goal(game, table.host) or standing_note(game)
    )
    events = game.moves[-1].events if len(game.moves) > len(before.moves) else ()
    suggests_waiting = request["command"] == "hint" and awaits_opponent(game)
    keeping = _keeping(
        request, has_moved=request["command"] == "move" and len(game.moves) > len(before.moves)
    )
    news = what_is_said(keeping) if request["command"] == "show" else []
    return json.dumps(
        {
            "moves": table.written,
            "isManual": game.is_manual,
            "html": draw_frame(game, note, links, keeping, viewing),
            "viewing": viewing,
            "solved": game.is_solved
            or note.tone is Tone.SOLVED
            or (game.board.mode is Mode.DUEL and game.state.winner is Player.YOU),
            "isOver": game.state.asked is None,
            "goesOn": game.board.mode is Mode.DUEL and awaits_opponent(game) and viewing.step is None,
            "suggested": write_action(note.suggests)
            if note.suggests
            else CONTINUE
            if suggests_waiting
            else None,
            "next": next_control(game),
            "spoken": " ".join([*news, *(narrate(event) for event in events), note.text]),
            "state": repr(game.state) if request.get("withState") else None,
        }
    )


def _keeping(request: dict[str, Any], *, has_moved: bool) -> Keeping:
    """The offer of an earlier game ends with the reader's move, which the page has yet to hear of."""
    earlier = (
        SetAside(
            game["id"],
            game["cause"],
            game["moves"],
            game["when"],
            game["isOffered"] and not has_moved,
            tuple(game.get("names", ())),
        )
        for game in request.get("earlier", ())
    )
    return Keeping(tuple(earlier), Notice(request["notice"]) if request.get("notice") else None)


def _obey(game: Playthrough, host: Host, request: dict[str, Any]) -> tuple[Playthrough, Note | None]:
    match request["command"]:
        case "move":
            return _try(game, host, read_action(request["move"]))
        case "continue":
            return host.let_opponent_act(game), None
        case "undo":
            return game.undone(), None
        case "reset":
            return replace(game, moves=()), None
        case "hint":
            return game, hint(game, host)
        case "unpayable":
            return game, judge_unpayable(game, host)
        case "chores":
            return replace(game, is_manual=not game.is_manual), None
        case command if command in ("show", *VIEWING_COMMANDS):
            return game, None
    raise ValueError(f"unknown command {request['command']!r}")


def _try(game: Playthrough, host: Host, action: Action) -> tuple[Playthrough, Note | None]:
    try:
        return host.move(game, action), None
    except IllegalAction as illegal:
        return game, on_refusal(game, host, action, illegal.refusal)
