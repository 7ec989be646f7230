from playwright.sync_api import expect

from tests.browser.driving import TAPS_APART, live
from tests.browser.sending import make_puzzle, solve_puzzle
from tests.browser.setting_up import SANDBOX, build_a_combat, select, set_up


def piece(board, name):
    return board.locator(f'.rb-mat [data-card="{name}"]')


def repeat(board, name, times):
    board.get_by_role("button", name=name, exact=True).focus()
    for _ in range(times):
        board.page.keyboard.press("Enter")
    board.evaluate("(board) => board.settled()")


def test_a_combat_with_equipment_and_a_replacement_is_built_played_and_solved_as_a_puzzle_elsewhere(visit):
    board = set_up(visit(SANDBOX, width=390, has_touch=True, reduced_motion="reduce"))
    build_a_combat(board)
    select(board, "Play", "Pass Focus", "Opponent: pass Focus")
    expect(board.locator(".rb-log")).to_contain_text("You conquer Old Bridge")
    expect(board.get_by_role("group", name="Their base").locator("[data-card]")).to_contain_text("Unit B")

    select(board, "Set up")
    expect(board.get_by_role("button", name="Your score 1 point")).to_be_visible()
    select(board, "Use the first position")
    expect(board.get_by_role("group", name="their side of Old Bridge")).to_contain_text("Unit B")

    link = make_puzzle(board, {"Control": ["Old Bridge"]}, "Past the <b>Tank</b>", "It will not die.")

    page = visit(link, reduced_motion="reduce")
    expect(page.locator(".rb-heading")).to_contain_text("Past the <b>Tank</b>")
    expect(page.locator(".rb-prompt")).to_have_text("It will not die.")
    puzzle = solve_puzzle(page)
    expect(puzzle.get_by_role("group", name="Their base").locator("[data-card]")).to_contain_text("Unit B")
    expect(page.get_by_role("link", name="Make a puzzle of your own")).to_be_focused()


def test_every_edit_is_undone_and_redone_after_a_reload_and_the_game_before_them_is_kept(visit):
    page = visit(SANDBOX, width=1280, reduced_motion="reduce")
    board = live(page, "sandbox")
    select(board, "Exhaust Fury Rune", "Set up", "Add to your base", "Storm Titan", "Edit Storm Titan")
    # More edits than the list of earlier games holds, and each position comes twice.
    repeat(board, "Might: more", 11)
    repeat(board, "Might: less", 11)
    select(board, "Stunned")
    page.reload()
    expect(piece(live(page, "sandbox"), "Storm Titan")).to_contain_text("Stunned")
    repeat(board, "Undo", 24)
    select(board, "Play")
    expect(piece(board, "Storm Titan")).to_have_count(0)
    expect(board.locator(".rb-log")).to_contain_text("exhaust a Fury")
    repeat(board, "Redo", 24)
    expect(piece(board, "Storm Titan")).to_contain_text("Stunned")

    later = page.context.new_page()
    page.close()
    later.goto(SANDBOX)
    board = live(later, "sandbox")
    board.get_by_text("Earlier positions").click()
    expect(board.locator(".rb-earlier li").first).to_contain_text("Storm Titan")
    select(board, "from another tab")
    expect(piece(board, "Storm Titan")).to_contain_text("Stunned")


def test_the_keyboard_searches_and_walks_the_cards_and_only_enter_adds_one(visit):
    page = visit(SANDBOX, width=1280, reduced_motion="reduce")
    board = set_up(page)
    hand = board.get_by_role("group", name="Your hand", exact=True)
    hand.get_by_role("button", name="Add to your hand").press("Enter")
    expect(board.get_by_role("group", name="Add to your hand")).to_be_focused()
    page.keyboard.type("storm titan")
    for key in ("ArrowDown", "ArrowUp", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(board.get_by_role("button", name="Storm Titan")).to_be_focused()
    page.keyboard.press("Enter")
    expect(hand.get_by_role("button", name="Add to your hand")).to_be_focused()
    expect(hand.locator("[data-card]")).to_have_count(3)

    select(board, "Edit Storm Titan")
    might = board.get_by_role("spinbutton", name="Might", exact=True)
    might.fill("100")
    might.press("Enter")
    expect(board.get_by_role("alert")).to_contain_text("from 0 to 99")
    expect(might).to_have_value("7")
    board.get_by_role("textbox", name="Name").fill("<i>Big</i>")
    page.keyboard.press("Enter")
    expect(piece(board, "<i>Big</i>")).to_be_visible()
    page.keyboard.press("Escape")
    expect(board.locator(".sb-sheet")).to_have_count(0)


def test_the_second_half_of_a_double_tap_changes_nothing(visit):
    page = visit(SANDBOX, has_touch=True, reduced_motion="reduce")
    board = set_up(page)
    select(board, "Add to your base")
    page.evaluate(TAPS_APART, 200)
    box = board.get_by_role("button", name="3 Might unit", exact=True).bounding_box()
    might = board.get_by_role("spinbutton", name="Might", exact=True)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        board.evaluate("(board) => board.settled()")
        expect(might).to_have_value("3")


FAULTS = """(board) => {
  for (const fold of board.querySelectorAll("details")) fold.open = true;
  const parts = [...board.querySelectorAll(".rb-frame *")].filter((part) => part.checkVisibility());
  const isSmall = (part) => Math.min(part.offsetWidth, part.offsetHeight) < 40;
  const hasText = (part) => [...part.childNodes].some((node) => node.data?.trim());
  const isFaulty = (part) =>
    (part.matches("button, input, summary") && isSmall(part)) ||
    (hasText(part) && parseFloat(getComputedStyle(part).fontSize) < 10) ||
    part.getBoundingClientRect().right > innerWidth;
  return parts.filter(isFaulty).map((part) => part.outerHTML.slice(0, 200));
}"""
WAYS_TO_SHEETS = (
    ("Add to your hand",),
    ("A spell…",),
    ("Edit Ash Raider", "Assault value: more", "+1 Equipment"),
    ("Edit Sword A",),
    ("Add an ability…",),
    ("Edit Watchtower",),
    ("Your runes",),
    ("Their pool",),
    ("Done", "Edit the turn"),
    ("+ Add a battlefield", "A plain battlefield", "Done"),
)


def test_each_sheet_is_legible_and_fits_a_finger_on_the_narrowest_phone(visit):
    board = set_up(visit(SANDBOX, width=320, reduced_motion="reduce"))
    for names in WAYS_TO_SHEETS:
        select(board, *names)
        assert board.evaluate(FAULTS) == [], names
