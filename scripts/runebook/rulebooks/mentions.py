"""Finds rule numbers in anyone's prose, with their book, and tells them from prices, years and counts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from runebook.rulebooks.numbers import NUMBER, Book, Number, read_number

# A slash or an angle bracket beside CR or TR marks an address or a table row.
_TITLE_START = (
    r"(?:core|tournament)(?=[\s-]+(?:rule|polic))|(?<=\()(?:core|tournament)(?=\))|[ct]rs?(?![a-z/])"
)
_BOOK_WORD = rf"(?<![a-z/<])({_TITLE_START})"
# "Tournament 416.1.a" may name the book, but "at the tournament 416 came" does not.
_BOOK_HINT = rf"(?<![a-z/<])({_TITLE_START}|(?:core|tournament)(?=\s+$))"
_REST_OF_TITLE = r"(?:[\s-]+(?:rule(?:s|book)?|policy)(?![a-z]))?[*_]*"
# Only a name or a whole date is captured: a year does not tell one edition from another.
_EDITION = r"(?:[\s,(]+(?:v|version\s)?(?:(\d\.\d|20\d\d-\d\d-\d\d)|(?:[a-z]+\s)?20\d\d)(?!\d)\)?)?"
_LEADS_NO_NUMBER = rf"(?!{_REST_OF_TITLE}[ \xa0§]*\d{{3}}(?!\d))"
_RULE = r"(?:rules?|§§?)"
# "Unlike the Tournament Rules, rule 430.1" does not put the rule in that book.
_CONTRAST = r"(?:unlike|despite|contrary|besides|than)\s[^.,;:]*,\s*"
_OF_THE = r"(?:\.(?=\s+of))?[\s*_)\]]+(?:of|in|from)\s+(?:(?:the|riot['’]s|riftbound|official|current)\s+)*"
# A title that stands alone, as in "416.1 (TR)" and "416.1, Tournament Rules."
_AS_LABEL = r"[\s*_]*[,(\[]?\s*(?=[*_]*\w+(?:\s+rules)?[*_]*(?:\s+v?\d[\d.-]*)?(?:[)\];]|\.(?!\d)|$))"
_IN_PARAGRAPH = r"(?:(?!\n\s*\n)[\s\S])"
_IN_SENTENCE = rf"(?:(?!(?<!e\.g)(?<!i\.e)[.!?][”\"’)\]*_]*\s|\n\s*[-*•]\s){_IN_PARAGRAPH})"

# The site's page for pasted text runs these same patterns in JavaScript.
# Where a pattern finds a book, that is its first group, and the edition is its second.
PATTERNS = {
    "number": rf"(?<![0-9_/$€£#,])(?<![0-9]\.)(?<![a-z](?<![ct]r)){NUMBER}(?![a-z0-9%]|[.,][0-9])",
    "lead": (
        rf"(?<![a-z])(?:{_BOOK_WORD}{_REST_OF_TITLE}{_EDITION}(?:['’]s?)?"
        rf"(?:[\s,:(*_–—-]*(?:{_RULE}|sections?))?|(?:{_CONTRAST})?{_RULE})[\s:*_]*$"
    ),
    "trail": rf"^(?:{_OF_THE}|{_AS_LABEL})[*_]*{_BOOK_WORD}{_LEADS_NO_NUMBER}{_REST_OF_TITLE}{_EDITION}",
    # A title that ends its line without a full stop is a heading, and speaks for the paragraph below.
    "earlier": (
        rf"^[\s\S]*{_BOOK_HINT}"
        rf"(?:{_LEADS_NO_NUMBER}(?:{_REST_OF_TITLE}:?\s*\n)?{_IN_PARAGRAPH}*|{_IN_SENTENCE}*)$"
    ),
    "later": rf"^(?:\.\s+in\s)?{_IN_SENTENCE}*?{_BOOK_WORD}{_LEADS_NO_NUMBER}",
    "section": r"\bsections?\s+$",
    "plural": r"(?:rules|sections|§§)[\s:*_]*$",
    "joint": r"^\.?\s*(?:,?\s*(?:and|or|to|through|&)|[,;–-])\s*$",
    "counts": r"^\s*(?!(?:and|or|to|through)\s+[0-9])[a-z$€£]",
    "pointer": r"(?:[(\[]|\b(?:see|per|under)\s+)$",
    "unmistakable": r"[a-z]|\..*\.",
}
_COMPILED = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in PATTERNS.items()}
LOOK_AROUND = 160


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    number: Number
    # None where the text does not say.
    book: Book | None
    edition: str | None
    # For a number without a book: those that the text speaks of close by, and may mean.
    books_nearby: frozenset[Book]
    # Called a rule by the text. Other mentions only look like rules.
    is_named: bool
    is_likely: bool

    def rival_of(self, book: Book) -> Book | None:
        """The other book, if the number may just as well be one of its rules."""
        return next(iter(self.books_nearby - {book}), None)


def find_mentions(text: str) -> Iterator[Mention]:
    # A title that closes one list does not open the next.
    claimed = 0
    for run in _runs(text):
        start, end = run[0].start(), run[-1].end()
        before, after = _before(text, start), _after(text, end)
        lead = _match("lead", _before(text, start, claimed))
        trail = _match("trail", after)
        claimed = end + trail.end() if trail else end
        titles = [title for title in (lead, trail) if title and title[1]]
        hints = titles or filter(None, (_match("earlier", before), _match("later", after)))
        books = frozenset(_book_called(hint[1]) for hint in hints)
        book = next(iter(books)) if titles and len(books) == 1 else None
        edition = next((title[2] for title in titles if title[2]), None)
        is_named = bool(lead or trail)
        is_likely = is_named or bool(_match("pointer", before))
        for found in run:
            number = read_number(found[0]) or ""
            is_likely = is_likely or bool(_match("unmistakable", number))
            if is_likely or "." in number:
                nearby = frozenset() if book else books
                yield Mention(*found.span(), number, book, edition, nearby, is_named, is_likely)


def _runs(text: str) -> list[list[re.Match[str]]]:
    """The numbers of one list or range share what is said before the first and after the last."""
    runs: list[list[re.Match[str]]] = []
    for found in _COMPILED["number"].finditer(text):
        if not (number := read_number(found[0])):
            continue
        before, after = _before(text, found.start()), _after(text, found.end())
        if runs and _match("joint", text[runs[-1][-1].end() : found.start()][:LOOK_AROUND]):
            is_count = "." not in number and _match("counts", after) and not _match("trail", after)
            if not is_count or _match("plural", _before(text, runs[-1][0].start())):
                runs[-1].append(found)
        elif "." in number or _match("lead", before) or _match("section", before):
            runs.append([found])
    return runs


def _match(name: str, subject: str) -> re.Match[str] | None:
    return _COMPILED[name].search(subject)


def _before(text: str, start: int, limit: int = 0) -> str:
    return text[max(limit, start - LOOK_AROUND) : start]


def _after(text: str, end: int) -> str:
    return text[end : end + LOOK_AROUND]


def _book_called(word: str) -> Book:
    return Book.CORE if word.lower().startswith("c") else Book.TOURNAMENT
