"""Builds a position in the sandbox as a reader would."""

from playwright.sync_api import expect

from tests.browser.driving import live

SANDBOX = "play/sandbox/"
SAVING_TEXT = "If I would die"

_COUNT_FRAMES = """(board) => {
  if (!board.dataset.frames) board.addEventListener("frame", () => board.dataset.frames++);
  return board.dataset.frames ??= "0";
}"""

# Set up takes a quick tap near the last one for the second half of a double tap.
_OUT_OF_A_DOUBLE_TAP = """(button) => {
  if (!window.lastTap) addEventListener("click", (tap) => { window.lastTap = tap; }, true);
  const [{ timeStamp, clientX }, { x, width }] = [(window.lastTap ??= {}), button.getBoundingClientRect()];
  if (Math.abs(x + width / 2 - clientX) < 30)
    return new Promise((resolve) => setTimeout(resolve, timeStamp + 510 - performance.now()));
}"""


def select(board, *names):
    """Taps each button, by the whole of its name or else by its beginning, and waits for the board's answer."""
    for name in names:
        exact = board.get_by_role("button", name=name, exact=True)
        button = (exact if exact.count() else board.get_by_role("button", name=name)).first
        frames = board.evaluate(_COUNT_FRAMES)
        button.evaluate(_OUT_OF_A_DOUBLE_TAP)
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
