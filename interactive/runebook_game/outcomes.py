"""What the core answers with. Each answer names the rule behind it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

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


class IllegalAction(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(f"{refusal.text} (rule {refusal.rule.value})")
        self.refusal = refusal


Outcome = tuple[State, tuple[Event, ...]]
T = TypeVar("T")
GONE = Refusal(Rule.NEW_OBJECT, "That card is no longer there.")


def said(state: State, rule: Rule, text: str) -> Outcome:
    return state, (Event(rule, text),)


def followed_by(outcome: Outcome, action: Callable[[State], Outcome]) -> Outcome:
    state, events = action(outcome[0])
    return state, outcome[1] + events


def for_each(state: State, things: Iterable[T], action: Callable[[State, T], Outcome]) -> Outcome:
    events: tuple[Event, ...] = ()
    for thing in things:
        state, happened = action(state, thing)
        events += happened
    return state, events
