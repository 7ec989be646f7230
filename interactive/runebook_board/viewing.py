"""How the reader is looking at a game. The page hands it back with each request, and stores none of it."""

from typing import Any, NamedTuple

LOOK, UNFOLD, FINAL_TABLE = VIEWING_COMMANDS = "look", "unfold", "final-table"
NOW = "now"


class Viewing(NamedTuple):
    # The line of the report whose table is shown in place of the present one.
    step: int | None = None
    # The earlier turns that are open in the log.
    turns: tuple[int, ...] = ()
    hides_ending: bool = False


AS_IT_IS = Viewing()


def viewing_after(request: dict[str, Any]) -> Viewing:
    """Whatever may change the game brings the reader back to the present."""
    viewing, command = Viewing(*request.get("viewing") or ()), request["command"]
    if command == LOOK:
        return viewing._replace(step=None if request["move"] == NOW else int(request["move"]))
    if command == UNFOLD:
        return viewing._replace(turns=tuple({*viewing.turns} ^ {int(request["move"])}))
    if command == FINAL_TABLE:
        return viewing._replace(step=None, hides_ending=not viewing.hides_ending)
    return viewing if command == "read" else Viewing(turns=viewing.turns if request["moves"] else ())
