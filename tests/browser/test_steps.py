"""A lesson one step at a time, and what it remembers."""

import json
import statistics

import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow_hints, live, wait_until
from tests.browser.played import by_doing_nothing, keep_moves
from tests.browser.test_learning import LESSON, answer, parsed
from tests.browser.test_loading import before_scripts

FIRST_DUEL = "learn/first-game/your-first-game/"
STORED = (
    "() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes('.question.')))"
)


@pytest.fixture
def lesson(visit):
    return visit(LESSON, in_steps=True, has_touch=True, reduced_motion="reduce")


def way_on(page):
    return page.locator("rune-step button:visible")


def go_on_until(page, selector):
    wanted = page.locator(selector).first
    while not wanted.is_visible():
        way_on(page).tap()
    return wanted


def test_the_median_lesson_of_the_first_track_opens_under_2000_px_tall(lesson, served):
    heights = []
    for tile in parsed(served.folder("sub-path") / "learn/first-game").select("a[data-lesson]"):
        lesson.goto(tile["href"].removeprefix("../../"))
        heights.append(lesson.evaluate("document.documentElement.scrollHeight"))
    assert statistics.median(heights) < 2000


def test_continue_shows_one_more_step_and_takes_the_keyboard_there(lesson):
    expect(lesson.locator(".step-count:visible")).to_contain_text("Step 1 of")
    second = lesson.locator("rune-step + *").first
    expect(second).to_be_hidden()
    way_on(lesson).tap()
    expect(second).to_be_focused()
    expect(second).to_be_in_viewport()
    expect(lesson.locator(".step-count:visible")).to_contain_text("Step 2 of")
    expect(lesson.locator("#add-then-pay")).to_be_visible()
    expect(lesson.locator("#recap")).to_be_hidden()


def test_the_whole_lesson_is_one_tap_away_and_stays_chosen(lesson):
    lesson.get_by_role("button", name="Show the whole lesson").tap()
    lesson.goto("learn/runes/energy-and-power/")
    expect(lesson.locator("#recap")).to_be_visible()
    lesson.get_by_role("button", name="Show one step at a time").tap()
    expect(lesson.locator("#recap")).to_be_hidden()


@pytest.mark.parametrize("anchor", ["recap", "board-pool-empties"])
def test_a_link_into_a_lesson_opens_the_plain_page(visit, anchor):
    page = visit(f"{LESSON}#{anchor}", in_steps=True)
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()
    expect(way_on(page)).to_have_count(0)


def test_the_contents_lead_to_a_heading_that_is_still_ahead(visit):
    page = visit(LESSON, width=1280, in_steps=True)
    page.locator(".md-sidebar--secondary").get_by_role("link", name="At the table").click()
    expect(page.locator("#at-the-table")).to_be_in_viewport()


def test_search_leads_to_the_plain_page(served):
    index = served.folder("sub-path") / served.scripts("sub-path") / "search/index.json"
    assert all("#" in part["address"] for part in json.loads(index.read_bytes())["lessons"])


def test_in_print_and_without_scripts_it_is_the_plain_page(lesson, visit):
    lesson.emulate_media(media="print")
    for page in (lesson, visit(LESSON, in_steps=True, java_script_enabled=False)):
        expect(page.locator("#recap")).to_be_visible()
        expect(page.locator(".note-mark").first).to_be_visible()
        expect(page.locator("rune-step:visible, rune-lesson:visible, .step-rules:visible")).to_have_count(0)


def test_a_lesson_is_as_it_was_left_before_any_script_file_arrives(lesson):
    go_on_until(lesson, "rune-quiz")
    answer(lesson, 0, right=False)
    place = "quiz => [quiz.checkVisibility(), quiz.offsetHeight, quiz.nextElementSibling.offsetTop - quiz.offsetTop]"
    again = lesson.context.new_page()
    with before_scripts(again, LESSON):
        expect(again.locator(".quiz-option[open]")).to_be_visible()
        again.locator(".md-footer").wait_for()
        first_paint = again.locator("rune-quiz").first.evaluate(place)
    assert again.locator("rune-quiz").first.evaluate(place) == first_paint
    again.get_by_role("button", name="Go to step").tap()
    expect(again.locator("rune-quiz").first).to_be_in_viewport()


def test_a_rule_is_one_tap_away_and_back_returns_to_the_same_place_and_answer(lesson):
    rule = go_on_until(lesson, ".step-rules [data-cite='cr/167']")
    answer(lesson, 0, right=True)
    expect(lesson.locator(".note-mark:visible")).to_have_count(0)
    rule.tap()
    place = rule.bounding_box()
    assert place["width"] >= 44
    assert place["height"] >= 36
    lesson.get_by_role("link", name="Open in the rules browser").tap()
    expect(lesson.locator(".rule:target")).to_be_visible()
    wait_until(lesson, lambda: lesson.evaluate("history.state"))
    held = []
    lesson.route(f"**/{LESSON}", lambda route: held.append(route))
    lesson.go_back()
    # While the lesson loads, the theme notes the rule page's scrolling in the lesson's history entry.
    wait_until(lesson, lambda: held and lesson.evaluate("history.state?.y === scrollY"))
    held[0].continue_()
    expect(rule).to_be_in_viewport()
    assert rule.bounding_box()["y"] == pytest.approx(place["y"], abs=3)
    expect(lesson.locator("rune-quiz[data-done] [data-right][open]")).to_be_visible()


