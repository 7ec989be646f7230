"""Finds rule numbers in anyone's prose, and tells them from prices, years and counts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from runebook.rulebooks.numbers import NUMBER, Book, Number, read_number

# The site's page for pasted text runs these same patterns in JavaScript.
PATTERNS = {
    "number": rf"(?<![0-9_/$€£#,])(?<![0-9]\.)(?<![a-z](?<![ct]r)){NUMBER}(?![a-z0-9%]|[.,][0-9])",
    "lead": r"(?:^|[^a-z])(?:(core(?=\s+rule)|tournament(?=\s+rule)|cr|tr)(?:\s+rules?)?|rules?|§§?)[\s:*_]*$",
    "plural": r"(?:rules|§§)[\s:*_]*$",
    "joint": r"^\.?\s*(?:,?\s*(?:and|or|to|through|&)|[,;–-])\s*$",
    "counts": r"^\s*(?!(?:and|or|to|through)\s+[0-9])[a-z$€£]",
    "pointer": r"(?:[(\[]|\b(?:see|per|under)\s+)$",
    "unmistakable": r"[a-z]|\..*\.",
}
_COMPILED = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in PATTERNS.items()}
LOOK_AROUND = 40


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    number: Number
    book: Book | None  # None where the text does not say
    # Called a rule by the text. Other mentions only look like rules.
    is_named: bool
    is_likely: bool


def find_mentions(text: str) -> Iterator[Mention]:
    last: Mention | None = None
    is_plural = False
    for found in _COMPILED["number"].finditer(text):
        number = read_number(found[0])
        if not number:
            continue
        before, after = (
            text[max(0, found.start() - LOOK_AROUND) : found.start()],
            text[found.end() : found.end() + LOOK_AROUND],
        )
        is_dotted, book, is_named = "." in number, None, False
        lead = _COMPILED["lead"].search(before)
        is_count = not is_dotted and bool(_COMPILED["counts"].match(after))
        if lead:
            book = (Book.CORE if lead[1].lower().startswith("c") else Book.TOURNAMENT) if lead[1] else None
            is_named, is_plural = True, bool(_COMPILED["plural"].search(before))
        elif (
            last
            and last.is_likely
            and _COMPILED["joint"].match(text[last.end : min(found.start(), last.end + LOOK_AROUND)])
        ):
            if not is_count or is_plural:
                last = Mention(*found.span(), number, last.book, last.is_named, is_likely=True)
                yield last
            continue
        elif not is_dotted:
            continue
        is_likely = is_named or bool(
            _COMPILED["pointer"].search(before) or _COMPILED["unmistakable"].search(number)
        )
        last = Mention(*found.span(), number, book, is_named, is_likely)
        yield last
