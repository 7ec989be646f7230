"""What the search worker reads. It is sent as text and indexed in the browser, which is the smaller download."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import lxml.html

from runebook.errors import Fault
from runebook.guides.penalties import read_infractions
from runebook.guides.questions import Topic
from runebook.guides.slang import read_slang
from runebook.guides.vocabulary import read_vocabulary
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.numbers import Book, Citation
from runebook.site.assets.english import english_words
from runebook.site.assets.files import FOLDER
from runebook.site.assets.number_index import number_index
from runebook.site.assets.search_cards import card_data
from runebook.site.context import Context
from runebook.site.output import Asset, Page

Entry = dict[str, object]
SearchData = dict[str, Any]
_APPARATUS = ("rune-board", "rune-quiz", "rune-lesson", "rune-step", "rune-ending", "svg", "script", "style")
_STALE = "(Needs review: its rule has changed.)"


def search_files(data: SearchData, articles: Sequence[Page]) -> Iterator[Asset]:
    lessons = [
        entry
        for page in articles
        if page.lesson_id
        for entry in _lesson_parts(page.title, page.address, page.html)
    ]
    for name, content in {**data, "index": {**data["index"], "lessons": lessons}}.items():
        written = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        yield Asset(f"{FOLDER}/search/{name}.json", written.encode())
    yield Asset(f"{FOLDER}/search/english.json", english_words())


def search_data(context: Context, topics: Sequence[Topic]) -> SearchData:
    """The content of each file, by its name."""
    catalog = context.catalog
    # In the order of the index's rules, which spares their numbers.
    rules = [rule for section in catalog.sections for rule in catalog.rules_of(section)]
    texts = [rule.wording.text if rule.wording else "" for rule in rules]
    official = texts if any(texts) else []
    vocabulary = read_vocabulary(catalog.rules_data, context.cards)
    index = {
        "sections": [
            {
                "book": section.book,
                "title": section.title,
                "address": section.address,
                "rules": [
                    (
                        rule.id.number,
                        rule.line.title,
                        "" if rule.line.is_heading else catalog.plain_text(rule) or "",
                    )
                    for rule in catalog.rules_of(section)
                ],
            }
            for section in catalog.sections
        ],
        "entries": _in_columns(
            [*_questions(topics, context), *_rulings(context), *_terms(context), *_infractions(catalog)]
        ),
        "slang": [
            {
                "says": slang.says,
                "game": slang.game,
                "called": slang.called,
                "note": catalog.spelled_out(slang.note, Book.CORE),
                "rules": _today([slang.rule], catalog),
            }
            for slang in read_slang(catalog.rules_data, catalog.lineage)
        ],
        "vocabulary": vocabulary.model_dump(include={"hints", "filler", "elsewhere"}),
        **card_data(context, vocabulary),
        "hasOfficial": bool(official),
    }
    return {"index": index, "official": official, "renumbered": number_index(catalog.lineage)}


def _in_columns(entries: Sequence[Entry]) -> dict[str, list[object]]:
    """Like beside like compresses better."""
    fields = dict.fromkeys(field for entry in entries for field in entry)
    return {field: [entry.get(field) for entry in entries] for field in fields}


def _today(citations: Iterable[Citation], catalog: Catalog) -> list[str]:
    return [str(rule.id) for rule in map(catalog.today, citations) if rule]


def _entry(
    kind: str, title: str, phrases: Iterable[str], text: str, rules: list[str], address: str = ""
) -> Entry:
    return {
        "kind": kind,
        "title": title,
        "phrases": list(phrases),
        "text": text,
        "rules": rules,
        "address": address,
    }


def _questions(topics: Sequence[Topic], context: Context) -> Iterator[Entry]:
    catalog = context.catalog
    for page, question in ((topic.address, question) for topic in topics for question in topic.questions):
        answer = catalog.spelled_out(question.answer, Book.CORE)
        for citation in (cited for cited in question.rules if catalog.lineage.follow(cited).needs_review):
            context.reviews.append(
                Fault(question.answer.place, f"needs review: {citation} changed in a later edition")
            )
            answer = f"{_STALE} {catalog.spelled_out(question.answer, Book.CORE)}"
        # The browser works out the anchor from the question's words.
        rules, address = _today(question.rules, catalog), f"{page}#"
        entry = _entry("question", question.ask, question.also, answer, rules, address)
        wordings = {"same": question.same, "told": question.told}
        yield entry | {name: written for name, written in wordings.items() if written}


def _rulings(context: Context) -> Iterator[Entry]:
    catalog = context.catalog
    for ruling in context.rulings:
        answer = catalog.spelled_out(ruling.answer, Book.CORE)
        if any(catalog.lineage.follow(cited).needs_review for cited in ruling.citations):
            answer = f"{_STALE} {answer}"
        rules = _today(ruling.rules, catalog)
        yield _entry("ruling", ruling.ask, ruling.also, answer, rules, ruling.address) | {
            "cards": ruling.cards
        }


def _terms(context: Context) -> Iterator[Entry]:
    for term in context.glossary.terms.values():
        means = context.catalog.spelled_out(term.means, term.rule.book)
        yield _entry(
            "term",
            term.name,
            filter(None, (*term.forms, term.symbol)),
            means,
            _today([term.rule], context.catalog),
        )


def _infractions(catalog: Catalog) -> Iterator[Entry]:
    for infraction in read_infractions(catalog.rules_data, catalog.lineage):
        text = f"Penalty: {infraction.penalty}. {catalog.spelled_out(infraction.what, Book.TOURNAMENT)}"
        rules, address = _today([infraction.rule], catalog), f"penalties/#{infraction.anchor}"
        yield _entry("penalty", infraction.name, infraction.heard_as, text, rules, address)


@lru_cache(maxsize=256)
def _lesson_parts(title: str, address: str, body: str) -> list[Entry]:
    html = lxml.html.fragment_fromstring(body, create_parent=True)
    for element in [*html.iter(*_APPARATUS), *html.find_class("notes"), *html.find_class("note-mark")]:
        element.drop_tree()
    parts: dict[tuple[str, str], list[str]] = {}
    # A link to a heading opens the whole lesson, and not just its first step.
    heading = html.find(".//h1[@id]")
    part = (title, address if heading is None else f"{address}#{heading.get('id')}")
    for block in html.iterchildren("*"):
        if block.tag == "h2":
            part = (f"{title}: {block.text_content()}", f"{address}#{block.get('id')}")
        elif block.tag != "h1":
            parts.setdefault(part, []).extend(block.text_content().split())
    return [
        _entry("lesson", name, (), " ".join(words), [], place)
        for (name, place), words in parts.items()
        if words
    ]
