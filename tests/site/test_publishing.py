"""What is in a published site, and what must not be."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from runebook.cards.printings import read_shelf
from runebook.cards.text import REMINDER
from runebook.paths import PROJECT
from runebook.rulebooks.numbers import Book
from runebook.site.assets.files import version_of
from runebook.site.assets.runtime import node_modules
from runebook.site.publishing import holds_official_text

LESSON = '# Owls\n\n## {}\n\n![An owl](pictures/barn%20owl.png) <a href="../sheet.pdf">A sheet</a>\n'
LINKED, STRAY = (
    ["pictures/barn owl.png", "sheet.pdf"],
    ["notes.docx", "core-rules.pdf", "pictures/private.png"],
)


def letters(text):
    return re.sub(r"[^a-z]", "", text.lower())


def page_at(build, folder):
    return BeautifulSoup((build / folder / "index.html").read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def rebuilt(served, full_library, tmp_path_factory):
    """A site with official text and an owner's file in it, after a plain `mkdocs build` from a full library."""
    home = tmp_path_factory.mktemp("rebuilt")
    out = shutil.copytree(served.folder("official"), home / "site")
    (out / "CNAME").write_text("rules.example")
    # As if that build had held the lesson, before its heading was renamed.
    listing = out / ".runebook-files.json"
    published = '"anchors": {"learn/imported/index/": {"owls": [], "food": []},'
    listing.write_text(listing.read_text().replace('"anchors": {', published))
    lessons = shutil.copytree(full_library.folder, home / "library") / "lessons"
    (lessons / "pictures").mkdir(parents=True)
    (lessons / "index.md").write_text(LESSON.format("Diet"))
    for name in (*LINKED, *STRAY):
        (lessons / name).write_bytes(b"\0")
    settings = {"RUNEBOOK_LIBRARY": str(home / "library"), "RUNEBOOK_NOTICE": "Their <b>own</b> notice."}
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", out]
    subprocess.run(command, cwd=PROJECT, env=os.environ | settings, check=True)
    return out


def test_only_an_official_build_holds_riots_wording(rebuilt, served, full_library, lineage):
    texts = [full_library.text(table.book, table.edition) for table in map(lineage.current, Book)]
    longest = [max((rule.blocks[0].text for rule in text.values() if rule.blocks), key=len) for text in texts]

    def quotes(build):
        files = [*build.glob("rules/*/all/index.html"), *build.rglob("*.json")]
        published = letters("".join(path.read_text(encoding="utf-8") for path in files))
        return [letters(sentence)[:50] in published for sentence in longest]

    assert (quotes(served.folder("official")), quotes(rebuilt)) == ([True, True], [False, False])
    assert any(map(holds_official_text, served.folder("official").rglob("*")))
    assert not any(map(holds_official_text, rebuilt.rglob("*")))


def test_only_an_official_build_holds_card_text(rebuilt, served, full_library):
    shelf = read_shelf(full_library)
    texts = [
        *(p.text for p in shelf.printings),
        *(text for c in shelf.corrections for text in (c.old, c.new)),
    ]
    # Runs of words between symbols, which are the same in a page as in JSON.
    phrases = {
        phrase for text in texts for phrase in re.findall(r"[A-Z][a-z ,]{50,}", REMINDER.sub("", text))
    }

    def quoted(build):
        files = [*build.glob("cards/*/index.html"), *build.glob("*/index.html"), *build.rglob("*.json")]
        published = "".join(path.read_text(encoding="utf-8") for path in files)
        return phrases & set(re.findall(r"[A-Z][a-z ,]{50,}", published))

    assert len(quoted(served.folder("official"))) > 0.9 * len(phrases)
    assert quoted(rebuilt) == set()


def test_the_owners_file_outlasts_a_build(rebuilt):
    assert (rebuilt / "CNAME").read_text() == "rules.example"


def test_of_the_librarys_files_only_those_that_a_lesson_links_are_published(rebuilt):
    assert [name for name in (*LINKED, *STRAY) if (rebuilt / "learn/imported" / name).exists()] == LINKED


def test_a_lesson_saved_as_index_keeps_its_own_address(rebuilt):
    titles = [page_at(rebuilt, folder).h1.text for folder in ("learn/imported/index", "learn/imported")]
    assert titles == ["Owls", "Imported lessons"]


def test_a_renamed_heading_keeps_the_anchor_of_the_last_build(rebuilt):
    assert page_at(rebuilt, "learn/imported/index").find(id="food").parent.text == "Diet"


def test_the_footer_names_the_policy_and_shows_the_owners_notice_as_text(rebuilt):
    footer = " ".join(page_at(rebuilt, "rules").select_one(".md-copyright").text.split())
    for said in ("fan project", "Legal Jibber Jabber", "neither endorses", "Their <b>own</b> notice."):
        assert said in footer


def test_each_bundled_part_ships_with_its_licence(served):
    build = served.folder("root")
    table = page_at(build, "manual/publishing").find(id="what-is-bundled").find_next("table")
    texts = {
        row.td.text: " ".join(
            (build / "manual/publishing" / a["href"]).read_text() for a in row("td")[-1]("a")
        )
        for row in table.tbody("tr")
    }
    for part, words in {
        "Pyodide": "Mozilla Public License Version 2.0",
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Material for MkDocs": "Martin Donath",
        "Material Design Icons": "Pictogrammers",
        "The cards' pictures": "Icons made by Lorc",
        "RxJS": "Apache License",
        "SCOWL, the list of English words": "Kevin Atkinson",
    }.items():
        assert words in next(text for name, text in texts.items() if name.startswith(part))


def test_the_standard_library_is_shipped_unchanged(served):
    archive = served.folder("root") / served.scripts("root") / "pyodide/python_stdlib.zip"
    script = Path(__file__).with_name("standard_library.mjs")
    command = ["node", "--liftoff-only", script, node_modules() / "pyodide", archive]
    is_unchanged = json.loads(subprocess.check_output(command))
    assert "dataclasses.py" in is_unchanged
    assert [name for name in is_unchanged if not is_unchanged[name]] == []


def test_scripts_and_styles_change_their_address_with_their_content(served, tmp_path):
    page, scripts = page_at(served.folder("root"), ""), served.scripts("root")
    assert re.fullmatch(r"assets/runebook/[0-9a-f]{10}", scripts)
    assert page.select_one("script[type=module]")["src"] == f"{scripts}/main.js"
    assert page.select_one("link[rel=stylesheet]")["href"] == f"{scripts}/runebook.css"
    (tmp_path / "old.js").write_text("1")
    (tmp_path / "new.js").write_text("2")
    assert version_of([tmp_path / "old.js"]) != version_of([tmp_path / "new.js"])


def test_the_files_suit_safari(served):
    build, scripts = served.folder("root"), served.folder("root") / served.scripts("root")
    styles = (scripts / "runebook.css").read_text(encoding="utf-8")
    assert styles.count("-webkit-user-select:") * 2 == styles.count("user-select:") > 0
    # Without this guard, Pyodide crashes a tab on iOS 18.
    assert "iPad|iPhone" in (scripts / "pyodide/pyodide.mjs").read_text(encoding="utf-8")
    icon = build / page_at(build, "").select_one("link[rel=apple-touch-icon]")["href"]
    assert icon.read_bytes().startswith(b"\x89PNG")
