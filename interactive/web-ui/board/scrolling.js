// Only what the reader needs next is scrolled to: any other scrolling would move the next tap's button.

/**
 * Brings one of these pieces out from under the console or the header, unless one shows already.
 * @param {HTMLElement} board
 * @param {string} selector
 */
export function reveal(board, selector) {
  const pieces = [...board.querySelectorAll(selector)];
  const { top, bottom } = board.querySelector(".rb-console")?.getBoundingClientRect() ?? new DOMRect();
  // The reader has gone on to the log, or to the rest of the page.
  if (bottom < 0 || top > innerHeight) return;
  board.style.setProperty("--console", `${bottom - top}px`);
  if (pieces.some(shows)) return;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  pieces[0]?.scrollIntoView({ block: "nearest", behavior });
}

/**
 * The panel at a game's end, unless the reader has gone on to something else.
 * @param {HTMLElement} board
 */
export function showResult(board) {
  const result = /** @type {HTMLElement | null} */ (board.querySelector(".rb-result"));
  if (!document.activeElement?.contains(board) && !board.contains(document.activeElement)) return;
  result?.focus({ preventScroll: true });
  result?.scrollIntoView({ block: "nearest" });
}

/** @param {Element} piece */
export function shows(piece) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".rb-mat"));
}
