"""The game's terms, and the spellings that are safe to link wherever they occur."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from runebook.datafiles import Record
from runebook.errors import BadInput
from runebook.guides.guide import read_guide
from runebook.rulebooks.citations import CitingFile
from runebook.rulebooks.contents import slug
from runebook.rulebooks.lineage import Lineage
from runebook.rulebooks.numbers import Book, Citation
from runebook.rulebooks.prose import Prose


class _Entry(Record):
    means: str
    rule: str
    related: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    symbol: str = ""


class _GlossaryFile(CitingFile):
    title: str
    terms: dict[str, _Entry]


@dataclass(frozen=True)
class Term:
    name: str
    group: str
    means: Prose
    rule: Citation
    related: tuple[str, ...]
    forms: tuple[str, ...]
    symbol: str

    @property
    def anchor(self) -> str:
        return slug(self.name)


@dataclass(frozen=True)
class Glossary:
    terms: Mapping[str, Term]

    def uses(self, text: str, book: Book | None) -> Iterator[tuple[re.Match[str], Term]]:
        """Tournament terms such as "match" mean something else in a text about play."""
        for found in self._pattern.finditer(text):
            term = self._by_form[found[0]]
            if term.rule.book in (Book.CORE, book):
                yield found, term

    @cached_property
    def _by_form(self) -> dict[str, Term]:
        return {form: term for term in self.terms.values() for form in term.forms}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        forms = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?<![\w\[-])(?:{forms})(?![\w\]-])")


def read_glossary(rules_data: Path, lineage: Lineage) -> Glossary:
    terms: dict[str, Term] = {}
    claimed: dict[tuple[str, str], str] = {}
    for path in sorted((rules_data / "glossary").glob("*.yaml")):
        guide = read_guide(path, _GlossaryFile, lineage)
        for name, entry in guide.file.terms.items():
            means, rule = (
                guide.prose(entry.means, "terms", name),
                guide.citation(entry.rule, "terms", name, "rule"),
            )
            for claim in (("name", slug(name)), *(("form", form) for form in entry.forms)):
                if claim in claimed:
                    raise BadInput(
                        f"the {claim[0]} “{claim[1]}” already belongs to {claimed[claim]}", means.place
                    )
                claimed[claim] = name
            terms[name] = Term(name, guide.file.title, means, rule, entry.related, entry.forms, entry.symbol)
    for term in terms.values():
        if unknown := next((name for name in term.related if name not in terms), None):
            raise BadInput(f"the related term “{unknown}” is not in the glossary", term.means.place)
    return Glossary(dict(sorted(terms.items(), key=lambda item: item[0].lower())))
