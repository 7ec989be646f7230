"""Ways to work a page as a reader would, and to wait for it."""

import re

from playwright.sync_api import expect

# Waits for the board to answer, and says where to tap next: on what the hint points at, or else on Hint.
# It only looks and scrolls. The tap itself is a real one, so it lands on whatever is on top.
NEXT_TAP = """async (board) => {
  const note = () => board.querySelector(".rb-note").textContent;
  const fail = (why) => { throw new Error(`${board.id} ${why}: ${note()}`); };
  if (!board.watched) {
    board.watched = { isAnswered: true, quietSince: 0 };
    board.addEventListener("frame", () =>
      Object.assign(board.watched, { isAnswered: true, quietSince: performance.now() }));
    board.scrollIntoView();
  }
  const { watched } = board;
  const isBotsTurn = () => board.dataset.mode === "duel" && board.querySelector("[data-command=continue]");
  const next = () => board.querySelector(".rb-suggested") ?? board.querySelector("[data-command=hint]");
  // A board takes a quick tap on End turn for the second half of a double tap.
  const isTooSoon = () => next().matches(".rb-end-turn") && performance.now() < watched.quietSince + 520;
  const deadline = performance.now() + 90_000;
  while (!watched.isAnswered || !/live|solved/.test(board.dataset.state) || isBotsTurn() || isTooSoon()) {
    if (board.dataset.state === "failed") fail("has failed");
    if (performance.now() > deadline) fail("does not answer");
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  if (board.dataset.state === "solved" || /game is over/.test(note())) return null;
  const button = next();
  const isHint = button.dataset.command === "hint";
  if (isHint && board.querySelector(".rb-note-hint")) fail("has a hint that points at nothing");
  for (const animation of board.getAnimations({ subtree: true })) animation.finish();
  scrollBy({ top: 0, behavior: "instant" });  // ends a smooth scroll
  const middle = () => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isOnTop = () => button.contains(document.elementFromPoint(...middle()));
  if (!isOnTop()) button.scrollIntoView({ block: "center" });
  if (!isOnTop()) fail(`covers "${button.ariaLabel ?? button.textContent}"`);
  watched.isAnswered = false;
  return { place: middle(), isHint, isInFrame: window !== top };
}"""
# The bot waits between its moves so that a reader can follow them, which a test need not.
HURRY_THE_BOT = """{
  const later = setTimeout;
  window.setTimeout = (work, delay, ...rest) => later(work, delay === 650 ? 0 : delay, ...rest);
}"""
STOP_THE_BOT = HURRY_THE_BOT.replace("? 0", "? 1e9")
# Makes each tap seem to come this long after the last one, however slow the machine.
TAPS_APART = """(gap) => {
  let at = performance.now() + 60_000;
  addEventListener("click", (tap) => Object.defineProperty(tap, "timeStamp", { value: (at += gap) }), true);
}"""
# A second look, for a driver that has stopped and will not make the tap that it was told of.
_NO_TAP = "(board) => { board.watched.isAnswered = true; }"


def follow_hints(board, most=60, *, by_touch=False):
    """Taps Hint and then what it points at, until the board is solved, the game is over or `most` moves are made."""
    handle, moves = board.element_handle(), 0
    while tap := handle.evaluate(NEXT_TAP):
        if moves == most:
            return handle.evaluate(_NO_TAP)
        if tap["isInFrame"]:
            board.locator("[data-command=hint]" if tap["isHint"] else ".rb-suggested").first.click()
        elif by_touch:
            board.page.touchscreen.tap(*tap["place"])
        else:
            board.page.mouse.click(*tap["place"])
        moves += not tap["isHint"]
    return None


def live(page, name="worked-example"):
    board = page.locator(f"#board-{name}")
    board.scroll_into_view_if_needed()
    expect(board).to_have_attribute("data-state", re.compile("live|solved|failed"), timeout=90_000)
    assert board.get_attribute("data-state") != "failed"
    return board


def press(board, *names):
    for name in names:
        buttons = board.get_by_role("button", name=name, exact=True)
        if name.startswith("Exhaust"):
            buttons = buttons.and_(board.locator(".rb-ready button"))
        before = board.locator(".rb-frame").text_content()
        buttons.first.click()
        expect(board.locator(".rb-frame")).not_to_have_text(before)


def wait_until(page, holds):
    """For what `expect` cannot see, such as a request that a route has caught."""
    for _ in range(1800):
        if holds():
            return
        page.wait_for_timeout(50)
    raise TimeoutError("what the test waited for never happened")
