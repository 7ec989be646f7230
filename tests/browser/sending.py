"""Works a board's dialogs for sending as a reader would."""

from playwright.sync_api import expect

from tests.browser.driving import follow_hints

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def open_dialog(board, name):
    board.get_by_role("button", name=name, exact=True).click()
    return board.page.locator("dialog.rb-sending")


def copied(dialog, name):
    dialog.get_by_role("button", name=name).click()
    expect(dialog.get_by_text("Copied.")).to_be_visible()
    return dialog.page.evaluate("navigator.clipboard.readText()")


def link_in(dialog):
    return dialog.get_by_role("textbox", name="Link").input_value()


def shared_link(board):
    dialog = open_dialog(board, "Share")
    link = link_in(dialog)
    dialog.get_by_role("button", name="Close").click()
    return link


def fill_in_puzzle(board, goals, title, sentence):
    """`goals` gives the names to tick under each heading, as in {"Kill": ["Reed Sentry"]}."""
    dialog = open_dialog(board, "Make a puzzle")
    for heading, names in goals.items():
        for name in names:
            dialog.get_by_role("group", name=heading, exact=True).get_by_label(name, exact=True).check()
    dialog.get_by_label("Title").fill(title)
    dialog.get_by_label("A sentence").fill(sentence)
    return dialog


def prove(dialog, verdict="Proved."):
    dialog.get_by_role("button", name="Prove it").click()
    expect(dialog.locator(".rb-finding b").first).to_have_text(verdict, timeout=120_000)


def make_puzzle(board, goals, title, sentence):
    """Gives the link of the proved puzzle."""
    dialog = fill_in_puzzle(board, goals, title, sentence)
    prove(dialog)
    return link_in(dialog)


def received(page):
    """The board of a link, on a page or in a frame, once it can be played."""
    board = page.locator("rune-board")
    expect(board).to_have_attribute("data-state", "live", timeout=90_000)
    return board


def solve_puzzle(page):
    board = received(page)
    follow_hints(board)
    expect(board).to_have_attribute("data-state", "solved")
    return board
