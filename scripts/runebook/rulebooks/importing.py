"""Adds official texts to the library: all of them, or none if one is refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from runebook.files import read_bytes
from runebook.rulebooks.editions import Edition
from runebook.rulebooks.identify import identify
from runebook.rulebooks.library import Library, read_rulebook
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Book


@dataclass(frozen=True)
class Arrival:
    source: Path
    content: bytes
    book: Book
    edition: Edition
    rule_count: int


def import_rulebooks(files: Sequence[Path], lineage: Lineage, library: Library) -> list[Arrival]:
    arrivals = [_examine(path, lineage) for path in files]
    for arrival in arrivals:
        library.shelve(arrival.book, arrival.edition, arrival.content, arrival.source.suffix)
    return arrivals


def _examine(path: Path, lineage: Lineage) -> Arrival:
    content = read_bytes(path)
    rulebook = read_rulebook(content, path)
    return Arrival(path, content, *identify(rulebook, lineage, path), len(rulebook.rules))
