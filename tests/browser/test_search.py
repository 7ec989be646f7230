import re

import pytest
from playwright.sync_api import expect


def test_official_text_is_searched_and_can_be_put_away(visit):
    page = visit("search/?q=conceptual", "official")
    expect(page.locator(".result").first).to_contain_text("Official text")
    page.goto("rules/cr/channel/")
    page.get_by_text("Plain", exact=True).click()
    page.reload()
    expect(page.locator("[id='431.1'] .official")).to_be_hidden()
    expect(page.locator("[id='431.1'] .plain")).to_be_visible()


SEARCHES = [
    ("CR 467.2.c.3.", ["cr/467.2.c.3"], ""),
    ("rule 103.3b", ["cr/103.3.b"], ""),
    ("TR 702.3", ["tr/702.3"], ""),
    ("702.3", ["cr/702.3", "tr/702.3"], ""),
    ("465.2.c.3", ["cr/467.2.c.3"], "1.4's 465.2.c.3 is now 467.2.c.3"),
    ("tap", [], "tap: here it is called exhaust"),
    ("deflct", [], "Showing results for “deflect”"),
    ("death knell", [], "Deathknell"),
    ("runepool", [], "Rune Pool"),
    ("[A]", [], "Power"),
    ("<b>qqqq(+", [], "Nothing found for “<b>qqqq(+”"),
]


def test_numbers_slang_typos_and_symbols(visit, subtests):
    page = visit("search/")
    for query, rules, said in SEARCHES:
        with subtests.test(query):
            page.get_by_label("Search the rules").clear()
            expect(page.locator(".result")).to_have_count(0)
            page.get_by_label("Search the rules").fill(query)
            expect(page.locator("rune-search[data-page]")).to_contain_text(said)
            for index, rule in enumerate(rules):
                expect(page.locator(".result").nth(index)).to_have_attribute("data-rule", rule)


@pytest.mark.parametrize("key", ["/", "Control+k"])
def test_the_box_on_any_page_works_by_keyboard_and_loads_on_first_use(visit, key):
    requests = []
    page = visit(
        "rules/cr/runes/",
        width=1280,
        prepare=lambda page: page.context.on("request", lambda r: requests.append(r.url)),
    )
    page.wait_for_load_state("networkidle")
    assert not any("index.json" in url for url in requests)
    page.keyboard.press(key)
    page.keyboard.type("702.3")
    expect(page.locator(".result").first).to_have_attribute("data-rule", "cr/702.3")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("rules/tr/game-play-errors/#702.3$"))


@pytest.mark.parametrize("site", ["root", "sub-path"])
def test_box_address_and_results_agree_after_back_and_reload(visit, site):
    page = visit("search/?q=stun", site)
    page.get_by_label("Search the rules").fill("burn out")
    page.locator("rune-search[data-page]").get_by_text("Core Rules", exact=True).click()
    expect(page).to_have_url(re.compile(r"q=burn\+out&kind=cr$"))
    expect(page.locator(".result").first).to_contain_text("Burn Out")
    page.locator(".result").first.click()
    page.wait_for_url(re.compile("/rules/"))
    for again in (page.go_back, page.reload):
        again()
        expect(page.get_by_label("Search the rules")).to_have_value("burn out")
        expect(page.locator(".result").first).to_have_attribute("data-rule", re.compile("cr/432"))
    found = page.locator("[data-rule]").evaluate_all("all => all.map((result) => result.dataset.rule)")
    assert len(found) == len(set(found))


def test_a_correction_is_undone_with_one_tap_and_stays_undone(visit):
    page = visit("search/?q=deflct")
    page.get_by_role("button", name="Search for “deflct” instead").click()
    expect(page.locator(".search-status").last).to_contain_text("Nothing found for “deflct”")
    expect(page).to_have_url(re.compile(r"\?q=deflct&exact=1$"))
    page.reload()
    expect(page.locator(".search-status").last).to_contain_text("Nothing found for “deflct”")
    page.get_by_label("Search the rules").fill("assualt")
    expect(page.locator(".search-status").last).to_contain_text("Showing results for “assault”")


def test_the_address_waits_for_a_pause_in_typing_but_back_returns_to_all_that_was_typed(visit):
    page = visit("search/?q=rune")
    expect(page.locator(".result").first).to_be_visible()
    page.clock.install()
    page.clock.pause_at(4e9)
    page.get_by_label("Search the rules").press("End")
    page.keyboard.type(" pool")
    assert page.url.endswith("?q=rune")
    page.keyboard.press("Enter")
    page.clock.resume()
    expect(page).not_to_have_url(re.compile("/search/"))
    page.go_back()
    expect(page.get_by_label("Search the rules")).to_have_value("rune pool")


def test_the_notice_comes_first_and_enter_does_not_pass_it_by(visit):
    page = visit("rules/", width=1280)
    page.keyboard.press("/")
    page.keyboard.type("which legend is the best to buy")
    expect(page.locator("[data-unsure]")).to_contain_text("ask a judge")
    page.keyboard.press("Enter")
    notice = page.locator("[data-page] .search-status > :first-child[data-unsure]")
    expect(notice.get_by_role("link")).to_have_attribute("href", re.compile("^https://playriftbound.com/"))


@pytest.mark.parametrize("site", ["root", "sub-path"])
def test_a_chosen_answer_stays_on_screen_beside_its_rule(visit, site):
    page = visit("rules/", site)
    page.get_by_label("Search", exact=True).fill("can a unit have more than one buff")
    page.locator(".result").first.click()
    for arrive in (lambda: page.wait_for_url(re.compile("/questions/")), page.reload):
        arrive()
        answer = page.locator("#can-a-unit-have-more-than-one-buff")
        expect(answer.get_by_text("No, unless an effect allows it")).to_be_in_viewport(ratio=1)
        expect(answer.locator("aside")).to_be_in_viewport()
        expect(answer.locator("aside")).to_contain_text("702.3")


def test_named_cards_are_links_and_a_name_alone_leads_to_its_page(visit):
    page = visit("rules/")
    box = page.get_by_label("Search", exact=True)
    box.fill("can defy stop green yasuo")
    expect(page.locator("[data-card]")).to_have_text(["Defy", "Yasuo, Remorseful"])
    expect(page.locator("[data-card='Defy']")).to_have_attribute("href", re.compile("/cards/defy/$"))
    box.fill("zhonyas hourglass")
    box.press("Enter")
    expect(page).to_have_url(re.compile("/cards/zhonyas-hourglass/$"))


def test_a_question_about_a_ban_leads_with_the_cards_standing(visit):
    page = visit("rules/")
    page.get_by_label("Search", exact=True).fill("is yi banned in 1v1")
    first = page.locator(".result").first
    expect(first).to_contain_text("Master Yi, Wuju Bladesman")
    expect(first).to_contain_text("Banned in 2v2 since 2026-07-24. Not banned in Standard (1v1)")


def test_a_kind_chosen_in_the_header_is_gone_on_the_next_page(visit):
    page = visit("rules/", width=1280)
    page.get_by_label("Search", exact=True).fill("stun")
    page.locator(".search-kinds").get_by_text("Core Rules").click()
    page.locator(".result", has_text="CR 424").first.click()
    page.wait_for_url(re.compile("#424"))
    page.get_by_label("Search", exact=True).fill("slow play")
    expect(page.locator(".result").first).to_have_attribute("data-rule", re.compile("^tr/703.2"))
