"""Puts the whole site together."""

from pathlib import Path

from runebook.cards.updating import load_cards
from runebook.guides.glossary import read_glossary
from runebook.guides.precedence import read_conflicts
from runebook.guides.rulings import read_rulings
from runebook.lessons.sources import read_sources
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.lineage import Table
from runebook.rulebooks.numbers import Book
from runebook.site.anchors import anchors_of, read_anchors, unrecorded_anchors, with_former_anchors
from runebook.site.assets.files import web_assets
from runebook.site.assets.licences import licence_files
from runebook.site.assets.search_index import search_files
from runebook.site.attachments import linked_library_files, project_files
from runebook.site.context import Context
from runebook.site.coverage import measure_coverage
from runebook.site.memory import Memory
from runebook.site.output import Anchors, Page, Site
from runebook.site.pages.articles import article_pages, branch_of
from runebook.site.pages.cards import card_pages
from runebook.site.pages.decks import deck_check
from runebook.site.pages.exam import exam_page
from runebook.site.pages.reference import from_rules, pages_in, rules_branch
from runebook.site.pages.tracks import children_of


def generate_site(
    catalog: Catalog, docs: Path, memory: Memory | None = None, published: Anchors | None = None
) -> Site:
    """`published` holds the anchors of the build that this one replaces."""
    memory, lineage = memory or Memory(), catalog.lineage
    context = memory.recall("guides", catalog, lambda: read_context(catalog)).blank()
    exam = memory.recall("exam", catalog, lambda: exam_page(context.blank()))
    sources = read_sources(docs, catalog.library)
    articles = context.unless_faulty(article_pages(sources, context, docs, memory, [exam.page]))
    records = (read_anchors(catalog.rules_data), published or {})
    articles = [with_former_anchors(page, records) for page in articles]
    anchors = anchors_of(articles)
    reference = memory.recall("reference", catalog, lambda: from_rules(context.blank()))
    for rule, backlinks in reference.context.boards.items():
        context.boards[rule] += backlinks
    rules = rules_branch(reference, context, memory)
    cards = card_pages(context, reference.topics, articles, memory)
    decks = deck_check(context, articles, memory)
    home = [page for page in articles if not page.folder]
    learn, *others = (branch_of(page, articles) for page in children_of("", articles))
    beside = (
        *project_files(docs),
        *linked_library_files(catalog.library.lessons, articles),
        *licence_files(),
    )
    return Site(
        pages=[*articles, *pages_in([rules, cards.branch]), decks.page, *cards.unlisted, *reference.unlisted],
        assets=[
            *web_assets(catalog),
            *reference.api,
            cards.api,
            decks.facts,
            *search_files(reference.search, articles),
            *beside,
        ],
        navigation=[*home, learn, rules, cards.branch, decks.page, *others],
        reviews=[*reference.reviews, *cards.reviews, *decks.reviews, *exam.reviews, *context.reviews],
        notices=[*context.notices, *unrecorded_anchors(catalog.rules_data, anchors)],
        coverage=measure_coverage(catalog),
        exercise_count=len(context.exercises | reference.context.exercises),
        official_texts=[
            *(f"{t.book.full_name} {t.edition.name}" for t in lineage if catalog.official_text(t)),
            *([f"{len(context.cards.texts):,} cards"] if context.cards.texts else []),
        ],
        editions=" · ".join(_dated(lineage.current(book)) for book in Book),
        anchors=anchors,
    )


def imported_pages(catalog: Catalog, docs: Path) -> list[Page]:
    """The library's lessons alone, which takes a moment where the whole site takes seconds."""
    sources = [source for source in read_sources(docs, catalog.library) if source.is_imported]
    context = read_context(catalog)
    return context.unless_faulty(article_pages(sources, context, docs, Memory()))[: len(sources)]


def read_context(catalog: Catalog) -> Context:
    return Context(
        catalog,
        read_glossary(catalog.rules_data, catalog.lineage),
        read_conflicts(catalog.rules_data, catalog.lineage),
        read_rulings(catalog.rules_data, catalog.lineage),
        load_cards(catalog),
    )


def _dated(table: Table) -> str:
    name, date = table.edition.name, str(table.edition.date)
    return f"{table.book.full_name} {date if name == date else f'{name} of {date}'}"
