"""Whatever an import accepts, the site can show: whole, harmless, and with every link leading somewhere."""

import html
import re
import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urljoin

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from runebook.errors import BadInput
from runebook.lessons.documents.converting import Document
from runebook.lessons.documents.web_files import read_web_page
from runebook.lessons.ids import Ids
from runebook.lessons.importing import import_lessons
from runebook.lessons.sources import read_sources
from runebook.paths import DOCS, RULES_DATA
from runebook.rulebooks.catalog import load_catalog
from runebook.rulebooks.library import Library
from runebook.site.attachments import linked_library_files
from runebook.site.generate import read_context
from runebook.site.memory import Memory
from runebook.site.pages.articles import EXTENSIONS, article_pages
from runebook.site.rehearsal import Rehearsal
from tests.lessons.word_file import PICTURE
from tests.support import page_of, seeded

OURS = DOCS / "learn/first-game/the-turn.md"
HARMFUL = [
    "<script>alert(1)</script>",
    '<img src="https://example.org/a.png" onerror="alert(1)">',
    "[click](javascript:alert(1))",
    "A paragraph {: onclick=alert(1) }",
]
MIXED = """---
editions: {cr: "1.5"}
layout: post
order: first
---
# Mixed

One[^cr/431.1] two[^own] three[^cr/431.3] four[^own] five[^none].
[A term](/glossary/), [a rule](/rules/cr/channel/#431.1), [no rule](/rules/cr/channel/#x), [no page](/posts/a),
[a neighbour](harmful.md#top), [no file](other.md), [below](#pictures).

## Pictures

![A dot](dot.png)

![](no-board.yaml)

[^own]: A note of the writer's.
"""


@pytest.fixture(scope="module")
def imported(tmp_path_factory, lineage, site):
    folder = tmp_path_factory.mktemp("saved")
    library = Library(folder / "library")
    (folder / "harmful.md").write_text(
        "\n\n".join(["# Harm", *HARMFUL, "*A*{: onclick=x}", "![](//e.org/a.png)"])
    )
    (folder / "harm.html").write_text(
        "<p onclick=x><a data-aimed=1 href=' JavaScript:x'>A</a> &lt;script&gt;<iframe src=//e.org>"
    )
    (folder / "mixed.md").write_text(MIXED)
    (folder / "dot.png").write_bytes(PICTURE)
    files = [OURS, folder / "harmful.md", folder / "harm.html", folder / "mixed.md"]
    lessons = import_lessons(files, lineage, library, site=Rehearsal(library))
    context = read_context(load_catalog(RULES_DATA, library, shows_official=True))
    pages = context.unless_faulty(article_pages(read_sources(DOCS, library), context, DOCS, Memory()))
    # The pages of the rules are the same in any site, and take long to make.
    with_them = replace(
        site, pages=[*pages, *site.pages], assets=list(linked_library_files(library.lessons, pages))
    )
    return with_them, {lesson.target.stem: lesson for lesson in lessons}


def test_a_copy_of_our_own_lesson_has_all_of_it_under_new_ids(imported):
    site, lessons = imported
    original, copy = page_of(site, "learn/first-game/the-turn/"), page_of(site, "learn/imported/the-turn/")
    for page in (original, copy):
        page.find("rune-ending").decompose()
    assert sorted(copy.text.split()) == sorted(original.text.split())
    items = [{element["data-item"] for element in page.select("[data-item]")} for page in (original, copy)]
    assert len(items[0]) == len(items[1]) > 2
    assert not items[0] & items[1]
    assert sum("is taken" in remark.cause for remark in lessons["the-turn"].remarks) >= len(items[1])


def test_raw_html_and_script_stay_text(imported):
    site, _ = imported
    assert [p.text for p in page_of(site, "learn/imported/harmful/").select("p")][:4] == HARMFUL
    for name in ("harmful", "harm"):
        page = page_of(site, f"learn/imported/{name}/")
        assert not page.select("script, img, iframe, [onclick], a[href*=script i]")


