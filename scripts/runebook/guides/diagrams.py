"""The game's processes, as steps that link to their rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from runebook.datafiles import Record
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Citation


class _Step(Record):
    name: str
    rule: str
    text: str


class _Diagram(Record):
    title: str
    at: str
    shape: Literal["steps", "grid"]
    steps: tuple[_Step, ...]
    then: str = ""


class _DiagramsFile(CitingFile):
    diagrams: tuple[_Diagram, ...]


@dataclass(frozen=True)
class Stage:
    name: str
    rule: Citation
    text: str


@dataclass(frozen=True)
class Diagram:
    title: str
    at: Citation
    shape: str
    stages: tuple[Stage, ...]
    then: str


def read_diagrams(rules_data: Path, lineage: Lineage) -> list[Diagram]:
    guide = read_guide(rules_data / "diagrams.yaml", _DiagramsFile, lineage)
    return [
        Diagram(
            diagram.title,
            guide.citation(diagram.at, "diagrams", index, "at"),
            diagram.shape,
            tuple(
                Stage(step.name, guide.citation(step.rule, "diagrams", index, "steps", position), step.text)
                for position, step in enumerate(diagram.steps)
            ),
            diagram.then,
        )
        for index, diagram in enumerate(guide.file.diagrams)
    ]
