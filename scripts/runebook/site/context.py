"""What every page of one build shares."""

from collections import defaultdict
from dataclasses import dataclass, field

from runebook.errors import Fault
from runebook.guides.glossary import Glossary
from runebook.guides.precedence import Conflict
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.numbers import RuleId


@dataclass(frozen=True)
class Backlink:
    title: str
    address: str


@dataclass(frozen=True)
class Context:
    """Lessons are written first and leave their backlinks here for the rule pages."""

    catalog: Catalog
    glossary: Glossary
    conflicts: dict[RuleId, list[Conflict]]
    faults: list[Fault] = field(default_factory=list)
    reviews: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)
    lessons: dict[RuleId, list[Backlink]] = field(default_factory=lambda: defaultdict(list))
    boards: dict[RuleId, list[Backlink]] = field(default_factory=lambda: defaultdict(list))
    exercises: set[str] = field(default_factory=set)
