"""Tells headings from rules. In print they differ by font size alone, which text files lose."""

import re

from runebook.rulebooks.numbers import depth
from runebook.rulebooks.wording import STEP_NUMBER, Wording

_TITLE_WORD = r"(?:[A-Z][\w’'/-]*|\d(?:v\d)?|a|an|and|at|for|in|of|or|the|to|vs\.|&)"
_TITLE = rf"(?!A |Example:|Reminder:|On |While )(?:vs\. )?[A-Z][\w’'/-]*(?: {_TITLE_WORD}){{0,6}}"
_RUN_IN_TITLE = re.compile(rf"({_TITLE})(?: \[[^]]+\])?:(?: |$)")
_MAX_HEADING_WORDS = 8


def is_heading(wording: Wording, *, has_children: bool) -> bool:
    body = STEP_NUMBER.sub("", wording.text)
    if len(wording.blocks) > 1 or not body or len(body.split()) > _MAX_HEADING_WORDS:
        return False
    if body.endswith(":"):
        return has_children and bool(re.fullmatch(rf"{_TITLE}:", body))
    if depth(wording.number) == 0:
        return not re.search(r"\.[”\"]?$", body)
    stands_over_rules = has_children or (depth(wording.number) == 1 and " " not in body)
    return stands_over_rules and bool(re.fullmatch(_TITLE, body))


def short_title(wording: Wording, *, heading: bool) -> str:
    """A heading's text, or the run-in title of a rule such as "Slow Play: A player…"."""
    if heading:
        return wording.text.removesuffix(":")
    found = _RUN_IN_TITLE.match(wording.body)
    return found[1] if found else ""
