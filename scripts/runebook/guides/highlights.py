"""What matters to players in an edition."""

from pathlib import Path

from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Book
from runebook.rulebooks.prose import Prose


class _HighlightsFile(CitingFile):
    cr: tuple[str, ...]
    tr: tuple[str, ...]


def read_highlights(rules_data: Path, lineage: Lineage) -> dict[tuple[Book, str], list[Prose]]:
    """By book and edition."""
    guide = read_guide(rules_data / "highlights.yaml", _HighlightsFile, lineage)
    return {
        (book, guide.file.editions[book]): [
            guide.prose(text, book, index) for index, text in enumerate(points)
        ]
        for book, points in ((Book.CORE, guide.file.cr), (Book.TOURNAMENT, guide.file.tr))
    }
