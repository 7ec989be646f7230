"""Puts the whole site together."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from runebook.errors import FaultyContent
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
from runebook.site.output import Branch, Page, Site
from runebook.site.rule_pages import book_branches, whole_books
from runebook.site.search_index import search_files
from runebook.site.writer import Writer


def generate_site(catalog: Catalog, docs: Path) -> Site:
    rules_data, lineage = catalog.rules_data, catalog.lineage
    context = Context(catalog, read_glossary(rules_data, lineage), read_conflicts(rules_data, lineage))
    articles = article_pages(read_sources(docs, catalog.library), context, docs)
    topics = read_topics(rules_data, lineage)
    rules = _rules_branch(context, questions_branch(topics, context))
    home = [page for page in articles if not page.folder]
    learn, *others = (branch_of(page, articles) for page in children_of("", articles))
    pages = [
        *articles,
        *_pages_in([rules]),
        *whole_books(context),
        *go_pages(context),
        search_page(context),
        Page("embed/", "Runebook", "", template="embed.html"),
    ]
    search = list(search_files(context, topics, articles))
    if context.faults:
        raise FaultyContent(context.faults)
    assets = [*web_assets(catalog), *api_files(catalog), *search, *files_beside_pages(docs)]
    assets += files_beside_pages(catalog.library.lessons, IMPORTED)
    return Site(
        pages=pages,
        assets=assets,
        navigation=[*home, learn, rules, *others],
        reviews=[*plain_word_reviews(catalog), *context.reviews],
        notices=context.notices,
        coverage=measure_coverage(catalog),
        editions=" · ".join(_dated(lineage.current(book)) for book in Book),
        exercise_count=len(context.exercises),
        official_texts=[
            f"{t.book.full_name} {t.edition.name}" for t in lineage if catalog.library.text(t.book, t.edition)
        ],
    )


def _dated(table: Table) -> str:
    name, date = table.edition.name, str(table.edition.date)
    return f"{table.book.full_name} {date if name == date else f'{name} of {date}'}"


def _rules_branch(context: Context, questions: Branch) -> Branch:
    books, changes = book_branches(context), changes_branch(context)
    guides = [glossary_page(context), penalties_page(context), renumber_page(context)]
    listed = [*_pages_in(Branch("", branch.index, []) for branch in (*books, questions, changes)), *guides]
    body = Writer(context, "rules/").render("rules_index.html", groups=[(page, []) for page in listed])
    index = Page(
        "rules/", "Look up a rule", body, description="Find any Riftbound rule by number or by subject."
    )
    return Branch("Rules", index, [*books, questions, *guides[:2], changes, *guides[2:]])


def _pages_in(nodes: Iterable[Branch | Page | None]) -> Iterator[Page]:
    for node in nodes:
        if isinstance(node, Branch):
            yield from _pages_in([node.index, *node.children])
        elif node:
            yield node
