"""Each tournament infraction with its penalty, remedy and upgrade."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from runebook.datafiles import Record
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.contents import slug
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Citation
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    rule: str
    name: str
    penalty: Literal["No Penalty", "Warning", "Game Loss", "Match Loss", "Disqualification", "Varies"]
    what: str
    heard_as: tuple[str, ...]
    remedy: tuple[str, ...]
    upgrade: tuple[str, ...]


class _PenaltiesFile(CitingFile):
    infractions: tuple[_Entry, ...]


@dataclass(frozen=True)
class Infraction:
    rule: Citation
    name: str
    penalty: str
    what: Prose
    heard_as: tuple[str, ...]
    remedy: tuple[Prose, ...]
    upgrade: tuple[Prose, ...]

    @property
    def anchor(self) -> str:
        return slug(self.name)


def read_infractions(rules_data: Path, lineage: Lineage) -> list[Infraction]:
    guide = read_guide(rules_data / "penalties.yaml", _PenaltiesFile, lineage)

    def infraction(index: int, entry: _Entry) -> Infraction:
        def lines(key: str, texts: tuple[str, ...]) -> tuple[Prose, ...]:
            return tuple(guide.prose(text, "infractions", index, key, row) for row, text in enumerate(texts))

        rule, what = (
            guide.citation(entry.rule, "infractions", index),
            guide.prose(entry.what, "infractions", index),
        )
        remedy, upgrade = lines("remedy", entry.remedy), lines("upgrade", entry.upgrade)
        return Infraction(rule, entry.name, entry.penalty, what, entry.heard_as, remedy, upgrade)

    return [infraction(index, entry) for index, entry in enumerate(guide.file.infractions)]
