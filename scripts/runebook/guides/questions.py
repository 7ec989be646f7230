"""Questions in a player's own words, with short answers and the rules behind them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from runebook.datafiles import Record
from runebook.errors import BadInput, Place
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.contents import slug
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Citation
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    ask: str
    also: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    told: tuple[str, ...] = ()
    answer: str
    rules: Annotated[tuple[str, ...], Field(min_length=1)]


class _TopicFile(CitingFile):
    topic: str
    questions: tuple[_Entry, ...]


@dataclass(frozen=True)
class Question:
    ask: str
    also: tuple[str, ...]
    same: tuple[str, ...]  # wordings of this very question, which unlike `also` take the same Yes or No
    told: tuple[str, ...]  # situations that raise it, as a player would tell them
    answer: Prose
    rules: tuple[Citation, ...]  # the main one first

    @property
    def anchor(self) -> str:
        return slug(self.ask)


@dataclass(frozen=True)
class Topic:
    title: str
    address: str
    questions: tuple[Question, ...]


def read_topics(rules_data: Path, lineage: Lineage) -> list[Topic]:
    topics = []
    asked: dict[str, Place] = {}
    for path in sorted((rules_data / "questions").glob("*.yaml")):
        guide, questions = read_guide(path, _TopicFile, lineage), []
        for index, entry in enumerate(guide.file.questions):
            rules = tuple(guide.citation(written, "questions", index, "rules") for written in entry.rules)
            answer = guide.prose(entry.answer, "questions", index)
            question = Question(entry.ask, entry.also, entry.same, entry.told, answer, rules)
            if question.anchor in asked:
                raise BadInput(
                    f"this question is already asked at {asked[question.anchor]}", question.answer.place
                )
            asked[question.anchor] = question.answer.place
            questions.append(question)
        topics.append(Topic(guide.file.topic, f"questions/{path.stem}/", tuple(questions)))
    return topics
