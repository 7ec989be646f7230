"""How a book is divided into chapters, and into sections of one page each."""

import re
from dataclasses import dataclass
from pathlib import Path

from runebook.datafiles import Record, read_yaml
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Book, Number


class _ContentsFile(Record):
    edition: str
    chapters: dict[str, dict[Number, str]]


@dataclass(frozen=True)
class Section:
    book: Book
    chapter: str
    title: str
    numbers: tuple[Number, ...]

    @property
    def name(self) -> str:
        return slug(self.title)

    @property
    def address(self) -> str:
        return f"rules/{self.book}/{self.name}/"


def slug(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title.lower()).strip("-")


def read_sections(rules_data: Path, book: Book, lineage: Lineage) -> tuple[Section, ...]:
    """Each section starts at the first of its rules that is still in the book, so pages outlast a renumbering."""
    file = read_yaml(rules_data / "contents" / f"{book}.yaml").read_as(_ContentsFile)
    written_for = lineage.table(book, file.edition)
    titles = {
        start: (chapter, title)
        for chapter, starts in file.chapters.items()
        for start, title in starts.items()
    }
    starts: dict[Number, tuple[str, str]] = {}
    waiting = None
    for number in written_for.entries:
        waiting = titles.get(number, waiting)
        if waiting and (now := lineage.follow(written_for.cite(number)).now) and now.number[:3] not in starts:
            starts[now.number[:3]], waiting = waiting, None

    members: dict[tuple[str, str], list[Number]] = {}
    current = starts[min(starts)]
    for number in lineage.current(book).entries:
        current = starts.get(number[:3], current)
        members.setdefault(current, []).append(number)
    return tuple(
        Section(book, chapter, title, tuple(numbers)) for (chapter, title), numbers in members.items()
    )
