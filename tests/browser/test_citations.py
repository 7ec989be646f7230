import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_until

LESSON = "learn/runes/the-rune-pool/"


def expect_highlighted(page, number):
    rule = page.locator(f"[id='{number}']")
    expect(rule).to_be_in_viewport()
    expect(page.locator(":target")).to_have_id(number)
    header = page.locator(".md-header").bounding_box()
    assert rule.bounding_box()["y"] >= header["y"] + header["height"]
    assert rule.evaluate("rule => getComputedStyle(rule).backgroundColor") != "rgba(0, 0, 0, 0)"
    return rule


def test_every_citation_opens_whole_on_a_narrow_screen(visit):
    page = visit(LESSON, width=320, has_touch=True)
    for mark in page.locator("a.note-mark").all():
        mark.tap()
        expect(page.locator(".popup .gist")).to_be_visible()
        expect(page.locator(".popup")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("link", name="Open in the rules browser")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Close").tap()


@pytest.mark.parametrize("site", ["root", "sub-path"])
def test_from_footnote_to_rule_and_back_to_the_same_place(visit, site):
    page = visit(LESSON, site, has_touch=True)
    mark = page.locator("a.note-mark[data-cite='cr/316.3']")
    mark.tap()
    place = mark.bounding_box()["y"]
    page.get_by_role("link", name="Open in the rules browser").tap()
    expect_highlighted(page, "316.3")
    page.go_back()
    expect(mark).to_be_in_viewport()
    assert mark.bounding_box()["y"] == pytest.approx(place, abs=3)


def test_a_link_lands_on_its_rule_though_the_reader_scrolls_while_it_loads(visit):
    page, held = visit(LESSON), []
    page.wait_for_load_state("networkidle")
    page.route("**/phases-of-the-turn/", lambda route: held.append(route))
    page.locator("a.note-mark[data-cite='cr/316.3']").click()
    page.get_by_role("link", name="Open in the rules browser").click()
    page.evaluate("scrollBy(0, 40)")
    wait_until(page, lambda: held and page.evaluate("history.state"))
    held[0].continue_()
    expect_highlighted(page, "316.3")


def test_hover_and_focus_open_it_and_escape_closes_it(visit):
    page = visit(LESSON, width=1280)
    popup, marks = page.locator(".popup"), page.locator("a.note-mark")
    marks.first.hover()
    expect(popup).to_contain_text("Core Rules 166")
    page.mouse.move(0, 0)
    expect(popup).to_have_count(0)
    page.keyboard.press("Shift")
    marks.nth(1).focus()
    expect(popup).to_contain_text("Core Rules 430.1")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(popup).to_have_count(0)
    expect(marks.nth(1)).to_be_focused()


def test_references_and_terms_on_a_rule_page_open_in_place(visit):
    page = visit("rules/cr/channel/")
    page.locator("[id='431.4'] a[data-cite]").first.click()
    expect(page.locator(".popup")).to_contain_text("Limited Actions")
    page.keyboard.press("Escape")
    page.locator("a[data-term='rune-deck']").click()
    expect(page.locator(".popup .gist")).to_contain_text("12")


def test_without_javascript_citations_and_lasting_links_are_links(visit):
    page = visit(LESSON, java_script_enabled=False)
    page.locator("a.note-mark").first.click()
    expect(page.locator("[id='166']")).to_be_in_viewport()
    page.goto("go/cr/1.4/#430.1")
    page.locator("[id='430.1'] a").click()
    expect(page).to_have_url(re.compile("rules/cr/channel/#431.1$"))


@pytest.mark.parametrize(
    ("link", "number", "said"),
    [
        ("go/cr/1.4/#430.1.", "431.1", "Cited as 430.1 in 1.4. The wording is unchanged"),
        ("go/cr/1.4/#103.2B", "103.3.b", "Cited as 103.2.b in 1.4"),
        ("go/cr/1.4/#164.2.a", "164.2.a", "The wording has changed"),
        ("go/tr/2026-07-16/#702.6", "702.6", "Cited as 702.6 in 2026-07-16"),
        ("go/cr/#431.1", "431.1", "To channel"),
        ("go/cr/1.4/#430.1)", "431.1", "Cited as 430.1 in 1.4"),
        ("go/cr/#54.1", "054.1", "054.1"),
    ],
)
def test_a_lasting_link_lands_on_todays_rule(visit, link, number, said):
    page = visit(link)
    page.wait_for_url(re.compile("/rules/"))
    expect(page.locator(f"[id='{number}']")).to_contain_text(said)
    expect_highlighted(page, number)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("go/cr/1.2/#315.3.c", r"removed in 1\.3[\s\S]*315\.3 Channel Phase"),
        ("go/cr/1.4/#<b>999", "999.*never existed"),
        ("go/cr/#465.2c", r"never existed[\s\S]*It is in Core Rules 1\.4; today it is 4"),
        ("go/cr/#999 vendetta", r"999 in Core Rules 1\.4"),
        ("go/cr/1.4/#<b>runes", "“<b>runes” is not a rule number"),
        ("go/cr/#Core 1.9 rule 430", r"knows no edition 1\.9"),
    ],
)
def test_a_lasting_link_with_no_rule_says_why(visit, link, said):
    verdict = visit(link).locator(".verdict")
    expect(verdict).to_contain_text(re.compile(said))
    expect(verdict).to_be_in_viewport()


