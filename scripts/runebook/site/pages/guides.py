"""The glossary, the penalty finder, the questions and the search page."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from runebook.guides.glossary import Term
from runebook.guides.penalties import read_infractions
from runebook.guides.questions import Topic
from runebook.guides.slang import read_slang
from runebook.rulebooks.numbers import Book
from runebook.site.context import Backlink, Context
from runebook.site.following import edition_note, under_title
from runebook.site.memory import Memory
from runebook.site.output import Branch, Heading, Page
from runebook.site.writer import Writer


def glossary_page(context: Context, memory: Memory) -> Page:
    lessons = {term.name: _lesson_for(term, context) for term in context.glossary.terms.values()}
    return memory.recall(
        "glossary/",
        (context.catalog, lessons),
        lambda: context.unless_faulty(_glossary_page(context, lessons)),
    )


def _glossary_page(context: Context, lessons: dict[str, Backlink | None]) -> Page:
    terms = list(context.glossary.terms.values())
    letters = [(letter, list(held)) for letter, held in groupby(terms, _initial)]
    slang = read_slang(context.catalog.rules_data, context.catalog.lineage)
    body = Writer(context, "glossary/", Book.CORE).render_guide(
        "glossary.html",
        letters=letters,
        slang=slang,
        says={term.name: [said for s in slang if s.means(term) for said in s.says] for term in terms},
        groups=sorted({term.group for term in terms}),
        lessons=lessons,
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
    body = Writer(context, "penalties/", Book.TOURNAMENT).render_guide(
        "penalties.html", infractions=infractions
    )
    return Page(
        "penalties/", "Penalty finder", body, description="From what happened to the penalty and the remedy."
    )


def questions_branch(topics: Sequence[Topic], context: Context) -> Branch:
    pages = [
        Page(
            topic.address,
            topic.title,
            Writer(context, topic.address, Book.CORE).render_guide("questions.html", topic=topic),
            description=f"{len(topic.questions)} questions",
            summary=f"{len(topic.questions)} questions about Riftbound, each with a short answer and its rules.",
        )
        for topic in topics
    ]
    body = Writer(context, "questions/").render("questions_index.html", groups=[(page, []) for page in pages])
    return Branch(
        "Questions", Page("questions/", "Questions", body, description="Short answers, by topic."), pages
    )


def search_page(context: Context) -> Page:
    cited = (term.rule for term in context.glossary.terms.values())
    note = edition_note(cited, context.catalog.lineage, "Our answers follow")
    body = under_title(note, Writer(context, "search/").render("search.html"))
    return Page(
        "search/",
        "Search",
        body,
        description="Ask about any Riftbound rule or card in your own words.",
        is_wide=True,
    )
