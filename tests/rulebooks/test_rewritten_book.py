"""The day of a rewrite. The new book is made of our plain words, and is matched against the official text."""

import json
import shutil

import pytest

from runebook.commands.lookup import table_named
from runebook.paths import DOCS, RULES_DATA
from runebook.rulebooks import succession
from runebook.rulebooks.catalog import load_catalog, load_lineage
from runebook.rulebooks.importing import import_rulebooks
from runebook.rulebooks.library import Library
from runebook.rulebooks.lineage import read_lineage
from runebook.rulebooks.numbers import Book, Citation
from runebook.rulebooks.recording import record
from runebook.site.generate import generate_site
from runebook.site.worklist import worklist
from tests.rulebooks.rewrites import in_plain_words, rewrite
from tests.support import page_of, runebook


@pytest.fixture(scope="module")
def new_book(tmp_path_factory):
    ours = load_catalog(RULES_DATA, Library(tmp_path_factory.mktemp("empty")), shows_official=False)
    return rewrite(ours, in_plain_words, seed=2)


@pytest.fixture(scope="module")
def shelves(new_book, real, lineage, tmp_path_factory):
    path = tmp_path_factory.mktemp("rewrite") / "new.txt"
    path.write_text(new_book.text, encoding="utf-8")
    library = Library(path.parent / "library")
    import_rulebooks([path, real / "rulebooks/core-1.5.txt"], lineage, library)
    return library


@pytest.fixture(scope="module")
def recorded(shelves, tmp_path_factory):
    rules_data = shutil.copytree(RULES_DATA, tmp_path_factory.mktemp("recorded") / "rules_data")
    record(rules_data, shelves, "2.0")
    return rules_data


@pytest.fixture(scope="module")
def catalog(recorded, shelves):
    return load_catalog(recorded, shelves, shows_official=True)


@pytest.fixture(scope="module")
def site(catalog):
    return generate_site(catalog, DOCS)


@pytest.fixture(scope="module")
def jobs(catalog):
    return worklist(catalog, DOCS)


@pytest.fixture(scope="module")
def lost(catalog, jobs):
    """An unmatched rule that has guesses and plain words, and that a lesson cites."""
    cited = (Citation(Book.CORE, *line.split()[0].split("/")[1:]) for line in jobs[0].lines if ".md" in line)
    return next(c for c in cited if catalog.lineage.follow(c).guesses and c in catalog.left_behind)


def test_nine_in_ten_old_numbers_lead_right_and_hardly_any_wrong(new_book, catalog):
    entries = catalog.lineage.table(Book.CORE, "1.5").entries
    score = new_book.score({n: entry.successors[0] for n, entry in entries.items() if entry.successors})
    assert score["right"] >= 0.9
    assert score["wrong"] <= 0.01


def test_the_recorded_lineage_calls_no_rule_removed(recorded):
    entries = read_lineage(recorded).table(Book.CORE, "1.5").entries.values()
    assert {entry.is_unmatched for entry in entries if not entry.successors} == {True}


def test_the_book_is_matched_only_once(recorded, shelves, monkeypatch):
    monkeypatch.delattr(succession, "match_rewrite")
    unrecorded = load_lineage(RULES_DATA, shelves).table(Book.CORE, "1.5")
    assert unrecorded.entries == read_lineage(recorded).table(Book.CORE, "1.5").entries


def test_a_link_to_an_unmatched_rule_shows_it_with_guesses(site, catalog, lost):
    row = page_of(site, "go/cr/1.5/").find(id=lost.number)
    assert "unmatched in 2.0" in row.text
    assert row.select_one(".official").text.strip()
    assert "Plain words for 1.5" in row.text
    assert "only guesses" in row.select_one(".guesses").text
    assert not row.select("[data-today]")


def test_the_api_calls_it_unmatched_and_gives_its_guesses(site, lost):
    rules = json.loads(next(asset.content for asset in site.assets if asset.path == "api/cr/1.5.json"))[
        "rules"
    ]
    (rule,) = (rule for rule in rules if rule["number"] == lost.number)
    assert (rule["now"], rule["unmatched_in"], bool(rule["guesses"])) == (None, "2.0", True)


def test_a_lesson_that_cites_one_shows_it_too(site):
    assert any('class="gist left-behind"' in page.html for page in site.pages if page.lesson_id)


def test_the_command_shows_it_too(shelves, lost):
    shown = runebook("rule", lost.number, "--edition", "1.5", library=shelves.folder).stdout
    for part in ("Unmatched in 2027-01-15", "Official text (1.5)", "Plain words", "only guesses"):
        assert part in shown


@pytest.mark.parametrize(
    "folder",
    ["learn/runes/runes-on-the-board/", "glossary/", "search/", "rulings/combat/", "questions/layers/"],
)
def test_our_own_pages_say_which_edition_they_follow(site, folder):
    assert "Core Rules 1.5. The book has been rewritten" in page_of(site, folder).select_one(".follows").text


def test_a_board_says_which_edition_it_plays_by(site):
    boards = [page.html for page in site.pages if "<rune-board" in page.html]
    assert boards
    assert all("plays by Core Rules 1.5" in html for html in boards)


def test_the_new_book_has_pages_from_its_own_headings(catalog, new_book):
    deathknell = catalog.today(Citation(Book.CORE, "2.0", new_book.truth["808"]))
    assert deathknell.section.title == deathknell.line.title
    assert catalog.sections[0].chapter == "Foundations"


def test_every_address_on_an_old_page_is_still_right_or_is_sent_on(site, catalog):
    for old in catalog.former_sections:
        page = page_of(site, old.address)
        forwarded = json.loads(page.find("rune-former")["data-numbers"])["go/cr/1.5/"]
        for number in set(old.numbers) - set(forwarded):
            assert catalog.address(old.cite(number)) == f"{old.address}#{number}"


def test_the_date_still_names_the_edition(site, catalog):
    assert table_named(catalog.lineage, "2027-01-15").edition.name == "2.0"
    assert {"go/cr/2027-01-15/", "changes/cr/1.5-to-2027-01-15/"} <= {page.folder for page in site.pages}
    assert "api/cr/2027-01-15.json" in {asset.path for asset in site.assets}


def test_the_worklist_starts_with_the_most_cited_unmatched_rule(jobs, catalog):
    counts = [int(line.split("cited ")[1].split()[0]) for line in jobs[0].lines if "not cited" not in line]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > 1
    assert len(jobs[0].lines) == len(catalog.lineage.table(Book.CORE, "1.5").unmatched)


@pytest.mark.parametrize("place", ["glossary/", "questions/", "rulings/", "card_index/", ".md", "the boards"])
def test_the_worklist_counts_every_kind_of_citer(jobs, place):
    assert any(place in line for line in jobs[1].lines)


def test_an_override_settles_an_unmatched_rule(recorded, shelves, tmp_path):
    rules_data = shutil.copytree(recorded, tmp_path / "rules_data")
    found, dropped, *others = read_lineage(rules_data).table(Book.CORE, "1.5").unmatched
    overrides = {found: {"to": ["100"], "why": "Read."}, dropped: {"to": [], "why": "Gone."}}
    (rules_data / "lineage/cr/1.5.overrides.yaml").write_text(json.dumps(overrides))
    assert record(rules_data, shelves) == [rules_data / "lineage/cr/1.5.tsv"]
    table = read_lineage(rules_data).table(Book.CORE, "1.5")
    assert (table.unmatched, table.entries[found].successors) == (tuple(others), ("100",))
