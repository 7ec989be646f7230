"""Builds a position in the sandbox as a reader would."""

from playwright.sync_api import expect

from tests.browser.driving import live

SANDBOX = "play/sandbox/"
SAVING_TEXT = "If I would die"

_COUNT_FRAMES = """(board) => {
  if (!board.dataset.frames) board.addEventListener("frame", () => board.dataset.frames++);
  return board.dataset.frames ??= "0";
}"""


def select(board, *names):
    """Taps each button, by the whole of its name or else by its beginning, and waits for the board's answer."""
    for name in names:
        exact = board.get_by_role("button", name=name, exact=True)
        button = (exact if exact.count() else board.get_by_role("button", name=name)).first
        frames = board.evaluate(_COUNT_FRAMES)
        if board.page.evaluate("navigator.maxTouchPoints"):
            button.tap()
        else:
            button.click()
        expect(board).not_to_have_attribute("data-frames", frames)


def set_up(page):
    board = live(page, "sandbox")
    select(board, "Set up")
    return board


def build_a_combat(board):
    """Your 3 Might Unit A, with Assault and a +2 sword, attacks their 4 Might Unit B, a Tank that cannot die."""
    select(board, "Clear the table")
    select(board, "Add to your side of Old Bridge", "3 Might unit", "Assault", "+2 Equipment")
    select(board, "Add to their side of Old Bridge", "4 Might unit", "Tank", "Add an ability…", SAVING_TEXT)
