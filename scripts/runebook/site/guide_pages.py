"""The glossary and the penalty finder."""

from collections import Counter
from itertools import groupby

from runebook.guides.glossary import Term
from runebook.guides.penalties import read_infractions
from runebook.rulebooks.numbers import Book
from runebook.site.context import Backlink, Context
from runebook.site.output import Heading, Page
from runebook.site.writer import Writer


def glossary_page(context: Context) -> Page:
    terms = list(context.glossary.terms.values())
    letters = [(letter, list(held)) for letter, held in groupby(terms, _initial)]
    body = Writer(context, "glossary/", Book.CORE).render(
        "glossary.html",
        letters=letters,
        groups=sorted({term.group for term in terms}),
        lesson_for=lambda term: _lesson_for(term, context),
    )
    headings = [Heading(2, f"letter-{letter.lower()}", letter) for letter, _ in letters]
    return Page(
        "glossary/", "Glossary", body, headings, "Every Riftbound term, with the rule that defines it."
    )


def _initial(term: Term) -> str:
    return term.name[0].upper() if term.name[0].isalpha() else "0-9"


def _lesson_for(term: Term, context: Context) -> Backlink | None:
    """The lesson that cites the defining rule and its sub-rules most."""
    if not (defining := context.catalog.today(term.rule)):
        return None
    below = (
        r
        for r in context.catalog.rules_of(defining.section)
        if f"{r.id.number}.".startswith(f"{defining.id.number}.")
    )
    lessons = Counter(lesson for rule in below for lesson in context.lessons.get(rule.id, ()))
    return next((lesson for lesson, _ in lessons.most_common()), None)


def penalties_page(context: Context) -> Page:
    infractions = read_infractions(context.catalog.rules_data, context.catalog.lineage)
    body = Writer(context, "penalties/", Book.TOURNAMENT).render("penalties.html", infractions=infractions)
    return Page(
        "penalties/", "Penalty finder", body, description="From what happened to the penalty and the remedy."
    )
