"""Whether every current rule has plain words that still fit it."""

from collections.abc import Iterator
from dataclasses import dataclass

from runebook.errors import Fault, Place
from runebook.rulebooks.catalog import Catalog, Rule
from runebook.rulebooks.wording import fingerprint


@dataclass(frozen=True)
class Coverage:
    total: int
    covered: int
    stale: int


def measure_coverage(catalog: Catalog) -> Coverage:
    rules = catalog.rules.values()
    stale = sum(rule.explanation.is_stale for rule in rules if rule.explanation)
    return Coverage(len(rules), sum(map(is_covered, rules)), stale)


def is_covered(rule: Rule) -> bool:
    return rule.line.is_heading or rule.explanation is not None


def plain_word_reviews(catalog: Catalog) -> Iterator[Fault]:
    for rule in catalog.rules.values():
        citation, explanation = catalog.cite(rule.id), rule.explanation
        official = catalog.lineage.entry(citation).fingerprint
        if not is_covered(rule):
            file = catalog.rules_data / "plain" / rule.id.book / f"{rule.section.name}.yaml"
            yield Fault(Place(file), f"{citation} has no plain words (its fingerprint is {official})")
        elif explanation and explanation.is_stale:
            cause = (
                f"needs review: {citation} was reworded; once the entry fits, set `explains` to {official}"
            )
            yield Fault(explanation.plain.place, cause)
        elif explanation and fingerprint(explanation.plain.text) == official:
            yield Fault(explanation.plain.place, f"repeats the wording of {citation} and does not explain it")
