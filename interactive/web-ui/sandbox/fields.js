// What the sheets of Set up need besides their buttons: typing, searching, and a sensible place for the keyboard.
import { reveal } from "../board/scrolling.js";

const SHEET = ".sb-sheet";
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {import("../board/board.js").RuneBoard} board */
export function watchFields(board) {
  /** @type {(type: string, listener: (event: any) => unknown) => void} */
  const on = (type, listener) => board.addEventListener(type, listener);
  on("change", ({ target: { dataset, value } }) => {
    if (dataset.edit)
      board.send({ command: "alter", move: JSON.stringify({ ...JSON.parse(dataset.edit), value }) });
  });
  on("focusin", ({ target }) => target.matches("[data-edit]") && target.select());
  on("input", ({ target }) => target.matches(".sb-search") && search(target));
  on("keydown", (event) => {
    if (event.key === "Escape") board.querySelector(/** @type {"button"} */ (".sb-leave"))?.click();
    else if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) beginSearch(event.target);
    else walkList(event);
  });
  // A frame changes a field only where its markup has changed, and what was typed is no part of that.
  on("frame", () => {
    for (const field of board.querySelectorAll("input")) {
      if (field.matches(".sb-search")) search(field);
      else if (board.querySelector(".sb-refusal")) field.value = field.defaultValue;
    }
  });
  followSheets(board);
  followSwitch(board);
}

/**
 * The two states lay the table out differently, and the battlefields are what a question is about.
 * @param {HTMLElement} board
 */
function followSwitch(board) {
  let isSwitching = false;
  board.addEventListener("click", ({ target }) => {
    isSwitching = target instanceof Element && target.matches(".rb-switch [aria-pressed=false]");
  });
  board.addEventListener("frame", () => {
    if (isSwitching) reveal(board, ".sb-fields, .rb-battlefields");
    isSwitching = false;
  });
}

/**
 * A letter that is typed anywhere in a sheet goes to its search box.
 * @param {HTMLElement} target
 */
function beginSearch(target) {
  const box = /** @type {HTMLElement | null | undefined} */ (
    target.closest(SHEET)?.querySelector(".sb-search")
  );
  if (!target.matches("input")) box?.focus();
}

/** @param {HTMLInputElement} field */
function search(field) {
  const words = field.value.toLowerCase().split(/\s+/);
  for (const entry of field.parentElement?.querySelectorAll("button") ?? []) {
    const text = entry.textContent.toLowerCase();
    entry.hidden = !words.every((word) => text.includes(word));
  }
}

/**
 * The arrow keys only move through a list. It takes Enter or Space to choose.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function walkList(event) {
  const stops = ".sb-search, .sb-entry:not([hidden])";
  if (!STEPS[event.key] || !event.target.matches(stops)) return;
  const all = /** @type {HTMLElement[]} */ ([
    ...(event.target.closest(SHEET)?.querySelectorAll(stops) ?? []),
  ]);
  all[all.indexOf(event.target) + STEPS[event.key]]?.focus();
  event.preventDefault();
}

/**
 * The keyboard goes into a sheet as it opens, and back to the table as it closes.
 * @param {HTMLElement} board
 */
function followSheets(board) {
  /** @type {string | undefined} */
  let openKey;
  /** @type {HTMLElement | null} The zone, or the button, that the reader came from. */
  let origin = null;
  board.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest(`${SHEET}, .rb-helps`))
      origin = target.closest(".rb-zone, button:not(.rb-zone *)");
  });
  board.addEventListener("frame", () => {
    const sheet = /** @type {HTMLElement | null} */ (board.querySelector(SHEET));
    if (sheet?.dataset.key === openKey) return;
    openKey = sheet?.dataset.key;
    const wayBack = origin?.querySelector(/** @type {"button"} */ (":scope > button")) ?? origin;
    if (!document.activeElement?.closest(".rb-helps") || !sheet)
      (sheet ?? wayBack)?.focus({ preventScroll: true });
    reveal(board, ".sb-selected, .sb-open");
  });
}
