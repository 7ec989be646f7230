"""The table as a reader meets it: the large card, the console, and the keyboard."""

from playwright.sync_api import expect

from tests.browser.driving import HURRY_THE_BOT, STOP_THE_BOT, TAPS_APART, live, wait_until
from tests.browser.played import keep_duel

WHOLLY = 0.99


def test_a_card_is_read_by_holding_it_or_by_its_corner_and_played_from_there(visit):
    page = visit("learn/keywords/timing-and-hiding/", has_touch=True)
    board = live(page, "before-you-leave")
    card, start = board.locator(".rb-reading"), board.locator(".rb-mat").text_content()
    board.get_by_role("button", name="Move Ridge Prowler").hover()
    page.mouse.down()
    expect(card).to_contain_text("Ganking")
    page.mouse.up()
    expect(card).to_be_in_viewport(ratio=WHOLLY)
    card.get_by_role("button", name="Close the card").tap()
    expect(card).to_have_count(0)
    assert board.locator(".rb-mat").text_content() == start

    might = board.locator('[data-card="Ridge Prowler"] .rb-strength').bounding_box()
    page.touchscreen.tap(might["x"] + might["width"] / 2, might["y"] + might["height"] / 2)
    expect(card.get_by_role("listitem")).to_have_text(["Printed Might 3143.2.a"])
    card.get_by_role("button", name="Move it").tap()
    expect(board.locator(".rb-note")).to_contain_text("Moving Ridge Prowler")
    expect(card).to_have_count(0)

    board.get_by_role("group", name="Bridge", exact=True).tap(position={"x": 60, "y": 20})
    expect(board.get_by_role("group", name="Bridge", exact=True)).to_contain_text("Ridge Prowler")


def test_on_a_desktop_the_card_that_is_pointed_at_stands_beside_the_table(visit):
    page = visit("play/", width=1280)
    board = live(page, "duel")
    note = board.locator(".rb-note").text_content()
    board.get_by_role("button", name="Read your opponent's Isaude, Arbiter").hover()
    expect(board.locator(".rb-reading")).to_contain_text("Isaude, Arbiter")
    mat = board.locator(".rb-mat").bounding_box()
    assert mat["width"] > 800
    for part in (".rb-reading", ".rb-log", ".rb-moves"):
        assert board.locator(part).bounding_box()["x"] >= mat["x"] + mat["width"]
    assert board.locator(".rb-note").text_content() == note


def test_a_reloaded_duel_shows_its_turn_and_its_button_while_loading_and_after_a_failure(visit):
    page = visit("play/", reduced_motion="reduce")
    board = page.locator("rune-board")
    expect(board).to_have_attribute("data-points", "0-0")
    keep_duel(page, board, until=40)
    page.reload()
    live(page, "duel")
    expect(board.locator("[data-command=continue]")).to_have_count(0)
    turn, points = board.get_attribute("data-turn"), board.get_attribute("data-points")
    assert int(turn) > 3
    assert points != "0-0"

    held = []
    page.context.route("**/core.json", lambda route: held.append(route))
    page.reload()
    expect(board).to_have_attribute("data-state", "loading")
    assert (board.get_attribute("data-turn"), board.get_attribute("data-points")) == (turn, points)
    always = (board.locator(".rb-whose"), board.locator(".rb-score"), board.locator(".rb-moves"))
    expect(always[0]).to_contain_text(f"Turn {turn} ·")
    for part in (*always, board.get_by_text("Starting the game…")):
        expect(part).to_be_in_viewport(ratio=WHOLLY)
    wait_until(page, lambda: held)
    held[0].fulfill(status=404)
    for part in (*always, board.get_by_role("button", name="Retry")):
        expect(part).to_be_in_viewport(ratio=WHOLLY)


def test_the_hand_is_in_view_as_a_turn_begins_and_hurrying_the_bot_does_not_end_it(visit):
    page = visit(
        "play/",
        has_touch=True,
        reduced_motion="reduce",
        prepare=lambda page: page.add_init_script(STOP_THE_BOT),
    )
    board = live(page, "duel")
    hurry, end_turn = (
        board.get_by_role("button", name=name) for name in ("Let your opponent act", "End turn")
    )
    board.get_by_role("button", name="Keep this hand").tap()
    expect(hurry).to_be_visible()
    page.evaluate(TAPS_APART, 700)
    while not end_turn.is_visible():
        hurry.tap()
        board.evaluate("(board) => board.settled()")
    foot = board.locator(".rb-holding .rb-card").last.bounding_box()
    assert foot["y"] + foot["height"] <= board.locator(".rb-console").bounding_box()["y"]
    for _ in range(3):
        end_turn.tap()
    board.evaluate("(board) => board.settled()")
    expect(board).to_have_attribute("data-turn", "1")


def enter(board, then):
    """Presses Enter on what has the focus, which should go on to the control of this name."""
    before = board.locator(".rb-log").text_content(), board.locator(".rb-note").text_content()
    board.page.keyboard.press("Enter")
    wait_until(
        board.page,
        lambda: before != (board.locator(".rb-log").text_content(), board.locator(".rb-note").text_content()),
    )
    expect(board.locator(":focus")).to_have_accessible_name(then)
    expect(board.locator(":focus")).to_be_in_viewport(ratio=WHOLLY)


def test_a_whole_turn_is_played_with_the_enter_key_alone_and_new_game_is_near(visit):
    page = visit("play/", reduced_motion="reduce", prepare=lambda page: page.add_init_script(HURRY_THE_BOT))
    board = live(page, "duel")
    board.get_by_role("button", name="Keep this hand").focus()
    first_turn = ("Play Drill Sergeant", "End turn")
    second_turn = (
        "Play Flint Slinger", "Move Drill Sergeant", "Move to Ash Road", "End turn",
    )  # fmt: skip
    for name in (*first_turn, *second_turn):
        enter(board, name)
    expect(board).to_have_attribute("data-turn", "3")
    expect(board).to_have_attribute("data-points", "1-0")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(board.locator(":focus")).to_have_accessible_name("New game")


def test_in_a_payment_the_keyboard_goes_from_rune_to_rune_and_then_to_pay(visit):
    page = visit("learn/runes/energy-and-power/", reduced_motion="reduce")
    board = live(page)
    board.get_by_role("button", name="Play Ember Recruit").focus()
    page.keyboard.press("r")
    expect(board.locator(".rb-reading")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    expect(board.locator(":focus")).to_have_accessible_name("Exhaust Fury Rune")
    page.keyboard.press("ArrowLeft")
    for name in (*["Exhaust Fury Rune"] * 3, "Recycle Fury Rune", "Pay"):
        enter(board, name)
