"""Finds where one official rule refers to another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from runebook.datafiles import Record, read_yaml
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import NUMBER, Book, Citation, Number, read_number

_MENTION = re.compile(rf"(?<![\w/$,])(?<!\d\.){NUMBER}(?![\w/%]|,\d)", re.ASCII)
# Without a dot in it, a number may be a count of something.
_LEAD_IN = re.compile(r"\b(?:see|rules?|sections?|CR|in|under|\d{3} (?:or|and)) $", re.IGNORECASE)
_CORE_AFTER = re.compile(r"\.? (?:in|of) the Core Rules", re.IGNORECASE)


class StaleReference(Record):
    """A reference that Riot did not renumber. `meant` is a number of the edition that it was printed for."""

    book: Book
    edition: str
    rule: Number
    printed: Number
    meant: Number


@dataclass(frozen=True)
class Reference:
    start: int
    end: int
    printed: Number
    target: Citation

    @property
    def is_stale(self) -> bool:
        return self.printed != self.target.number


def read_stale_references(rules_data: Path) -> tuple[StaleReference, ...]:
    return read_yaml(rules_data / "stale_references.yaml").read_as(tuple[StaleReference, ...])


class ReferenceFinder:
    def __init__(self, lineage: Lineage, stale: tuple[StaleReference, ...]) -> None:
        self._lineage = lineage
        # A stale number stays stale in later editions for as long as the rule prints it.
        self._stale = {
            (holder, reference.printed): reference
            for reference in stale
            for holder in lineage.follow(Citation(reference.book, reference.edition, reference.rule)).trail
        }

    def find(self, text: str, holder: Citation) -> Iterator[Reference]:
        for mention in _MENTION.finditer(text):
            before, printed = text[max(0, mention.start() - 12) : mention.start()], read_number(mention[0])
            # A number that opens a rule's text is the rule's own old number, left in by mistake.
            if not printed or not before or ("." not in printed and not _LEAD_IN.search(before)):
                continue
            cites_core = before.endswith("CR ") or _CORE_AFTER.match(text, mention.end())
            target = self._target(holder, Book.CORE if cites_core else holder.book, printed)
            if target.number in self._lineage.table(target.book, target.edition).entries:
                yield Reference(*mention.span(), printed, target)

    def edition_meant(self, book: Book, edition: str, cited: Book) -> str:
        table = self._lineage.table(book, edition)
        return (table if cited is book else self._lineage.in_print(cited, table.edition.date)).edition.name

    def _target(self, holder: Citation, book: Book, printed: Number) -> Citation:
        edition = self.edition_meant(holder.book, holder.edition, book)
        if stale := self._stale.get((holder, printed)):
            meant = Citation(book, self.edition_meant(stale.book, stale.edition, book), stale.meant)
            return next(
                (step for step in self._lineage.follow(meant).trail if step.edition == edition), meant
            )
        return Citation(book, edition, printed)