def test_a_writers_footnotes_are_lettered_beside_the_numbered_rules(imported):
    page = page_of(imported[0], "learn/imported/mixed/")
    assert [mark.text for mark in page.select(".note-mark")] == ["1", "a", "2", "a"]
    assert page.select_one(".footnote ol[type=a] li").text.strip().startswith("A note of the writer's.")


def test_every_link_that_is_kept_leads_somewhere_and_the_others_are_listed(imported):
    site, lessons = imported
    page = page_of(site, "learn/imported/mixed/")
    kept = [
        link
        for link in page.select("p a")
        if not link.has_attr("data-cite") and not link.find_parent("section")
    ]
    for link in kept:
        folder, _, anchor = urljoin("/learn/imported/mixed/", link["href"])[1:].partition("#")
        assert page_of(site, folder).find(id=anchor) if anchor else page_of(site, folder)
    assert {"A term", "a rule", "a neighbour", "below"} <= {link.text for link in kept}
    said = " ".join(remark.cause for remark in lessons["mixed"].remarks)
    assert all(
        name in said for name in ("layout, order", "channel/#x", "/posts/a", "other.md", "no-board.yaml")
    )


def test_a_picture_is_published_as_a_figure(imported):
    site, _ = imported
    figure = page_of(site, "learn/imported/mixed/").figure
    assert figure.figcaption.text == "A dot"
    assert unquote(urljoin("/learn/imported/mixed/", figure.img["src"]))[1:] in {a.path for a in site.assets}


def test_a_question_that_would_fail_the_build_keeps_its_lesson_out(tmp_path, lineage, library):
    shutil.copytree(OURS.parent, tmp_path / "track")
    lesson = tmp_path / "track" / OURS.name
    lesson.write_text(
        OURS.read_text(encoding="utf-8").replace("right: true", "right: false", 1), encoding="utf-8"
    )
    with pytest.raises(BadInput, match=f"{lesson}: the question .* exactly one of them right"):
        import_lessons([lesson], lineage, library, site=Rehearsal(library))
    assert not library.folder.exists()


SCRAPS = [
    "word",
    " ",
    "*",
    "_",
    "`",
    "```",
    "<script>",
    "&amp;",
    "[",
    "](",
    "[E]",
    "{: onclick=x}",
    "# ",
    "> ",
]
SCRAPS += ["- ", "1. ", "!", "|", ": ", "===", "---", "\\", "~~~", "!!! note", "[^1]", "[a]: b", "<!--"]
TEXT = st.lists(st.sampled_from(SCRAPS), min_size=1, max_size=3).map(
    lambda scraps: html.escape("".join(scraps))
)
WRAPPINGS = ["<b>{}</b>", "<i>{}</i>", "<code>{}</code>", '<a href="https://e.org/">{}</a>', "{}<br>", "{}"]
BLOCKS = ["<p>{}</p>", "<h2>{}</h2>", "<pre>{}\n\n.</pre>", "<table><tr><td>{}<td>b</table>"]
HOLDERS = [
    "{}",
    "<ul><li>{}</ul>",
    "<blockquote>{}</blockquote>",
    "<aside>{}</aside>",
    "<dl><dt>a<dd>{}</dl>",
]


def within(frames, content):
    framed = st.builds(str.format, st.sampled_from(frames), content)
    return st.lists(framed, min_size=1, max_size=3).map("".join)


@seeded
@given(within(HOLDERS, within(BLOCKS, within(WRAPPINGS, TEXT))))
def test_any_text_of_a_page_comes_out_as_the_same_text(blocks):
    page, path = f"<h1>Title</h1>{blocks}", Path("a.html")
    document = Document(read_web_page(page, path, Path()), path, "", Ids("a", set()), lambda _: None, bool)
    shown = BeautifulSoup(markdown(document.markdown([]), extensions=EXTENSIONS), "html.parser")
    assert not shown.select("script, [onclick]")
    assert re.sub(r"\s", "", shown.text) == re.sub(r"\s", "", BeautifulSoup(page, "html.parser").text)
