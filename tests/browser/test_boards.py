import re
import time

import pytest
from playwright.sync_api import expect

from runebook.paths import DOCS, RULES_DATA
from runebook.site.boards import load_board
from runebook_board.playthrough import Playthrough
from runebook_game import read_move, take
from tests.browser.driving import HURRY_THE_BOT, follow_hints, live, press, wait_until

LESSON = "learn/runes/energy-and-power/"
PAYMENT = ["Play Ember Recruit", "Exhaust Fury Rune", "Exhaust Calm Rune", "Exhaust Calm Rune"]
RECORD_REPLIES = """
  window.replies = []; window.workers = [];
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      const post = this.postMessage.bind(this);
      this.postMessage = (sent) => post({ ...sent, request: sent.request.replace("{", '{"withState":true,') });
      workers.push(String(url));
      this.addEventListener("message", ({ data }) => data.reply && replies.push(JSON.parse(data.reply)));
    }
  };"""


def tap_twice(board, first, second, gap):
    """Real clicks that state their own times, so that the machine's speed plays no part."""
    devtools, start = board.page.context.new_cdp_session(board.page), time.time()
    for name, at in ((first, start), (second, start + gap)):
        button = board.get_by_role("button", name=name, exact=True).first
        button.hover()
        box = button.bounding_box()
        click = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send(
                "Input.dispatchMouseEvent", {"type": kind, "timestamp": at, "clickCount": 1, **click}
            )


def replayed(state, moves):
    for name in (name for move in moves for name in read_move(move).names):
        state, _ = take(state, name)
    return repr(state)


@pytest.mark.parametrize("site", ["root", "sub-path"])
def test_the_worked_example_through_pyodide(visit, site):
    page = visit(
        LESSON, site, reduced_motion="reduce", prepare=lambda page: page.add_init_script(RECORD_REPLIES)
    )
    board = live(page)
    press(board, *PAYMENT, "Recycle Calm Rune", "Pay")
    expect(board.locator(".rb-note")).to_contain_text("Calm Power cannot pay the Fury part")
    expect(board.locator(".rb-note a")).to_have_attribute("data-cite", "cr/163.2")
    press(board, "Undo", "Recycle Fury Rune", "Pay")
    expect(board).to_have_attribute("data-state", "solved")

    replies = [reply for reply in page.evaluate("replies") if "Pay for Ember Recruit" in reply["html"]]
    assert len(replies) == 10
    for reply in replies:
        native = Playthrough(load_board(DOCS / "learn/runes/boards/worked-example.yaml", RULES_DATA).board)
        assert reply["state"] == replayed(native.board.start, reply["moves"])

    page.locator(".md-footer__link--next").click()
    press(live(page, "add-first"), "Exhaust Body Rune")
    page.go_back()
    board = live(page)
    expect(board).to_have_attribute("data-state", "solved")
    press(board, "Reset", *PAYMENT, "Recycle Fury Rune", "Pay")
    expect(board).to_have_attribute("data-state", "solved")
    assert sum(url.endswith("board/worker.js") for url in page.evaluate("workers")) == 1


def test_a_whole_duel_is_played_by_taps_and_matches_native_python(visit):
    def prepare(page):
        page.add_init_script(RECORD_REPLIES)
        page.add_init_script(HURRY_THE_BOT)

    page = visit("play/", reduced_motion="reduce", has_touch=True, prepare=prepare)
    board = live(page, "duel")
    follow_hints(board, most=500, by_touch=True)
    expect(board.locator(".rb-note")).to_contain_text("The game is over")
    start = load_board(DOCS / "play/boards/duel.yaml", RULES_DATA).board.start
    for reply in page.evaluate("[replies[0], replies.at(-1)]"):
        assert reply["state"] == replayed(start, reply["moves"])
    assert max(map(int, board.get_attribute("data-points").split("-"))) >= 8
    board.get_by_role("button", name="Swap decks").first.tap()
    expect(board.get_by_role("group", name="Your Legend Zone")).to_contain_text("The River Judge")


