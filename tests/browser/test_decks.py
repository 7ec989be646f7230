import re
from pathlib import Path

import pypdfium2
from playwright.sync_api import expect

from tests.browser.driving import wait_until
from tests.decks.test_command import LIST

HOSTILE = "<img src=x onerror=\"document.title='run'\">"


def verdict(page):
    return page.locator(".deck-banner > b")


def paste(page, text):
    page.get_by_label("Your deck list").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def printed(page, button):
    """The PDF stands in for the print dialog, which no test can answer."""
    page.evaluate("window.wasAsked = false; window.print = () => { window.wasAsked = true; }; null")
    page.get_by_role("button", name=button).click()
    assert page.evaluate("wasAsked")
    return [
        sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf(format="Letter"))
    ]


def test_a_reader_pastes_a_list_opens_the_rule_that_it_breaks_and_mends_it(visit):
    page = visit("", has_touch=True)
    page.get_by_role("link", name="Check a deck").tap()
    page.get_by_label("Date of play").fill("2026-11-01")
    paste(
        page,
        LIST.replace("30 Spider", "29 Spider").replace("3 Flash", "4 Flash").replace("Hidden B", "Hiden B"),
    )
    expect(verdict(page)).to_have_text("No verdict yet")
    page.get_by_role("button", name="Hidden Blade").tap()
    expect(verdict(page)).to_have_text("Not legal")
    fault = page.locator("[data-finding=copies]")
    fault.get_by_role("link", name="CR 103.3.b").tap()
    expect(page.locator(".popup-body .plain")).to_contain_text(re.compile("three|3"))
    page.get_by_role("button", name="Close").tap()
    fault.get_by_role("button", name="Go to line 9").tap()
    page.keyboard.type("3 Flash\n1 Spiderling")
    expect(verdict(page)).to_have_text("Legal")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_list_outlasts_a_starter_a_lesson_and_a_reload_and_the_lesson_shows_as_begun(visit):
    page = visit("decks/")
    paste(page, LIST)
    page.get_by_label("Starter deck").select_option(label="Annie deck of Proving Grounds")
    expect(verdict(page)).to_have_text("Ready for its own box's game")
    page.get_by_role("button", name="Spiders").click()
    lesson = page.locator(".deck-topic", has_text="Hidden").first.locator(".deck-lesson")
    expect(lesson).to_contain_text("0 of")
    lesson.get_by_role("link").click()
    page.locator(".quiz-option[data-right] summary").first.click()
    page.go_back()
    expect(lesson).to_contain_text("1 of")
    page.reload()
    expect(page.get_by_label("Your deck list")).to_have_value(LIST)


def test_a_link_holds_the_deck_and_its_names_stay_text(visit):
    page = visit("decks/")
    text = f"# {HOSTILE}\n{LIST}2 {HOSTILE}"
    paste(page, text)
    page.get_by_label("Format").select_option("2v2")
    page.get_by_role("button", name="Copy link").click()
    link = page.get_by_label("The link").input_value()

    other = visit("decks/")
    paste(other, "1 Gust")
    other.goto(link[:-9])
    expect(other.get_by_role("alert")).to_contain_text("damaged")
    expect(verdict(other)).to_have_text("No verdict on the link")
    other.get_by_role("button", name="Check my own list").click()
    expect(verdict(other)).to_have_text("Not legal")
    other.goto(link)
    expect(other.locator(".deck-reasons.is-unread")).to_contain_text(HOSTILE)
    expect(other.get_by_label("Format")).to_have_value("2v2")
    expect(other.get_by_role("button", name="Gust", exact=True)).to_be_visible()
    assert other.locator("rune-deck img").count() == 0
    paste(other, LIST)
    other.reload()
    expect(other.get_by_label("Your deck list")).to_have_value(LIST)


def test_a_link_of_version_1_opens_and_prints_two_single_pages(visit):
    page = visit("decks/#" + Path(__file__).with_name("deck_link_1.txt").read_text().strip())
    expect(verdict(page)).to_have_text("Legal")
    expect(page.locator(".deck-banner")).to_contain_text("casual Standard event on 2026-11-01")
    (registration,) = printed(page, "Print for registration")
    assert re.search(r"Chosen Champion \(1\)\s+1\s*Kennen, Storm of Shuriken", registration)
    page.get_by_label("Starter deck").select_option(label="Vi Champion Deck")
    expect(page.locator("[data-holds=table] h2")).to_contain_text("Vi")
    (sheet,) = printed(page, "Print a sheet")
    assert "Keywords" in sheet
    assert "Chosen Champion (1)" not in sheet


def test_what_is_typed_before_the_script_and_python_arrive_is_kept_and_a_failure_offers_a_retry(visit):
    held = []

    def hold_back(page):
        page.context.route("**/decks.js", lambda route: held.append(route))
        page.context.route("**/decks.zip", lambda route: route.abort())

    page = visit("decks/", prepare=hold_back)
    paste(page, LIST)
    page.get_by_label("Format").select_option("core")
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(verdict(page)).to_have_text("The check could not start")
    page.context.unroute("**/decks.zip")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".deck-banner")).to_contain_text("You may play it by the Core Rules alone")


def test_a_board_fetches_nothing_of_the_deck_check(visit):
    asked = []
    page = visit(
        "", prepare=lambda page: page.context.on("request", lambda request: asked.append(request.url))
    )
    expect(page.locator("rune-board")).to_have_attribute("data-state", "live")
    assert [url for url in asked if "python_stdlib" in url]
    assert not [url for url in asked if "decks" in url]
