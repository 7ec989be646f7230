"""What other games, and this game's players, call things."""

import re
from dataclasses import dataclass
from pathlib import Path

from runebook.datafiles import Record
from runebook.guides.glossary import Term
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Citation
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    says: tuple[str, ...]
    game: str
    called: str
    rule: str
    note: str = ""


class _SlangFile(CitingFile):
    slang: tuple[_Entry, ...]


@dataclass(frozen=True)
class Slang:
    says: tuple[str, ...]
    game: str
    called: str
    rule: Citation
    note: Prose

    def means(self, term: Term) -> bool:
        """Whether it is called by that very term here. "Energy and Power" means both."""
        names = {re.sub(r"^(?:an?|the) ", "", name) for name in re.split(" and | or ", self.called.lower())}
        spellings = {spelling.lower() for spelling in (term.name, *term.forms)}
        return term.rule.book is self.rule.book and bool(names & spellings)


def read_slang(rules_data: Path, lineage: Lineage) -> list[Slang]:
    guide = read_guide(rules_data / "slang.yaml", _SlangFile, lineage)
    return [
        Slang(
            e.says,
            e.game,
            e.called,
            guide.citation(e.rule, "slang", index),
            guide.prose(e.note, "slang", index),
        )
        for index, e in enumerate(guide.file.slang)
    ]
