"""Answers the page while it is in Set up: makes an edit, or draws the frame."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from runebook_board.buttons import command_button
from runebook_board.controls import state_switch
from runebook_board.frame import loader
from runebook_board.keeping import Keeping, earlier_games, way_back
from runebook_board.markup import Html, tag
from runebook_board.sandbox.bench import Bench, Sheet
from runebook_board.sandbox.edits import Edit, edited
from runebook_board.sandbox.layout import table
from runebook_board.sandbox.places import Draft, Refused, copied, is_battlefield, is_piece
from runebook_board.sandbox.sheets import open_sheet
from runebook_board.sandbox.starting import Start, as_placed, start_of
from runebook_board.sandbox.widgets import button, written
from runebook_board.scene import Scene
from runebook_board.sending.offers import send_buttons
from runebook_board.turn import turn_and_points
from runebook_game import Action, Mode, Samples, samples_used

_ADVICE = "Select + to add to a zone, or a piece to change or move it. No rule acts until Play."


@lru_cache(maxsize=2)
def _samples(page_setup: str, setup: str) -> Samples:
    """A game carries the cards that it uses, as they were. The page has all the others."""
    return {**json.loads(page_setup)["samples"], **json.loads(setup)["samples"]}


@lru_cache(maxsize=2)
def _start(setup: str, *actions: Action) -> Start:
    read = json.loads(setup)
    return start_of(read["board"], read["samples"], actions)


def _start_of(scene: Scene, request: dict[str, Any]) -> Start:
    return _start(request["setup"], *(action for move in scene.game.moves for action in move.actions))


def answer_in_set_up(scene: Scene, keeping: Keeping, request: dict[str, Any]) -> dict[str, Any]:
    return _alter(scene, request) if request["command"] == "alter" else _draw(scene, keeping, request)


def _alter(scene: Scene, request: dict[str, Any]) -> dict[str, Any]:
    """Gives the setup after an edit and the sheet to show with it, or the reason why not."""
    samples, edit = _samples(request["pageSetup"], request["setup"]), Edit(**json.loads(request["move"]))
    sheet, start = Sheet(**json.loads(request["sheet"])), _start_of(scene, request).board
    if edit.verb == "rewind":
        board, sheet = as_placed(json.loads(request["setup"])["board"], samples), Sheet()
    else:
        try:
            result = edited(start, samples, edit)
        except Refused as refusal:
            return {"sheet": request["sheet"], "refusal": str(refusal)}
        board, sheet = result.board, _sheet_after(sheet, edit, result.subject)
        if board == start:
            return {"sheet": written(sheet)}
    setup = {"board": board, "samples": samples_used(board, samples)}
    return {"setup": json.dumps(setup, ensure_ascii=False, separators=(",", ":")), "sheet": written(sheet)}


def _sheet_after(sheet: Sheet, edit: Edit, subject: str | None) -> Sheet:
    if subject is None:
        return Sheet()
    is_new = sheet.is_new if subject == sheet.at and sheet.kind == "edit" else edit.verb != "duplicate"
    return Sheet("edit", subject, is_new) if is_piece(subject) or is_battlefield(subject) else sheet


def _draw(scene: Scene, keeping: Keeping, request: dict[str, Any]) -> dict[str, Any]:
    start, refusal = _start_of(scene, request), request.get("refusal") or ""
    draft = Draft(copied(start.board), _samples(request["pageSetup"], request["setup"]))
    bench = Bench(draft, Sheet(**json.loads(request["sheet"])), scene.links.root)
    try:
        sheet = open_sheet(bench, refusal) if bench.sheet.kind else None
    except Refused:
        # Undo has taken away what the sheet was about.
        bench, sheet = replace(bench, sheet=Sheet()), None
    said = refusal or start.remark or _ADVICE
    rewind = button(Edit("rewind"), "rb-button", "Use the first position") if scene.game.moves else None
    console = (
        sheet or (_turn(bench), way_back(scene, keeping)),
        tag("div", "rb-saying", None if sheet else tag("p", "rb-note", said), loader()),
        None if sheet else rewind,
        _controls(),
        tag("div", "rb-reader", data_key="reader"),
    )
    frame = tag(
        "div",
        f"rb-frame rb-large sb-frame {'sb-has-sheet' * bool(sheet)}",
        tag("div", "rb-heading", tag("p", "rb-title", str(draft.board["title"]))),
        tag("div", "rb-mat", table(bench)),
        tag("div", "rb-side", tag("div", "rb-console", console)),
        tag("div", "rb-more", send_buttons(Mode.SANDBOX), earlier_games(scene, keeping)),
        data_shows=" ".join(turn_and_points(bench.state)),
    )
    return {"html": frame, "suggested": None, "spoken": "" if sheet else said, "sheet": written(bench.sheet)}


def _turn(bench: Bench) -> Html:
    turn = bench.state.turn
    words = f"{'Their' if turn.player else 'Your'} turn · {turn.phase.name.title()} Phase"
    return tag(
        "div",
        "sb-whole",
        button(Sheet("turn", "start"), "rb-button", words, aria_label=f"Edit the turn: {words}"),
        button(Edit("clear"), "rb-button", "Clear the table"),
        data_key="whole",
    )


def _controls() -> Html:
    helps = state_switch(is_setting_up=True), command_button("undo", "Undo"), command_button("redo", "Redo")
    return tag("div", "rb-helps", helps)