def test_rereading_is_no_review(visit):
    page = visit(LESSON)
    answer(page, 0, right=False)
    [missed] = page.evaluate(STORED).values()
    page.reload()
    answer(page, 0, right=True)
    [reread] = page.evaluate(STORED).values()
    assert json.loads(reread)["value"]["due"] == json.loads(missed)["value"]["due"]
    assert json.loads(reread)["value"]["streak"] == 0


def test_a_solved_board_is_ticked_and_offers_the_way_on(visit):
    page = visit(LESSON, reduced_motion="reduce")
    follow_hints(live(page, "add-first"))
    expect(page.locator("#board-add-first")).to_have_attribute("data-done", "")
    expect(page.locator("#board-add-first").get_by_role("button", name="Go on with")).to_be_focused()
    for part in (".rb-go-on", ".rb-note-solved", ".rb-zone-pool"):
        expect(page.locator(f"#board-add-first {part}")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("#board-add-first + rune-step + *")).to_be_focused()


def test_no_button_is_gold_while_the_coach_suggests_another(visit):
    board = live(visit(FIRST_DUEL), "duel")
    expect(board.locator(".rb-note")).to_contain_text("Set aside")
    expect(board.get_by_role("button", name="Keep this hand")).to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )


def test_losing_the_first_duel_earns_its_tick_and_advice(visit):
    page = visit(FIRST_DUEL, reduced_motion="reduce")
    board = page.locator("#board-duel")
    lost = by_doing_nothing(board.get_attribute("data-setup"))
    assert not lost["solved"]
    keep_moves(page, board, lost["moves"][:-1])
    page.reload()
    follow_hints(live(page, "duel"))
    expect(board).to_have_attribute("data-done", "")
    expect(board.locator(".rb-result .step-advice")).to_be_in_viewport()
    go_on = board.get_by_role("button", name="Go on with the lesson")
    expect(go_on).to_be_focused()
    go_on.click()
    expect(page.locator("#board-duel + rune-step")).to_have_attribute("data-passed", "")


def test_the_end_of_a_lesson_leads_back_to_what_was_skipped(lesson):
    expect(go_on_until(lesson, "rune-ending")).to_contain_text("0 of")
    lesson.get_by_role("button", name="Go back to what is left").tap()
    expect(lesson.locator("[data-item]").first).to_be_in_viewport()


def test_learn_says_what_is_due_and_review_counts_down(visit):
    page = visit(LESSON)
    answer(page, 0, right=False)
    answer(page, 1, right=False)
    page.goto("learn/")
    expect(page.locator("[aria-current=step]")).to_contain_text("The Rune Pool")
    expect(page.locator("rune-map").get_by_role("link", name="Save for offline")).to_be_in_viewport()
    page.get_by_role("link", name="Review 2 due").click()
    expect(page.locator("rune-review [role=status]")).to_contain_text("review: 2")
    answer(page, 0, right=True)
    expect(page.locator("rune-review [role=status]")).to_contain_text("review: 1")


def test_a_footnote_mark_fits_a_finger_and_never_starts_a_line(visit):
    page = visit("learn/first-game/the-table/")
    faults = """marks => marks.filter((mark) => {
      const word = document.createRange();
      word.setStart(mark.parentNode, 0);
      word.setEndBefore(mark);
      const [before, own] = [[...word.getClientRects()].at(-1), mark.getBoundingClientRect()];
      return own.width < 23.5 || own.height < 23.5 || own.left < before.right - 1;
    }).map((mark) => mark.ariaLabel)"""
    for width in range(320, 420, 7):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.locator(".note-mark").evaluate_all(faults) == []


def test_a_long_rule_number_stands_clear_of_its_text(visit):
    rule = visit("rules/cr/combat/", width=1280).locator("[id='467.2.c.4.a']")
    right = rule.locator(".rule-number").evaluate("at => at.getBoundingClientRect().left + at.scrollWidth")
    assert right + 4 < rule.locator(".rule-body").bounding_box()["x"]


def test_the_search_box_shows_all_of_its_prompt_on_a_phone(visit):
    box = visit("learn/", width=320).locator("header [name=q]")
    box.fill(box.get_attribute("placeholder"))
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize("folder", ["", LESSON, "go/cr/1.4/", "rules/cr/combat/", "cards/zhonyas-hourglass/"])
def test_a_link_has_a_preview_with_whole_addresses_only_if_they_are_known(served, folder):
    def preview(site):
        tags = parsed(served.folder(site) / folder).select("meta[property]")
        return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}

    known, unknown = preview("sub-path"), preview("root")
    assert known.pop("url") == served["sub-path"] + folder
    assert (served.folder("sub-path") / known.pop("image").removeprefix(served["sub-path"])).is_file()
    assert known == unknown
    assert known["title"] in parsed(served.folder("root") / folder).title.text
    assert known["description"]
