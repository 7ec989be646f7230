"""What the core answers with. Each answer names the rule behind it."""

from dataclasses import dataclass
from enum import Enum, auto

from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.state import State


@dataclass(frozen=True, slots=True)
class Event:
    rule: Rule
    text: str


@dataclass(frozen=True, slots=True)
class Refusal:
    rule: Rule
    text: str


class Choice(Enum):
    PHASE_DUTY = auto()
    MAIN_PHASE = auto()
    LOCATION = auto()
    PAYMENT = auto()
    RESPONSE = auto()


@dataclass(frozen=True, slots=True)
class Decision:
    player: Player
    choice: Choice
    rule: Rule


class IllegalAction(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(f"{refusal.text} (rule {refusal.rule.value})")
        self.refusal = refusal


Outcome = tuple[State, tuple[Event, ...]]
