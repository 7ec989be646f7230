import re

from playwright.sync_api import expect

from tests.browser.driving import live, press

SANDBOX = "play/sandbox/"


def test_set_up_play_both_sides_and_step(visit):
    page = visit(SANDBOX, width=1280)
    board = live(page, "sandbox")
    page.get_by_text("Set up the position").click()
    add_to_base(page, "Storm Titan")
    expect(board).to_contain_text("Storm Titan")
    press(board, "Move Storm Titan", "Move to Old Bridge", "Pass Focus", "Opponent: pass Focus")
    expect(board).to_contain_text("You conquer Old Bridge")
    press(board, "Undo", "Undo", "Redo")
    expect(board.get_by_role("button", name="Opponent: pass Focus")).to_be_visible()


def add_to_base(page, card):
    page.get_by_role("group", name="You", exact=True).get_by_label("Add to Base").select_option(card)


def own_work(visit, **options):
    """A position of the reader's own, with one move made."""
    page = visit(SANDBOX, width=1280, reduced_motion="reduce", **options)
    board = live(page, "sandbox")
    page.get_by_text("Set up the position").click()
    add_to_base(page, "Storm Titan")
    expect(board).to_contain_text("Storm Titan")
    press(board, "Exhaust Fury Rune")
    return page, board


def expect_own_work(board):
    expect(board.locator(".rb-mat")).to_contain_text("Storm Titan")
    expect(board.locator(".rb-log li")).to_have_text([re.compile("exhaust a Fury")])


def test_undo_and_redo_step_through_edits_and_the_form_follows_even_after_a_reload(visit):
    page, board = own_work(visit)
    page.get_by_role("button", name="Remove Trail Scout").click()
    expect(page.get_by_role("alert")).to_contain_text("Undo brings back your moves")
    page.get_by_role("button", name="Remove Storm Titan").click()
    expect(board.locator(".rb-mat")).not_to_contain_text("Storm Titan")
    page.reload()
    page.get_by_text("Set up the position").click()
    press(live(page, "sandbox"), "Undo", "Undo")
    expect_own_work(board)
    expect(page.get_by_role("button", name="Remove Trail Scout")).to_be_visible()
    press(board, "Redo", "Redo")
    expect(page.get_by_role("button", name="Remove Storm Titan")).to_have_count(0)


def test_a_long_run_of_edits_pushes_out_no_game(visit):
    page, board = own_work(visit)
    energy = page.get_by_role("group", name="You", exact=True).get_by_label("Energy in pool")
    energy.focus()
    for _ in range(22):
        page.keyboard.press("ArrowUp")
    expect(board.get_by_role("img", name="22 Energy")).to_be_visible()
    board.get_by_text("Earlier positions (1)").click()
    board.get_by_role("button", name="1 move, before an edit").click()
    expect_own_work(board)


def test_a_refused_form_is_kept_over_a_reload(visit):
    page = visit(SANDBOX)
    page.get_by_text("Set up the position").click()
    page.get_by_role("group", name="Watchtower").get_by_label("Facedown card").select_option(index=1)
    expect(page.get_by_role("alert")).to_contain_text("not a position yet")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("not a position yet")
    page.get_by_role("button", name="Put the form back").click()
    expect(page.get_by_role("group", name="Watchtower").get_by_label("Facedown card")).to_have_value("")
