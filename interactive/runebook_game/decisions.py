"""Who must choose what, and under which rule."""

from dataclasses import dataclass
from enum import Enum, auto

from runebook_game.pieces import Player
from runebook_game.rules import Rule


class Choice(Enum):
    MULLIGAN = auto()
    PHASE_DUTY = auto()
    MAIN_PHASE = auto()
    RESPONSE = auto()
    FOCUS = auto()
    OPTION = auto()
    LOCATION = auto()
    TARGET = auto()
    DESTINATION = auto()
    EXTRA_COST = auto()
    PAYMENT = auto()
    TRIGGER_ORDER = auto()
    DISCARD = auto()
    PREDICT = auto()
    MOVE = auto()
    HIDING_PLACE = auto()
    SHOWDOWN = auto()
    DAMAGE = auto()


WITH_PRIORITY = (Choice.MAIN_PHASE, Choice.RESPONSE, Choice.FOCUS)


@dataclass(frozen=True, slots=True)
class Decision:
    player: Player
    choice: Choice
    rule: Rule
