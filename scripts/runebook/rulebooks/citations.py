"""How our own texts cite a rule: cr/431.1 under a file's `editions`, or cr/1.4/430.1 anywhere."""

import re
from collections.abc import Mapping

from runebook.datafiles import Record
from runebook.rulebooks.lineage import UnknownRule
from runebook.rulebooks.numbers import Book, Citation, read_number

Editions = Mapping[Book, str]

# Loose on purpose: a mistyped citation must be reported, not printed as text.
CITATION = r"\[(?P<footnote>\^?)(?P<cited>(?i:cr|tr)/[^\[\]\n]{0,40})\](?!\()"


class CitingFile(Record):
    editions: dict[Book, str] = {}  # noqa: RUF012 (pydantic copies defaults)


def read_citation(written: str, editions: Editions) -> Citation:
    found = re.fullmatch(r"(cr|tr)/(?:([^/]+)/)?([^/]+)", written.lower())
    if not found or not (number := read_number(found[3])):
        raise UnknownRule(f"“{written}” is not a citation; write it like cr/431.1 or cr/1.5/431.1")
    book = Book(found[1])
    if not (edition := found[2] or editions.get(book)):
        raise UnknownRule(
            f"“{written}” has no edition; name one for {book} under `editions` at the top of the file"
        )
    return Citation(book, edition, number)
