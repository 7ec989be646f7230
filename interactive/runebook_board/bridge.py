"""The browser's one call into Python. It keeps nothing, so a restarted worker loses nothing."""

import json

from runebook_board.buttons import write_move
from runebook_board.frame import RuleLinks, draw_frame
from runebook_board.notes import Note, Tone, hint, standing_note
from runebook_board.sitting import Sitting
from runebook_game.codec import decode, encode
from runebook_game.notation import read_board
from runebook_game.outcomes import IllegalAction


def answer(request_json: str, places_json: str) -> str:
    """Takes a board, the moves so far and a command. Gives the moves after it and the frame to show."""
    request = json.loads(request_json)
    before = Sitting(read_board(request["board"], request["samples"]))
    for move in request["moves"]:
        before = before.after(decode(json.loads(move)))
    sitting, note = _obey(before, request["command"], request.get("move", ""))
    note = note or standing_note(sitting)
    events = sitting.moves[-1].events if len(sitting.moves) > len(before.moves) else ()
    return json.dumps(
        {
            "moves": [write_move(move.action) for move in sitting.moves],
            "html": draw_frame(sitting, note, RuleLinks(request["root"], json.loads(places_json))),
            "solved": sitting.is_solved,
            "suggested": write_move(note.suggests) if note.suggests else None,
            "spoken": " ".join([*(event.text for event in events), note.text]),
            "state": encode(sitting.state),
        }
    )


def _obey(sitting: Sitting, command: str, move: str) -> tuple[Sitting, Note | None]:
    match command:
        case "move":
            try:
                return sitting.after(decode(json.loads(move))), None
            except IllegalAction as illegal:
                return sitting, Note(Tone.REFUSAL, illegal.refusal.text, illegal.refusal.rule)
        case "undo":
            return sitting.undone(), None
        case "reset":
            return Sitting(sitting.board), None
        case "hint":
            return sitting, hint(sitting)
        case "show":
            return sitting, None
    raise ValueError(f"unknown command {command!r}")
