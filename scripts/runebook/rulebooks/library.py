"""The user's folder of official texts and imported lessons. Rulebooks are kept as the original files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from runebook.errors import BadInput
from runebook.files import read_bytes, write_whole
from runebook.rulebooks.editions import Edition
from runebook.rulebooks.formats import plain_text
from runebook.rulebooks.numbers import Book, Number, depth
from runebook.rulebooks.parsing import Rulebook, parse_rulebook
from runebook.rulebooks.wording import Wording

MAX_CHARACTERS = 10_000_000
MAX_RULES = 50_000
MAX_DEPTH = 12
_SHELVED = re.compile(r"(cr|tr)-(\d{4}-\d\d-\d\d)\.\w+")
_KEPT_SUFFIXES = (".pdf", ".md", ".markdown", ".html", ".htm")

Text = Mapping[Number, Wording]


def read_rulebook(content: bytes, path: Path) -> Rulebook:
    text = plain_text(content, path)
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"holds more than the limit of {MAX_CHARACTERS:,} characters", path)
    if len(re.findall(r"^[^\S\n]{0,60}\d{3}\b", text, re.MULTILINE)) > MAX_RULES:
        raise BadInput(f"holds more than the limit of {MAX_RULES:,} rules", path)
    rulebook = parse_rulebook(text)
    if deep := next((rule for rule in rulebook.rules if depth(rule.number) > MAX_DEPTH), None):
        raise BadInput(f"rule {deep.number[:40]} is nested deeper than the limit of {MAX_DEPTH} levels", path)
    return rulebook


@dataclass(frozen=True)
class Library:
    folder: Path
    _texts: dict[Path, Text] = field(default_factory=dict, compare=False)

    @property
    def lessons(self) -> Path:
        return self.folder / "lessons"

    def shelved(self) -> dict[tuple[Book, str], Path]:
        """Each rulebook file, by book and date. A date outlasts the naming of a new edition."""
        # The newest wins, in case a replacement was interrupted before the old copy was removed.
        files = sorted(self.folder.glob("rulebooks/*"), key=lambda path: path.lstat().st_mtime)
        return {(Book(name[1]), name[2]): path for path in files if (name := _SHELVED.fullmatch(path.name))}

    def text(self, book: Book, edition: Edition) -> Text | None:
        path = self.shelved().get((book, str(edition.date)))
        if path and path not in self._texts:
            self._texts[path] = {rule.number: rule for rule in read_rulebook(read_bytes(path), path).rules}
        return self._texts[path] if path else None

    def shelve(self, book: Book, edition: Edition, content: bytes, suffix: str) -> None:
        earlier = self.shelved().get((book, str(edition.date)))
        kept_suffix = suffix.lower() if suffix.lower() in _KEPT_SUFFIXES else ".txt"
        path = self.folder / "rulebooks" / f"{book}-{edition.date}{kept_suffix}"
        write_whole(path, content)
        self._texts.pop(path, None)
        if earlier and earlier != path:
            earlier.unlink()
