"""Splits a rulebook's text into its numbered rules."""

import re
from dataclasses import dataclass
from itertools import pairwise

from runebook.files import tidy_lines
from runebook.rulebooks.blocks import find_blocks
from runebook.rulebooks.numbers import NUMBER, Number, follows, read_number, sort_key
from runebook.rulebooks.wording import Wording

# Extraction can leave a scrap of another word stuck to the number: Refl391.
_NUMBERED_LINE = re.compile(rf"(?P<scrap>[A-Za-z]{{0,8}})(?P<number>{NUMBER})(?P<dot>\.?)(?: |$)", re.ASCII)
_LEADS_TO_A_NUMBER = re.compile(r"(?:\b(?:rules?|[Ss]ee|CR|section|and|or|to|in|of|by|for|under)|\d\.? ?-)$")
# How many false starts in a row are seen through.
_LOOK_BACK = 12


@dataclass(frozen=True)
class Rulebook:
    preamble: str
    rules: tuple[Wording, ...]


@dataclass(frozen=True)
class _Start:
    """A line that opens with a number: a rule, or only a reference that wrapped."""

    line: int
    number: Number
    rest: str
    is_doubtful: bool


def parse_rulebook(text: str) -> Rulebook:
    lines = [line for line in tidy_lines(text) if line]
    starts = _best_sequence(_possible_starts(lines))
    bounds = [*(start.line for start in starts), len(lines)]
    rules = (
        Wording(start.number, find_blocks([line for line in (start.rest, *lines[first + 1 : end]) if line]))
        for start, (first, end) in zip(starts, pairwise(bounds), strict=True)
    )
    return Rulebook("\n".join(lines[: bounds[0]]), tuple(rules))


def _possible_starts(lines: list[str]) -> list[_Start]:
    starts = []
    for index, line in enumerate(lines):
        if (found := _NUMBERED_LINE.match(line)) and (number := read_number(found["number"])):
            is_led_to = index > 0 and _LEADS_TO_A_NUMBER.search(lines[index - 1][-20:])
            is_doubtful = bool(found["scrap"] or not found["dot"] or is_led_to)
            starts.append(_Start(index, number, line[found.end() :].removeprefix("* "), is_doubtful))
    return starts


def _best_sequence(starts: list[_Start]) -> list[_Start]:
    """The rising sequence of numbers that counts on most naturally. Any other number is part of a sentence."""
    keys = [sort_key(start.number) for start in starts]
    best: list[tuple[int, int]] = []  # for each start: its sequence's score, and the start before it
    for index, start in enumerate(starts):
        own = -1 if start.is_doubtful else 2
        extended = (
            (best[before][0] + own + 2 * follows(starts[before].number, start.number), before)
            for before in range(max(0, index - _LOOK_BACK), index)
            if keys[before] < keys[index]
        )
        best.append(max([(own, -1), *extended]))
    sequence = []
    index = max(range(len(starts)), key=best.__getitem__, default=-1)
    while index >= 0:
        sequence.append(starts[index])
        index = best[index][1]
    return sequence[::-1]
