import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import live, press

SANDBOX = "play/sandbox/"


def link_to(board):
    game = json.dumps({"setup": json.dumps({"board": board, "samples": {}}), "moves": []})
    return f"1.{base64.urlsafe_b64encode(zlib.compress(game.encode())).decode().rstrip('=')}"


@pytest.mark.parametrize(
    ("fragment", "said"),
    [("1.eJyrVg", "damaged"), ("1." + "A" * 20_000, "too large"), ("3.AA", "newer")],
    ids=["cut", "large", "newer"],
)
def test_a_bad_link_gets_a_clear_message_and_a_working_board(visit, fragment, said):
    page = visit(f"{SANDBOX}#{fragment}")
    expect(page.get_by_role("alert")).to_contain_text(said)
    press(live(page, "sandbox"), "Exhaust Fury Rune")


def test_names_in_a_link_stay_text_and_a_faulty_board_is_named(visit):
    page, name = visit(SANDBOX), "<img src=x onerror=alert(1)>"
    board = live(page, "sandbox")
    page.goto(f"{SANDBOX}#{link_to({'title': name, 'you': {'base': [{'name': name}]}})}")
    expect(board.locator(".rb-title")).to_have_text(name)
    assert page.locator("article img[onerror]").count() == 0
    page.goto(f"{SANDBOX}#{link_to({'title': 'Odd', 'you': {'runes': ['plaid']}})}")
    expect(page.get_by_role("alert")).to_contain_text("plaid")


def test_a_link_of_format_1_still_opens(visit):
    fragment = Path(__file__).with_name("share_link_1.txt").read_text().strip()
    expect(live(visit(f"{SANDBOX}#{fragment}"), "sandbox")).to_contain_text("You contest Old Bridge")


def own_work(visit):
    page = visit(SANDBOX, reduced_motion="reduce")
    board = live(page, "sandbox")
    press(board, "Exhaust Fury Rune")
    return page, board


def expect_own_work(board):
    expect(board.locator(".rb-log")).to_contain_text("exhaust a Fury")


def test_ones_own_work_outlasts_a_received_link_and_its_tab(visit):
    page, board = own_work(visit)
    page.goto(f"{SANDBOX}#{link_to({'title': 'From a friend'})}")
    expect(board.locator(".rb-title")).to_have_text("From a friend")
    page.reload()
    press(live(page, "sandbox"), "Bring it back")
    expect_own_work(board)
    later = page.context.new_page()
    page.close()
    later.goto(SANDBOX)
    live(later, "sandbox").get_by_text("Earlier positions").click()
    later.get_by_role("button", name="1 move, from another tab").click()
    expect_own_work(later.locator("rune-board"))


def test_a_received_link_shows_no_other_position_and_outlasts_a_reload_while_loading(visit):
    page = visit(
        f"{SANDBOX}#{link_to({'title': 'From a friend'})}",
        prepare=lambda page: page.context.route("**/core.json", lambda route: None),
    )
    expect(page.locator("rune-board")).to_have_attribute("data-state", "loading")
    expect(page.get_by_role("button", name="Play Fire Dart")).to_be_hidden()
    page.context.unroute("**/core.json")
    page.reload()
    expect(page.locator(".rb-title")).to_have_text("From a friend")
