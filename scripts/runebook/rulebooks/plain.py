"""Our plain-words version of the rules, carried to the current edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from runebook.datafiles import Record, read_yaml
from runebook.errors import BadInput
from runebook.rulebooks.citations import CitingFile, read_citation
from runebook.rulebooks.lineage import Lineage, UnknownRule
from runebook.rulebooks.numbers import Book, Number, RuleId
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    explains: str
    plain: str
    example: str = ""


class _SectionFile(CitingFile):
    intro: str
    rules: dict[Number, _Entry]


@dataclass(frozen=True)
class Explanation:
    plain: Prose
    example: Prose
    # The official wording is no longer the one that this was written for.
    is_stale: bool


@dataclass(frozen=True)
class PlainWords:
    explanations: Mapping[RuleId, Explanation]
    intros: Mapping[tuple[Book, str], Prose]


def read_plain_words(rules_data: Path, lineage: Lineage) -> PlainWords:
    explanations: dict[RuleId, Explanation] = {}
    intros = {}
    for book in Book:
        for path in sorted((rules_data / "plain" / book).glob("*.yaml")):
            document = read_yaml(path)
            file = document.read_as(_SectionFile)
            intros[book, path.stem] = Prose(file.intro, file.editions, document.place("intro"))
            for number, entry in file.rules.items():
                place = document.place("rules", number)
                try:
                    now = lineage.follow(read_citation(f"{book}/{number}", file.editions)).now
                except UnknownRule as error:
                    raise BadInput(error.cause, place) from error
                # Where rules were merged, words that still fit the wording come first.
                if now and (now not in explanations or explanations[now].is_stale):
                    explanations[now] = Explanation(
                        Prose(entry.plain, file.editions, place),
                        Prose(entry.example, file.editions, place),
                        is_stale=entry.explains != lineage.current(book).entries[now.number].fingerprint,
                    )
    return PlainWords(explanations, intros)
