import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from runebook.paths import DOCS
from tests.browser.driving import follow_hints, live
from tests.browser.played import by_hints, keep_duel

LESSON = "learn/runes/the-rune-pool/"
DAY = 86_400_000


def solve(page, board):
    board = live(page, board.get_attribute("id").removeprefix("board-"))
    if board.get_attribute("data-mode") == "duel":
        keep_duel(page, board, until=-4)
        page.reload()
    follow_hints(board)
    expect(board).to_have_attribute("data-state", "solved")


def work_through(page):
    """Does what each step asks, and taps Continue."""
    for step in page.locator("rune-step").all():
        task = step.locator("xpath=preceding-sibling::*[1]")
        kind = task.evaluate("task => task.localName")
        if kind == "rune-board":
            solve(page, task)
        if kind == "rune-quiz":
            task.locator("[data-right] summary").click(position={"x": 12, "y": 12})
        step.get_by_role("button").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator("rune-ending[data-done]")).to_be_in_viewport()


@pytest.mark.parametrize("track", sorted(path.parent.name for path in DOCS.glob("learn/*/index.md")))
def test_all_that_a_track_counts_is_on_its_pages_and_the_hints_solve_it(served, track):
    folder = served.folder("sub-path") / "learn" / track
    tiles = parsed(folder).select("a[data-lesson]")
    assert tiles
    for tile in tiles:
        lesson = parsed(folder / tile["href"])
        assert set(json.loads(tile["data-items"])) == {
            one["data-item"] for one in lesson.select("[data-item]")
        }
        assert all(quiz.select("[data-right]") for quiz in lesson("rune-quiz"))
        assert all(
            by_hints(board["data-setup"])[-1]["solved"] for board in lesson.select("rune-board[data-item]")
        )


def parsed(folder):
    return BeautifulSoup((folder / "index.html").read_text(encoding="utf-8"), "html.parser")


@pytest.mark.parametrize("lesson", ["keywords/timing-and-hiding", "first-game/your-first-game"])
def test_a_lesson_is_finished_by_real_taps_and_stays_finished(visit, lesson):
    page = visit(f"learn/{lesson}/", in_steps=True, reduced_motion="reduce")
    work_through(page)
    page.goto("learn/")
    expect(page.locator(f"[href$='{lesson}/'] .tile-progress")).to_have_text("✓ Done")


def test_a_track_is_finished_by_real_taps_and_leads_on(visit):
    page = visit("learn/tournaments/", in_steps=True, reduced_motion="reduce")
    lessons = [tile.get_attribute("data-lesson") for tile in page.locator("a[data-lesson]").all()]
    for lesson in lessons:
        page.locator(".continue a, rune-ending .onward").click()
        expect(page.locator("rune-lesson")).to_have_attribute("data-lesson", lesson)
        work_through(page)
    expect(page.locator(".ending-title")).to_have_text("Track complete")
    page.get_by_role("link", name="This track").click()
    expect(page.locator(".track-count")).to_have_text("✓ Track complete")
    expect(page.locator(".continue")).to_have_text("Play a game")


def answer(page, index, *, right):
    quiz = page.locator("rune-quiz").nth(index)
    option = quiz.locator("[data-right]" if right else "details:not([data-right])").first
    option.locator("summary").click(position={"x": 12, "y": 12})


def test_an_answer_is_stored_before_the_reader_can_leave(visit):
    page = visit(LESSON)
    page.evaluate("""() => addEventListener("click", ({ target }) => {
      window.storedAtOnce = localStorage[`runebook.progress.${target.closest("rune-quiz").dataset.item}`];
    })""")
    answer(page, 0, right=True)
    assert json.loads(page.evaluate("storedAtOnce"))["value"]["isDone"]


def test_a_missed_question_comes_back_at_growing_intervals(visit):
    page = visit(LESSON)
    answer(page, 0, right=False)
    now = page.evaluate("Date.now()")
    for days, due in ((0, 1), (0.5, 0), (1.1, 1), (3, 0), (4.2, 1)):
        page.clock.set_fixed_time((now + 1000 + days * DAY) / 1000)
        page.goto("learn/review/")
        expect(page.locator("rune-review [role=status]")).not_to_be_empty()
        expect(page.locator("rune-quiz")).to_have_count(due)
        if due:
            answer(page, 0, right=True)


