"""Where the Tournament Rules override the Core Rules. Both rules say so."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from runebook.datafiles import Record
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Citation, RuleId
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    tournament: tuple[str, ...]
    core: tuple[str, ...]
    change: str


class _PrecedenceFile(CitingFile):
    overrides: tuple[_Entry, ...]


@dataclass(frozen=True)
class Conflict:
    change: Prose
    with_rules: tuple[Citation, ...]


def read_conflicts(rules_data: Path, lineage: Lineage) -> dict[RuleId, list[Conflict]]:
    guide = read_guide(rules_data / "precedence.yaml", _PrecedenceFile, lineage)
    conflicts = defaultdict(list)
    for index, entry in enumerate(guide.file.overrides):
        change = guide.prose(entry.change, "overrides", index, "change")
        tournament, core = (
            tuple(guide.citation(written, "overrides", index) for written in side)
            for side in (entry.tournament, entry.core)
        )
        for these, those in ((tournament, core), (core, tournament)):
            for now in filter(None, (lineage.follow(citation).now for citation in these)):
                conflicts[now].append(Conflict(change, those))
    return dict(conflicts)