def test_a_changed_wording_leads_to_riots_two_editions(visit):
    page = visit("go/cr/1.4/#164.2.a")
    page.get_by_role("link", name="See the change in 1.5").click()
    entry = page.locator(".changes [id='164.2.a']")
    expect(entry).to_be_in_viewport()
    expect(entry.locator(".compare a")).to_have_text(["Riot's 1.4", "Riot's 1.5"])


def test_a_split_rule_says_so_and_links_every_part(visit):
    said = visit("go/cr/1.4/#323.7").locator(".cited-as")
    expect(said).to_contain_text("split")
    expect(said.locator(".split a")).to_have_text(["323.6", "323.6.a"])


def copied(page, said):
    expect(page.locator(".copied [role=status]")).to_have_text(said)
    return page.evaluate("navigator.clipboard.readText()")


def test_the_other_forms_are_copied_by_keyboard(visit):
    page = visit("rules/cr/channel/", permissions=["clipboard-read", "clipboard-write"])
    button = page.get_by_role("button", name="Copy citation of 431.3", exact=True)
    button.press("Enter")
    copied(page, "Copied a link to 431.3.")
    expect(page.get_by_label("with sub-rules")).to_be_hidden()
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert copied(page, "Copied plain text for 431.3.").startswith("Riftbound Core Rules 1.5, rule 431.3 (")
    page.keyboard.press("Escape")
    expect(page.locator(".copied")).to_be_hidden()
    expect(button).to_be_focused()


def test_one_tap_copies_a_citation_in_the_chosen_form(visit, served):
    page = visit("rules/cr/channel/", permissions=["clipboard-read", "clipboard-write"])
    link = f"{served['sub-path']}go/cr/1.5/#431.2"
    button = page.get_by_role("button", name="Copy citation of 431.2", exact=True)
    button.click()
    assert copied(page, "Copied a link to 431.2.") == link
    expect(page.locator(".copied")).to_be_in_viewport(ratio=0.99)
    page.get_by_text("Markdown", exact=True).click()
    assert copied(page, "Copied Markdown for 431.2.").startswith("[Riftbound")
    page.get_by_label("with sub-rules").check()
    page.reload()
    button.click()
    first, second = copied(page, "Copied Markdown for 431.2 and 1 sub-rule.").split("\n\n")
    assert first.startswith(f"[Riftbound Core Rules 1.5, rule 431.2]({link}): ")
    assert "rule 431.2.a" in second
    assert second.endswith("(Unofficial plain words.)")


