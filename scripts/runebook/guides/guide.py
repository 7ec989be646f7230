"""A data file whose texts cite rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from runebook.datafiles import Document, read_yaml
from runebook.errors import BadInput
from runebook.rulebooks.citations import CitingFile, read_citation
from runebook.rulebooks.lineage import Lineage, UnknownRule
from runebook.rulebooks.numbers import Citation
from runebook.rulebooks.prose import Prose

F = TypeVar("F", bound=CitingFile)


@dataclass(frozen=True)
class Guide(Generic[F]):
    file: F
    document: Document
    lineage: Lineage

    def prose(self, text: str, *keys: str | int) -> Prose:
        return Prose(text, self.file.editions, self.document.place(*keys))

    def citation(self, written: str, *keys: str | int) -> Citation:
        try:
            citation = read_citation(written, self.file.editions)
            self.lineage.entry(citation)
        except UnknownRule as error:
            raise BadInput(error.cause, self.document.place(*keys)) from error
        return citation


def read_guide(path: Path, shape: type[F], lineage: Lineage) -> Guide[F]:
    document = read_yaml(path)
    return Guide(document.read_as(shape), document, lineage)
