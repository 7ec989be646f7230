"""Ways to work a page as a reader would, and to wait for it."""

# Presses Hint and then the button that it points at, until the board is solved or the game is over.
FOLLOW_HINTS = """async (board, most) => {
  const press = (button) => new Promise((resolve) => {
    board.addEventListener("frame", resolve, { once: true });
    button.click();
  });
  const note = () => board.querySelector(".rb-note").textContent;
  const isOver = () => board.dataset.state === "solved" || /game is over/.test(note());
  for (let moves = 0; moves < most && !isOver(); moves++) {
    const waiting = board.querySelector("[data-command=continue]");
    if (!waiting && !board.querySelector(".rb-suggested")) await press(board.querySelector("[data-command=hint]"));
    const next = waiting ?? board.querySelector(".rb-suggested");
    if (!next && board.dataset.mode !== "duel") throw new Error(`${board.id}: ${note()}`);
    if (next) await press(next);
  }
}"""


def wait_until(page, holds):
    """For what `expect` cannot see, such as a request that a route has caught."""
    for _ in range(600):
        if holds():
            return
        page.wait_for_timeout(50)
    raise TimeoutError("what the test waited for never happened")
