"""The penalty finder, and the filters of the glossary and the lists of changes."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

CHANGES = "changes/cr/1.4-to-1.5/"
# Model-labelled from the Tournament Rules. Words and weights are tuned on one half only.
SITUATIONS = Path(__file__).parent.parent / "search/situations.tsv"
ANSWERS = """async (queries) => {
  const { finderFor } = await import(new URL("finder/finder.js", document.querySelector("script[type=module]").src));
  const find = finderFor([...document.querySelectorAll(".infraction")], "situations");
  return queries.map((query) => find(query)).map(({ found, leader }) =>
    [found.map((entry) => entry.dataset.numbers), leader?.dataset.numbers ?? null]);
}"""


def narrow(page, typed):
    """Gives the entries that are left, in the order of the document."""
    box, status = page.locator("rune-filter [name=words]"), page.locator("rune-filter > [role=status]")
    box.clear()
    expect(status).to_be_empty()
    box.fill(typed)
    expect(status).not_to_be_empty()
    return page.locator("[data-numbers]:visible")


@pytest.mark.parametrize(("half", "least_first", "least_shown"), [("tuning", 60, 63), ("held-out", 42, 58)])
def test_situations_find_their_infraction(visit, half, least_first, least_shown):
    with SITUATIONS.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        labels = {row["situation"]: row["rule"] for row in rows if row["half"] == half}
    answers = list(zip(labels.values(), visit("penalties/").evaluate(ANSWERS, list(labels)), strict=True))
    first = sum(found[:1] == [right] for right, (found, _) in answers)
    shown = sum(right in found for right, (found, _) in answers)
    misled = sum(opened not in (None, right) for right, (_, opened) in answers)
    print(f"{len(answers)} {half}: {first} first, {shown} shown, {misled} with a wrong entry opened")
    assert (first >= least_first, shown >= least_shown, misled <= 2) == (True, True, True)


PENALTIES = [
    ("41 cards in deck", ["Deck Presentation Error", "Decklist Error"], True),
    ("played a card without enough runes", ["Mispayment"], True),
    ("moved an exhausted unit", ["General Error"], True),
    ("swore at opponent", ["Unsporting Minor"], True),
    ("swearing", ["Unsporting Minor"], True),
    ("late", ["Late to Match"], True),
    ("forgot to unsideboard", ["Deck Presentation Error"], True),
    ("forgot to desideboard", ["Deck Presentation Error"], True),
    ("my opponent drew an extra card", ["Drawing Extra Cards"], True),
    ("drew an extra rune", ["Channeling Too Many Runes"], True),
    ("deliberately drew an extra card", ["Drawing Extra Cards", "Cheating"], False),
    ("702.12", ["Drawing Extra Cards"], True),
    ("TR 703.4.a.4.", ["Deck Presentation Error"], True),
    ("704", ["Unsporting Minor", "Unsporting Major"], False),
    ("410.4", ["Unsporting Minor"], True),
]


def test_the_best_penalty_comes_first_and_opens_only_if_it_leads(visit, subtests):
    page = visit("penalties/")
    for typed, names, is_opened in PENALTIES:
        with subtests.test(typed):
            found = narrow(page, typed)
            for place, name in enumerate(names):
                expect(found.nth(place).locator("summary")).to_contain_text(name)
            expect(page.locator(".infraction[open] summary")).to_contain_text(names[:1] if is_opened else [])
            expect(page.locator(".infraction[open]")).to_have_count(int(is_opened))


def test_a_weak_match_is_called_weak_and_clearing_restores_the_list(visit):
    page = visit("penalties/")
    in_order = page.locator(".infraction summary").all_text_contents()
    narrow(page, "spilled lemonade over the table")
    expect(page.locator("rune-filter > [role=status]")).to_contain_text("weak")
    expect(page.locator(".infraction[open]")).to_have_count(0)
    page.get_by_label("What happened?").clear()
    expect(page.locator(".infraction:visible summary")).to_have_text(in_order)


def test_the_penalty_finder_answers_on_one_phone_screen(visit):
    page = visit("penalties/")
    answer = narrow(page, "I drew an extra card").first
    expect(answer).to_have_attribute("open", "")
    expect(answer).to_contain_text(re.compile(r"Drawing Extra Cards\s+Warning[\s\S]*Remedy[\s\S]*Upgrades"))
    assert answer.bounding_box()["height"] < 740 - page.locator(".md-header").bounding_box()["height"]


def test_a_filter_that_cannot_load_says_so_and_hides_nothing(visit):
    page = visit("penalties/", prepare=lambda page: page.route("**/finder.js", lambda route: route.abort()))
    expect(narrow(page, "late")).to_have_count(page.locator(".infraction").count())
    expect(page.locator("rune-filter > [role=status]")).to_contain_text("could not be loaded")


TERMS = [
    ("tap", "exhaust"),
    ("mana", "energy"),
    ("stack", "chain"),
    ("graveyard", "trash"),
    ("exile", "banish"),
    ("mulligen", "mulligan"),
    ("gravyard", "trash"),
    ("rune", "rune"),
    ("deathk", "deathknell"),
    ("[A]", "any-power-symbol"),
    ("quickdraw", "quick-draw"),
    ("weapon master", "weaponmaster"),
]


def test_the_glossary_knows_slang_and_forgives_a_typo(visit, subtests):
    page = visit("glossary/")
    for typed, term in TERMS:
        with subtests.test(typed):
            narrow(page, typed)
            expect(page.locator(".term[id]:visible").first).to_have_id(term)


def test_slang_with_no_term_is_explained_and_shows_only_when_asked_for(visit):
    page = visit("glossary/")
    expect(page.locator("[data-only-found]:visible")).to_have_count(0)
    expect(narrow(page, "trample")).to_contain_text("No keyword does this")


def test_a_link_to_a_term_that_is_filtered_out_brings_it_back(visit):
    page = visit("glossary/")
    related = narrow(page, "graveyard").locator("a[data-term]").first
    term = related.get_attribute("data-term")
    related.click()
    page.get_by_role("link", name="Open in the glossary").click()
    expect(page.locator(f"#{term}")).to_be_in_viewport()


def test_changes_have_jump_links_with_counts_on_the_first_screen(visit):
    page = visit(CHANGES)
    # 102 rules with new wording, and four that took in another rule.
    jump = page.get_by_role("link", name="Reworded 106")
    expect(jump).to_be_in_viewport()
    jump.click()
    expect(page.locator("#reworded")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("430.1", "430.1 → 431.1"), ("rule 149.3", "149.3"), ("830", "Deploy"), ("disarm", "Disarm")],
)
def test_changes_are_filtered_by_old_or_new_number_or_by_words(visit, typed, said):
    page = visit(CHANGES)
    found = narrow(page, typed)
    expect(found.filter(has_text=said).first).to_be_in_viewport()
    assert found.count() < 30


@pytest.mark.parametrize("site", ["root", "sub-path"])
def test_back_brings_the_filter_with_it(visit, site):
    page = visit(CHANGES, site)
    count = narrow(page, "disarm").count()
    page.locator(".md-footer__link").first.click()
    expect(page.locator("rune-filter")).to_have_count(0)
    page.go_back()
    expect(page.locator("rune-filter [name=words]")).to_have_value("disarm")
    expect(page.locator("[data-numbers]:visible")).to_have_count(count)
