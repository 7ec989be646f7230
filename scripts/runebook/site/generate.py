"""Puts the whole site together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from runebook.errors import Fault, FaultyContent
from runebook.guides.glossary import read_glossary
from runebook.guides.precedence import read_conflicts
from runebook.guides.questions import read_topics
from runebook.lessons.sources import read_sources
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.lineage import Table
from runebook.rulebooks.numbers import Book
from runebook.site.articles import IMPORTED, article_pages, branch_of, children_of
from runebook.site.assets import files_beside_pages, web_assets
from runebook.site.change_pages import changes_branch
from runebook.site.context import Context
from runebook.site.coverage import measure_coverage, plain_word_reviews
from runebook.site.guide_pages import glossary_page, penalties_page, questions_branch, search_page
from runebook.site.lasting_links import api_files, go_pages, renumber_page
from runebook.site.memory import Memory
from runebook.site.output import Asset, Branch, Page, Site
from runebook.site.rule_pages import book_branches, whole_books
from runebook.site.search_index import SearchData, search_data, search_files
from runebook.site.writer import Writer


@dataclass(frozen=True)
class _Reference:
    """Everything that is made from the rules, and from lessons only by way of their backlinks."""

    branch: Branch
    pages: list[Page]
    api: list[Asset]
    search: SearchData
    reviews: list[Fault]
    exercises: set[str]


def generate_site(catalog: Catalog, docs: Path, memory: Memory | None = None) -> Site:
    memory, lineage = memory or Memory(), catalog.lineage
    guides = memory.recall(
        "guides",
        catalog,
        lambda: (read_glossary(catalog.rules_data, lineage), read_conflicts(catalog.rules_data, lineage)),
    )
    context = Context(catalog, *guides)
    articles = article_pages(read_sources(docs, catalog.library), context, docs)
    if context.faults:
        raise FaultyContent(context.faults)
    reference = memory.recall(
        "reference", (catalog, context.lessons, context.boards), lambda: _reference(context.for_rule_pages())
    )
    home = [page for page in articles if not page.folder]
    learn, *others = (branch_of(page, articles) for page in children_of("", articles))
    beside = (*files_beside_pages(docs), *files_beside_pages(catalog.library.lessons, IMPORTED))
    return Site(
        pages=[*articles, *reference.pages],
        assets=[*web_assets(catalog), *reference.api, *search_files(reference.search, articles), *beside],
        navigation=[*home, learn, reference.branch, *others],
        reviews=[*reference.reviews, *context.reviews],
        notices=context.notices,
        coverage=measure_coverage(catalog),
        exercise_count=len(context.exercises | reference.exercises),
        official_texts=[
            f"{t.book.full_name} {t.edition.name}" for t in lineage if catalog.library.text(t.book, t.edition)
        ],
        editions=" · ".join(_dated(lineage.current(book)) for book in Book),
    )


def _reference(context: Context) -> _Reference:
    catalog = context.catalog
    topics = read_topics(catalog.rules_data, catalog.lineage)
    branch = _rules_branch(context, questions_branch(topics, context))
    embed = Page("embed/", "Runebook", "", template="embed.html")
    pages = [*_pages_in([branch]), *whole_books(context), *go_pages(context), search_page(context), embed]
    if context.faults:
        raise FaultyContent(context.faults)
    search = search_data(context, topics)
    reviews = [*plain_word_reviews(catalog), *context.reviews]
    return _Reference(branch, pages, list(api_files(catalog)), search, reviews, context.exercises)


def _dated(table: Table) -> str:
    name, date = table.edition.name, str(table.edition.date)
    return f"{table.book.full_name} {date if name == date else f'{name} of {date}'}"


def _rules_branch(context: Context, questions: Branch) -> Branch:
    books, changes = book_branches(context), changes_branch(context)
    parts: list[Branch | Page] = [
        *books,
        questions,
        glossary_page(context),
        penalties_page(context),
        changes,
        renumber_page(context),
    ]
    listed = [(part.index if isinstance(part, Branch) else part, ()) for part in parts]
    body = Writer(context, "rules/").render("rules_index.html", groups=listed)
    description = "Find any Riftbound rule by number or by subject."
    return Branch("Rules", Page("rules/", "Look up a rule", body, description=description), parts)


def _pages_in(nodes: Iterable[Branch | Page | None]) -> Iterator[Page]:
    for node in nodes:
        if isinstance(node, Branch):
            yield from _pages_in([node.index, *node.children])
        elif node:
            yield node
