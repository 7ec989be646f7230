// Only what the reader needs next is scrolled to, and no further than it takes: scrolling moves the next tap's button.
import { part } from "../site.js";

/** The header, and a margin. */
const TOP = 60;

/**
 * The part of the screen in which the table shows. On a phone the console lies over its foot.
 * @param {HTMLElement} board
 */
function roomOn(board) {
  const desk = part(board, ".rb-console", HTMLElement).getBoundingClientRect();
  const isBeside = desk.width < board.clientWidth / 2;
  board.style.setProperty("--console", `${isBeside ? 0 : desk.height}px`);
  const isInView = desk.bottom > 0 && desk.top < innerHeight;
  return { isBeside, isInView, bottom: innerHeight - (isBeside ? 0 : desk.height) - 8 };
}

/**
 * Brings pieces out from under the console or the header. Each further kind is taken along if there is room for it.
 * @param {HTMLElement} board
 * @param {string[]} selectors
 */
export function reveal(board, ...selectors) {
  const room = roomOn(board);
  // The reader has gone on to the log, or to the rest of the page.
  if (!room.isInView) return;
  let [top, bottom] = [Infinity, -Infinity];
  for (const selector of selectors) {
    const boxes = [...board.querySelectorAll(selector)].map((piece) => piece.getBoundingClientRect());
    const highest = Math.min(top, ...boxes.map((box) => box.top));
    const lowest = Math.max(bottom, ...boxes.map((box) => box.bottom));
    if (top === Infinity || lowest - highest <= room.bottom - TOP) [top, bottom] = [highest, lowest];
  }
  // The scrolling that would bring each end to its edge. If the pieces do not fit, the nearer end will do.
  const ends = [top - TOP, bottom - room.bottom];
  const distance = Math.min(Math.max(0, Math.min(...ends)), Math.max(...ends));
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  if (distance) scrollBy({ top: distance, behavior });
}

/**
 * Call it before a frame is shown, and what it returns afterwards. A table that changes its height
 * would take the console's buttons from under the finger.
 * @param {HTMLElement} board
 */
export function keepingConsole(board) {
  const foot = () => part(board, ".rb-console", HTMLElement).getBoundingClientRect().bottom;
  const { isBeside, isInView } = roomOn(board);
  const before = foot();
  return () => {
    if (isInView && !isBeside) scrollBy({ top: foot() - before, behavior: "instant" });
  };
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
