"""A made-up next edition: every rule from 160 on is two higher, one is reworded, one is new and one is gone."""

import json
import re
import shutil
from types import SimpleNamespace

import pytest

from runebook.errors import BadInput
from runebook.paths import RULES_DATA
from runebook.rulebooks.catalog import load_catalog
from runebook.rulebooks.importing import import_rulebooks
from runebook.rulebooks.library import Library
from runebook.rulebooks.recording import record
from runebook.site.generate import read_context
from runebook.site.pages.lasting_links import go_pages
from tests.support import page_of, runebook, site_of

LESSON = "learn/runes/runes-on-the-board/"


def shifted(number):
    return f"{int(number[:3]) + 2}{number[3:]}" if number >= "160" else number


@pytest.fixture(scope="module")
def future(real, tmp_path_factory):
    text = (real / "rulebooks/core-1.5.txt").read_text(encoding="utf-8").replace("2026-10-09", "2027-02-01")
    text = re.sub(r"(?m)^431\.3\. .*\n", lambda rule: rule[0].replace("sufficient", "enough spare"), text)
    text = re.sub(r"(?m)^431\.4\.b\. .*\n", "", text)
    text = re.sub(r"(?m)(?:^|(?<=rule ))\d{3}(?=\.)", lambda number: shifted(number[0]), text)
    text = text.replace("\n162. Runes", "\n160. Owls\n161. An owl is <b>no</b> rune.\n162. Runes")
    path = tmp_path_factory.mktemp("future") / "next.txt"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def future_library(future, real, lineage):
    library = Library(future.parent / "library")
    import_rulebooks([future, real / "rulebooks/core-1.5.txt"], lineage, library)
    return library


@pytest.fixture(scope="module")
def future_site(future_library):
    return site_of(future_library)


def cited(site, folder):
    return [link["data-cite"] for link in page_of(site, folder).select("a[data-cite^=cr]")]


def board_rules(site):
    return json.loads(next(asset.content for asset in site.assets if asset.path.endswith("core.json")))[
        "places"
    ]


def test_every_lesson_citation_follows(future_site, site):
    for folder in (page.folder for page in site.pages if page.folder.startswith("learn/runes/")):
        expected = [f"cr/{shifted(cite[3:])}" for cite in cited(site, folder) if cite != "cr/431.4.b"]
        assert cited(future_site, folder) == expected
    assert "cr/433.1" in cited(future_site, LESSON)


def test_every_board_log_follows(future_site):
    assert {number: today for number, (today, _) in board_rules(future_site).items()} == {
        n: shifted(n) for n in board_rules(future_site)
    }
    assert board_rules(future_site)["431.1"][1] == "rules/cr/channel/#433.1"


def test_what_was_reworded_or_removed_needs_review(future_site):
    assert "Needs review" in page_of(future_site, "rules/cr/channel/").find(id="433.3").text
    assert "Needs review: 2 of the rules" in page_of(future_site, LESSON).text
    reviews = "\n".join(map(str, future_site.reviews))
    assert re.search(r"channel\.yaml:\d+: needs review: Core Rules 2027-02-01, rule 433\.3", reviews)
    assert re.search(r"runes-on-the-board\.md:\d+: needs review: .*431\.4\.b was removed", reviews)
    assert "rule 161 has no plain words" in reviews


def test_imported_text_stays_text(future_site):
    for folder in ("rules/cr/owls/", "changes/cr/1.5-to-2027-02-01/"):
        assert "An owl is <b>no</b> rune." in page_of(future_site, folder).text
    assert page_of(future_site, "changes/cr/1.5-to-2027-02-01/").ins.text == "enough spare"


def test_without_the_neighbour_a_reworded_rule_is_unmatched_and_not_removed(future, library):
    assert "import the file of Core Rules 1.5" in runebook("import-rules", future).stdout
    context = read_context(load_catalog(RULES_DATA, library, shows_official=True))
    page = page_of(SimpleNamespace(pages=go_pages(context)), "go/cr/1.5/")
    assert "unmatched" in page.find(id="431.3").text
    assert "removed" not in page.text
    assert page.find(id="431.1").a.text == "433.1"


def test_one_command_makes_it_permanent(future_library, library, tmp_path):
    rules_data = shutil.copytree(RULES_DATA, tmp_path / "rules_data")
    with pytest.raises(BadInput, match="needs a name"):
        record(rules_data, future_library)
    record(rules_data, future_library, "1.6")
    site = site_of(library, rules_data)
    assert "cr/433.3" in cited(site, LESSON)
    assert page_of(site, "go/cr/2027-02-01/").find(id="433.1").a["href"].endswith("rules/cr/channel/#433.1")
    assert "has no plain words yet" in page_of(site, "rules/cr/owls/").find(id="161").text
    assert record(rules_data, future_library) == []