def test_a_kept_game_that_will_not_open_is_not_thrown_away_unasked(visit):
    page = visit("play/")
    press(live(page, "duel"), "Keep this hand")
    key = "runebook.board.play/.board-duel"
    page.goto("glossary/")
    page.evaluate("key => localStorage[key] = localStorage[key].replace('Keep this hand', 'Shrug')", key)
    page.goto("play/")
    expect(page.locator("rune-board")).to_have_attribute("data-state", "failed")
    assert "Shrug" in page.evaluate("key => localStorage[key]", key)
    page.get_by_role("button", name="Start afresh").click()
    expect(page.get_by_role("button", name="Keep this hand")).to_be_visible()
    page.get_by_text("Earlier games (1)").click()
    page.get_by_role("button", name="would not open").click()
    expect(page.locator(".rb-way-back")).to_contain_text("cannot be opened")


def test_your_own_facedown_card_can_be_tapped(visit):
    page = visit("learn/keywords/timing-and-hiding/", has_touch=True)
    board = live(page, "before-you-leave")
    board.locator(".rb-veiled .rb-hit").tap()
    expect(board.get_by_role("status")).not_to_be_empty()


def test_a_board_on_a_rule_page_starts_only_when_asked(visit):
    page = visit("rules/cr/combat/", prepare=lambda page: page.add_init_script(RECORD_REPLIES))
    opener = page.locator(".try-it > summary").first
    opener.scroll_into_view_if_needed()
    page.wait_for_timeout(300)
    assert page.evaluate("workers") == []
    opener.click()
    expect(page.locator("rune-board").first).to_have_attribute("data-state", "live")


def test_a_tap_while_loading_is_neither_lost_nor_doubled_and_nothing_jumps(visit):
    held = []
    page = visit(
        "", prepare=lambda page: page.context.route("**/core.json", lambda route: held.append(route))
    )
    board = page.locator("rune-board")
    expect(board).to_have_attribute("data-state", "loading")
    expect(board.get_by_role("progressbar")).to_be_visible()
    height = board.bounding_box()["height"]
    board.get_by_role("button", name="Exhaust Calm Rune").dblclick()
    board.get_by_role("button", name="Exhaust Fury Rune").first.click()
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(board.locator(".rb-log li")).to_have_text(
        [re.compile("exhaust a Calm"), re.compile("exhaust a Fury")]
    )
    assert "Not allowed" not in board.text_content()
    assert board.bounding_box()["height"] == height


def test_the_second_half_of_a_double_tap_does_not_end_the_turn(visit):
    board = live(visit("play/sandbox/"), "sandbox")
    tap_twice(board, "Exhaust Fury Rune", "End turn", 0.2)
    press(board, "Exhaust Fury Rune")
    expect(board.locator(".rb-phases [aria-current]")).to_have_text("Main")
    tap_twice(board, "Recycle Fury Rune", "End turn", 0.6)
    expect(board.locator(".rb-phases [aria-current]")).not_to_have_text("Main")


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.mjs", "worker.js"])
def test_a_failed_load_offers_a_retry_that_keeps_the_tap(visit, missing):
    page = visit(
        "", prepare=lambda page: page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    )
    board = page.locator("rune-board")
    board.get_by_role("button", name="Exhaust Calm Rune").click()
    expect(board).to_have_attribute("data-state", "failed")
    page.context.unroute(f"**/{missing}")
    board.get_by_role("button", name="Retry").click()
    expect(board.locator(".rb-log li")).to_have_text([re.compile("exhaust a Calm")])


def test_a_load_that_hangs_times_out(visit):
    def hang(page):
        page.clock.install()
        page.context.route("**/core.json", lambda route: None)

    page = visit("", prepare=hang)
    expect(page.locator("rune-board")).to_have_attribute("data-state", "loading")
    retry = page.get_by_role("button", name="Retry")
    wait_until(page, lambda: page.clock.fast_forward(10_000) or retry.is_visible())


def test_python_waits_until_a_board_is_near(visit):
    page = visit("learn/runes/the-turn-sequence/")
    live(page, "start-of-turn")
    assert page.locator("#board-going-second").get_attribute("data-state") == "static"
    page = visit("rules/cr/runes/", prepare=lambda page: page.add_init_script(RECORD_REPLIES))
    assert not any("board" in url for url in page.evaluate("workers"))
