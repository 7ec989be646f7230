"""Who must choose what, and under which rule."""

from enum import StrEnum, auto

from runebook_game.frozen import Frozen
from runebook_game.language.cite import RuleNumber
from runebook_game.language.terms import Player


class Choice(StrEnum):
    """The kinds of decision."""

    MULLIGAN = auto()
    PHASE_DUTY = auto()
    MAIN_PHASE = auto()
    RESPONSE = auto()
    FOCUS = auto()
    MOVE = auto()
    HIDING_PLACE = auto()
    PAYMENT = auto()
    TRIGGER_ORDER = auto()
    SHOWDOWN = auto()
    DAMAGE = auto()
    # While a card or an ability is played
    OPTION = auto()
    SHOW_OFF = auto()
    LOCATION = auto()
    MODE = auto()
    TARGET = auto()
    DESTINATION = auto()
    EXTRA_COST = auto()
    COST_ORDER = auto()
    # While one resolves
    MAY = auto()
    PICK = auto()
    SUBSET = auto()
    SPLIT = auto()
    NAME = auto()
    AMOUNT = auto()
    CREATION_PLACE = auto()
    DISCARD = auto()
    PREDICT = auto()
    PREDICT_SEVERAL = auto()
    DECK_ORDER = auto()
    # Before an event takes place
    REPLACEMENT_ORDER = auto()
    OPTIONAL_REPLACEMENT = auto()


WITH_PRIORITY = (Choice.MAIN_PHASE, Choice.RESPONSE, Choice.FOCUS)


class Decision(Frozen):
    """What the game is waiting for."""

    player: Player
    choice: Choice
    rule: RuleNumber
