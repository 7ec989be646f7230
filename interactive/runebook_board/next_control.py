"""Where the keyboard goes after a move: to what the game asks for, and to End turn only when nothing else is left."""

from collections.abc import Iterator

from runebook_board.buttons import CONTINUE
from runebook_board.host import awaits_opponent, refusal_of
from runebook_board.playthrough import Playthrough
from runebook_game import (
    Action,
    Activate,
    Answer,
    Choice,
    Choose,
    ChooseLocation,
    Decline,
    Exhaust,
    Move,
    Pass,
    Pay,
    Perform,
    Play,
    Recycle,
    candidates,
    due,
    write_action,
)

_KINDS: dict[Choice, tuple[type[Action], ...]] = {
    Choice.MULLIGAN: (Answer,),
    Choice.PHASE_DUTY: (Perform,),
    Choice.MAIN_PHASE: (Play, Move, Activate, Perform),
    Choice.RESPONSE: (Pass,),
    Choice.FOCUS: (Pass,),
    Choice.MOVE: (ChooseLocation,),
    Choice.PAYMENT: (Pay, Exhaust, Recycle, Decline),
}


def next_control(game: Playthrough) -> str | None:
    """The `data-move` of its button."""
    if awaits_opponent(game):
        return CONTINUE
    allowed = (action for action in _in_order(game) if not refusal_of(game, action))
    return next(map(write_action, allowed), None)


def _in_order(game: Playthrough) -> Iterator[Action]:
    asked = game.state.asked
    if not asked:
        return
    options = list(candidates(game.state))
    latest = game.moves[-1].actions[-1] if game.moves and game.moves[-1].actions else None
    kinds = _KINDS.get(asked.choice, (Choose, ChooseLocation))
    if asked.choice is Choice.MULLIGAN and isinstance(latest, Choose):
        yield latest
    # One who has begun on the runes is likely to go on with them.
    if asked.choice is Choice.MAIN_PHASE and isinstance(latest, Exhaust | Recycle):
        kinds = (type(latest), *kinds)
    pool = game.state.sides[asked.player].pool
    if asked.choice is Choice.PAYMENT and pool.energy >= due(game.state).cost.energy:
        kinds = (Pay, Recycle, *kinds)
    for kind in kinds:
        yield from (action for action in options if isinstance(action, kind))
    yield from options
