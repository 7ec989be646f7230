"""The Rules half of the site. A lesson reaches it only through backlinks, so most of it outlasts an edit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from runebook.errors import Fault
from runebook.guides.questions import Topic, read_topics
from runebook.guides.rulings import ruling_reviews
from runebook.rulebooks.contents import Section
from runebook.site.assets.search_index import SearchData, search_data
from runebook.site.context import Context
from runebook.site.coverage import plain_word_reviews
from runebook.site.memory import Memory
from runebook.site.output import Asset, Branch, Page
from runebook.site.pages.changes import changes_branch, changes_by_date
from runebook.site.pages.former_pages import former_pages
from runebook.site.pages.guides import glossary_page, penalties_page, questions_branch, search_page
from runebook.site.pages.lasting_links import api_files, go_pages, holders_file, renumber_page
from runebook.site.pages.received import received_pages
from runebook.site.pages.rules import Extras, book_branches, read_extras, section_page, whole_books
from runebook.site.pages.rulings import rulings_branch
from runebook.site.writer import Writer


@dataclass(frozen=True)
class FromRules:
    """What no lesson has a part in."""

    context: Context
    extras: Extras
    questions: Branch
    topics: list[Topic]
    rulings: Branch
    tools: list[Branch | Page]
    unlisted: list[Page]
    api: list[Asset]
    search: SearchData
    reviews: list[Fault]


def from_rules(context: Context) -> FromRules:
    catalog = context.catalog
    topics = read_topics(catalog.rules_data, catalog.lineage)
    embed = Page("embed/", "Runebook", "", template="embed.html")
    return context.unless_faulty(
        FromRules(
            context,
            read_extras(context),
            questions_branch(topics, context),
            topics,
            rulings_branch(context),
            [penalties_page(context), changes_branch(context), renumber_page(context)],
            [
                *whole_books(context),
                *go_pages(context),
                *former_pages(context),
                *changes_by_date(context),
                search_page(context),
                *received_pages(context),
                embed,
            ],
            [*api_files(catalog), holders_file(catalog.lineage)],
            search_data(context, topics),
            [
                *plain_word_reviews(catalog),
                *ruling_reviews(context.rulings, catalog.lineage),
                *context.reviews,
            ],
        )
    )


def rules_branch(made: FromRules, context: Context, memory: Memory) -> Branch:
    """Takes the context that holds every backlink."""

    def page_of(section: Section) -> Page:
        rules = [rule.id for rule in context.catalog.rules_of(section)]
        backlinks = [(context.lessons.get(rule), context.boards.get(rule)) for rule in rules]
        return memory.recall(
            section.address,
            (context.catalog, backlinks),
            lambda: context.unless_faulty(section_page(section, made.extras, context)),
        )

    glossary = glossary_page(context, memory)
    parts: list[Branch | Page] = [
        *book_branches(context, page_of),
        made.questions,
        made.rulings,
        glossary,
        *made.tools,
    ]
    listed = [(part.index if isinstance(part, Branch) else part, ()) for part in parts]
    body = Writer(context, "rules/").render("rules_index.html", groups=listed)
    description = "Find any Riftbound rule by number or by subject."
    return Branch("Rules", Page("rules/", "Look up a rule", body, description=description), parts)


def pages_in(nodes: Iterable[Branch | Page | None]) -> Iterator[Page]:
    for node in nodes:
        if isinstance(node, Branch):
            yield from pages_in([node.index, *node.children])
        elif node:
            yield node