def test_the_page_lists_each_change_and_copies_the_result(visit):
    page = visit("renumber/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Your text").fill("Rules 430.1 and 416.1. Per rule 416.1 of the Tournament Rules.")
    expect(page.locator(".updates b")).to_have_text(["430.1 → 431.1", "416.1 → 417.1"])
    expect(page.locator(".updates button").first).to_contain_text("Rules 430.1 and 416.1. Per rule")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("rune-renumber [role=status]")).to_have_text("Copied the updated text.")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == "Rules 431.1 and 417.1. Per rule 416.1 of the Tournament Rules."
    )


def test_the_page_calls_a_rule_unmatched_and_gives_its_guesses(visit):
    def after_a_rewrite(route):
        unmatched = {"number": "430.1", "now": None, "unmatched_in": "2.0", "guesses": ["512.1", "512.2"]}
        route.fulfill(json=route.fetch().json() | {"rules": [unmatched]})

    page = visit("renumber/", prepare=lambda page: page.route("**/api/cr/1.4.json", after_a_rewrite))
    page.get_by_label("Your text").fill("As rule 430.1 says.")
    expect(page.locator("rune-renumber")).to_contain_text(
        "430.1 is unmatched in 2.0; today it may be 512.1 or 512.2."
    )
    expect(page.locator(".leftovers button")).to_have_text("As rule 430.1 says.")


def test_a_doubt_on_the_page_leads_to_its_place_in_the_text(visit):
    page = visit("renumber/")
    page.get_by_label("Your text").fill("Fine.\nSee 430 for more.")
    expect(page.locator(".leftovers b")).to_contain_text("430 may be a rule")
    page.get_by_role("button", name="See 430 for more.").click()
    page.keyboard.type("rule 430")
    expect(page.get_by_label("With today's numbers")).to_have_value("Fine.\nSee rule 431 for more.")


@pytest.mark.parametrize(
    ("typed", "chosen", "reached"),
    [
        ("Rules 417.1,", "Core Rules 1.1", "rules/cr/channel/.*#431.1$"),
        ("TR 416.1", "Core Rules 1.4", "rules/tr/.*/#416.1$"),
        ("CR 2026-06-18 §430.1", "Core Rules 1.1", "rules/cr/channel/.*#431.1$"),
    ],
)
def test_a_number_of_any_book_and_edition_can_be_looked_up(visit, typed, chosen, reached):
    page = visit("rules/")
    page.get_by_label("Rule number").fill(typed)
    page.locator("rune-jump select").select_option(label=chosen)
    page.get_by_role("button", name="Go").click()
    expect(page).to_have_url(re.compile(reached))


def test_a_search_that_holds_a_citation_puts_its_rule_first(visit):
    page = visit("rules/")
    for typed, rule in {
        "Core 1.4 rule 430.1": "cr/431.1",
        "430.1,": "cr/430.1",
        "rule 431.1 channel": "cr/431.1",
        "54.1": "cr/054.1",
        "Riftbound Core Rules 1.5, rule 431.1": "cr/431.1",
        "TR 416.1": "tr/416.1",
    }.items():
        page.goto(f"search/?q={quote(typed)}")
        expect(page.locator("[data-rule]").first).to_have_attribute("data-rule", rule)


@pytest.mark.parametrize(
    "path", ["", "rules/", "rules/cr/playing-cards/", "rules/cr/combat/", "glossary/", "play/"]
)
def test_nothing_scrolls_sideways_on_a_narrow_screen(visit, path):
    assert visit(path, width=320).evaluate("document.documentElement.scrollWidth") <= 320


def test_a_citation_opens_in_a_browser_without_popovers(visit):
    as_in_safari_16 = "delete HTMLElement.prototype.popover; delete HTMLElement.prototype.showPopover"
    page = visit(LESSON, has_touch=True, prepare=lambda page: page.add_init_script(as_in_safari_16))
    page.locator("a.note-mark[data-cite='cr/316.3']").tap()
    page.get_by_role("link", name="Open in the rules browser").tap()
    expect_highlighted(page, "316.3")


def test_a_rule_that_moved_to_another_page_is_found_by_its_old_address(visit):
    page = visit("rules/cr/playing-cards/#359.3.e.5")
    page.wait_for_url(re.compile("/finishing-a-play/"))
    expect_highlighted(page, "359.3.e.5")
