"""Turns saved lessons into Markdown in the library: all of them, or none if one is refused."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from runebook.errors import BadInput, Fault
from runebook.files import read_text, write_whole
from runebook.lessons.dating import edition_cited
from runebook.lessons.saved_page import SLOT, Kind, Passage, SavedPage, read_saved_page
from runebook.rulebooks.library import Library
from runebook.rulebooks.lineage import Lineage, Table
from runebook.rulebooks.numbers import Book
from runebook.web_pages import is_web_page, web_page_text

MAX_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class ImportedLesson:
    source: Path
    target: Path
    markdown: str
    editions: Mapping[Book, str]
    citation_count: int
    doubts: tuple[Fault, ...]


def import_lessons(
    files: Sequence[Path],
    lineage: Lineage,
    library: Library,
    chosen: Sequence[Table] = (),
    *,
    replace: bool = False,
) -> list[ImportedLesson]:
    lessons = [_convert(path, lineage, library, {table.book: table for table in chosen}) for path in files]
    planned: dict[Path, ImportedLesson] = {}
    for lesson in lessons:
        if (twin := planned.setdefault(lesson.target, lesson)).markdown != lesson.markdown:
            raise BadInput(f"would get the same name as {twin.source}; rename one of them", lesson.source)
        if not replace and lesson.target.exists() and read_text(lesson.target) != lesson.markdown:
            cause = (
                f"{lesson.target} is already there and differs. It was kept; use --replace to overwrite it"
            )
            raise BadInput(cause, lesson.source)
    for target, lesson in planned.items():
        write_whole(target, lesson.markdown.encode())
    return lessons


def _convert(path: Path, lineage: Lineage, library: Library, chosen: Mapping[Book, Table]) -> ImportedLesson:
    text = read_text(path)
    if is_web_page(text, path):
        text = web_page_text(text, mark_lists=True)
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"holds more than the limit of {MAX_CHARACTERS:,} characters", path)
    page = read_saved_page(text, path)
    editions = {}
    for book in Book:
        if cited := [citation for citation in page.citations if citation.book is book]:
            editions[book] = edition_cited(book, cited, lineage, chosen.get(book), path).edition.name
    target = library.lessons / f"{path.stem.lstrip('.') or 'lesson'}.md"
    markdown = _markdown(page, editions, path)
    return ImportedLesson(path, target, markdown, editions, len(page.citations), page.doubts)


def _markdown(page: SavedPage, editions: Mapping[Book, str], path: Path) -> str:
    passages = list(page.passages)
    if passages[0].kind is not Kind.HEADING:
        passages.insert(0, Passage(Kind.HEADING, re.sub(r"[-_]+", " ", path.stem).capitalize()))
    body = "#" + _written(passages[0]).removeprefix("##")
    for before, passage in itertools.pairwise(passages):
        is_same_list = passage.kind is before.kind and passage.kind in (Kind.NUMBERED_ITEM, Kind.BULLET_ITEM)
        body += ("\n" if is_same_list else "\n\n") + _written(passage)
    marks = (f"[{'' if c.quotation is None else '^'}{c.book}/{c.number}]" for c in page.citations)
    # A bracket straight after a citation would turn it into a Markdown link.
    body = re.sub(SLOT, lambda _: next(marks), body.replace(f"{SLOT}(", f"{SLOT}\\("))
    front_matter = yaml.safe_dump({"editions": {str(book): edition for book, edition in editions.items()}})
    return f"---\n{front_matter}---\n\n{body}\n"


def _written(passage: Passage) -> str:
    match passage.kind:
        case Kind.HEADING:
            return "## " + re.sub(r"#$", r"\\#", _as_text(passage.text))
        case Kind.BULLET_ITEM:
            return f"- {_as_text(passage.text)}"
        case Kind.NUMBERED_ITEM:
            count, _, text = passage.text.partition(" ")
            return f"{count[:-1]}. {_as_text(text)}"
        case Kind.PARAGRAPH:
            return _as_text(passage.text)


def _as_text(text: str) -> str:
    """Escapes whatever Markdown would read as markup, and no more, so that the file stays pleasant to edit."""
    text = re.sub(r"[\\`*_\[\]{}]", r"\\\g<0>", text)
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text).replace("<", "&lt;").replace("~~~", "&#126;~~")
    return re.sub(r"^(\d+)\.(?= )", r"\1\\.", re.sub(r"^[#>+!-]", r"\\\g<0>", text))