def test_two_tabs_lose_nothing_and_the_map_says_where_to_go_on(visit):
    one = visit(LESSON)
    other = one.context.new_page()
    other.goto(LESSON)
    answer(one, 0, right=True)
    answer(other, 1, right=True)
    one.goto("learn/")
    expect(one.locator("[data-lesson=the-rune-pool] .tile-progress")).to_contain_text("2 of")
    expect(one.locator(".continue")).to_have_text("Continue: The Rune Pool")


def test_export_reset_and_import(visit, tmp_path):
    page = visit(LESSON)
    answer(page, 0, right=False)
    page.goto("learn/review/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    page.get_by_role("button", name="Reset", exact=True).click()
    expect(page.locator("rune-quiz")).to_have_count(0)
    (tmp_path / "cut.json").write_text(Path(download.value.path()).read_text()[:-9])
    page.locator("input[type=file]").set_input_files(tmp_path / "cut.json")
    expect(page.locator("rune-backup")).to_contain_text("Nothing was changed")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.locator("rune-quiz")).to_have_count(1)


def test_progress_of_format_1_shows_the_same_items_done(visit):
    page, at = visit("glossary/"), 1798675200000
    marks = {
        "visit.the-rune-pool": {"at": at, "isDone": True},
        "board.add-first": {"at": at, "isDone": True},
        "question.runes-decline-undoes": {"at": at, "isDone": True, "streak": 0, "due": 0},
        "question.runes-pool-overnight": {"at": at, "isDone": False, "streak": 0, "due": 0},
    }
    for item, mark in marks.items():
        stored = [f"runebook.progress.{item}", json.dumps({"version": 1, "value": mark})]
        page.evaluate("([key, text]) => localStorage[key] = text", stored)
    page.goto("learn/runes/")
    expect(page.locator("[data-lesson=the-rune-pool] .tile-progress")).to_contain_text("2 of")
    expect(page.locator("rune-due")).to_have_text("2 due")
    page.goto(LESSON)
    ticked = page.locator("[data-item][data-done]").evaluate_all("all => all.map((one) => one.dataset.item)")
    assert ticked == ["board.add-first", "question.runes-decline-undoes"]


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "localStorage['runebook.progress.board.add-first'] = '{damaged'",
    ],
    ids=["blocked", "full", "damaged"],
)
def test_troubled_storage_never_breaks_a_lesson(visit, trouble):
    page = visit(LESSON, in_steps=True, prepare=lambda page: page.add_init_script(trouble))
    page.get_by_role("button", name="Show the whole lesson").click()
    board = page.locator("#board-add-first")
    board.scroll_into_view_if_needed()
    expect(board).to_have_attribute("data-state", "live")
    follow_hints(board)
    expect(board).to_have_attribute("data-state", "solved")
    answer(page, 0, right=True)
    if "damaged" in trouble:
        assert page.evaluate("localStorage['runebook.progress.board.add-first']") == "{damaged"


def test_practice_gets_harder_after_a_right_answer(visit):
    board = visit("learn/practice/").locator("rune-board")
    expect(board).to_have_attribute("data-state", "live")
    board.get_by_role("button", name="This cannot be paid").click()
    expect(board.locator(".rb-note")).to_contain_text(re.compile("can(not)? be paid"))
    follow_hints(board)
    board.get_by_role("button", name="Next").click()
    expect(board.locator(".rb-title")).to_contain_text("level 2")


def test_the_table_reference_prints_on_one_page_in_any_font(visit):
    page = visit("learn/table-reference/")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "0.4in")
    # A machine that lacks the site's fonts falls back on one of the first two, which are wide.
    for font in ("system-ui", "Verdana, 'DejaVu Sans'", "sans-serif", "monospace"):
        page.add_style_tag(content=f"* {{ font-family: {font} !important }}")
        for paper in ("Letter", "A4"):
            printed = page.pdf(format=paper, margin=margins)
            assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1, (font, paper)
