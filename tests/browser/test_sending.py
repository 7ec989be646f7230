from playwright.sync_api import expect

from runebook.paths import RULES_DATA
from runebook.site.boards import load_board
from tests.browser.driving import follow_hints, live, press
from tests.browser.sending import CLIPBOARD, copied, fill_in_puzzle, link_in, open_dialog, prove, received
from tests.browser.setting_up import SANDBOX, select
from tests.support import serving

LESSON = "learn/runes/energy-and-power/"


def test_a_boards_link_text_and_file_hold_its_moves_and_the_sandbox_takes_its_position(visit):
    page = visit(LESSON, permissions=CLIPBOARD, reduced_motion="reduce")
    board = live(page)
    dialog = open_dialog(board, "Share")
    assert link_in(dialog).endswith(f"{LESSON}#board-worked-example")
    page.keyboard.press("Escape")
    expect(board.get_by_role("button", name="Share")).to_be_focused()

    press(board, "Exhaust Fury Rune")
    dialog = open_dialog(board, "Share")
    link = copied(dialog, "Copy link")
    assert "Core Rules 1.5, rule 164.2.a" in copied(dialog, "Copy as text")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Export").click()
    assert load_board(download.value.path(), RULES_DATA).board.start.sides[0].pool.energy == 1
    dialog.get_by_role("button", name="Close").click()

    board.get_by_role("button", name="Open in the sandbox").click()
    sandbox = live(page, "sandbox")
    expect(sandbox.locator(".rb-rune.rb-exhausted")).to_have_count(1)

    page.goto(link)
    expect(received(page).locator(".rb-log")).to_contain_text("exhaust a Fury")


def test_the_embed_code_of_a_game_fits_a_phone_and_plays_on_another_site(visit, browser, tmp_path):
    board = live(visit(LESSON, permissions=CLIPBOARD, reduced_motion="reduce"))
    press(board, "Exhaust Fury Rune")
    (tmp_path / "index.html").write_text(
        f"<!doctype html>{copied(open_dialog(board, 'Share'), 'Copy embed code')}"
    )
    with serving(tmp_path) as blog, browser.new_page(viewport={"width": 390, "height": 720}) as page:
        page.goto(blog)
        embedded = received(page.frame_locator("iframe"))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        follow_hints(embedded)
        expect(embedded).to_have_attribute("data-state", "solved")


def test_an_embed_with_a_wrong_anchor_lists_the_right_ones(visit):
    embed = visit(f"embed/?page={LESSON}#board-nothing").locator("rune-embed")
    expect(embed.get_by_role("alert")).to_contain_text("no board “board-nothing”")
    expect(embed.get_by_role("link", name="#board-worked-example")).to_be_visible()


def test_share_gives_no_link_until_the_board_has_its_position(visit):
    page = visit(
        SANDBOX, prepare=lambda page: page.context.route("**/core.json", lambda route: route.abort())
    )
    dialog = open_dialog(page.locator("rune-board"), "Share")
    expect(dialog.get_by_role("alert")).to_contain_text("nothing to send yet")
    page.context.unroute("**/core.json")
    dialog.get_by_role("button", name="Retry").click()
    assert link_in(dialog).endswith("#board-sandbox")


def test_a_puzzle_that_cannot_be_solved_says_so_and_its_words_outlast_a_reload(visit):
    page = visit(SANDBOX, reduced_motion="reduce")
    board = live(page, "sandbox")
    select(board, "Set up", "Clear the table", "Add to their base", "4 Might unit", "Done")
    prove(fill_in_puzzle(board, {"Kill": ["Unit A"]}, "No way", "Try it."), "Impossible.")
    page.reload()
    dialog = open_dialog(live(page, "sandbox"), "Make a puzzle")
    expect(dialog.get_by_label("Title")).to_have_value("No way")
    expect(dialog.get_by_role("group", name="Kill").get_by_label("Unit A")).to_be_checked()
