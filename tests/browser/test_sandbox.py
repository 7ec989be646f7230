import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from runebook.paths import RULES_DATA
from runebook.site.boards import load_board
from tests.browser.test_boards import live, press

SANDBOX = "play/sandbox/"


def link_to(board):
    game = json.dumps({"setup": json.dumps({"board": board, "samples": {}}), "moves": []})
    return f"1.{base64.urlsafe_b64encode(zlib.compress(game.encode())).decode().rstrip('=')}"


def test_set_up_play_both_sides_step_share_and_export(visit):
    page = visit(SANDBOX, width=1280, permissions=["clipboard-read", "clipboard-write"])
    board = live(page, "sandbox")
    page.get_by_text("Set up the position").click()
    page.get_by_role("group", name="You", exact=True).get_by_label("Add to Base").select_option("Storm Titan")
    expect(board).to_contain_text("Storm Titan")
    press(board, "Move Storm Titan", "Move to Old Bridge", "Pass Focus", "Opponent: pass Focus")
    expect(board).to_contain_text("You conquer Old Bridge")
    press(board, "Undo", "Undo", "Redo")
    expect(board.get_by_role("button", name="Opponent: pass Focus")).to_be_visible()

    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_role("alert")).to_contain_text("copied")
    friend = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(live(friend, "sandbox").get_by_role("button", name="Opponent: pass Focus")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Export the setup").click()
    assert "Storm Titan" in [
        piece.name for piece in load_board(Path(download.value.path()), RULES_DATA).board.start.permanents
    ]


@pytest.mark.parametrize(
    ("fragment", "said"),
    [("1.eJyrVg", "damaged"), ("1." + "A" * 20_000, "too large"), ("2.AA", "newer")],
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
    page.get_by_text("Set up the position").click()
    expect(page.locator(".chip")).to_contain_text(name)
    assert page.locator("article img").count() == 0
    page.goto(f"{SANDBOX}#{link_to({'title': 'Odd', 'you': {'runes': ['plaid']}})}")
    expect(page.get_by_role("alert")).to_contain_text("plaid")


def test_a_link_of_format_1_still_opens(visit):
    fragment = Path(__file__).with_name("share_link_1.txt").read_text().strip()
    expect(live(visit(f"{SANDBOX}#{fragment}"), "sandbox")).to_contain_text("You contest Old Bridge")
