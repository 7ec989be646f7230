// The last frame of a game, so that after a reload the table is there before Python is.
import { SCRIPT } from "../site.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("./games.js").Game} Game */

/**
 * A duel outlasts its tab, so its picture does too.
 * @param {HTMLElement} board
 */
function shelfOf({ dataset: { mode, page }, id }) {
  return /** @type {const} */ ([
    mode === "duel" ? "localStorage" : "sessionStorage",
    `picture.${page}.${id}`,
  ]);
}

/**
 * Another release may draw the same game in another way.
 * @param {Game} game
 */
function subjectOf({ setup, moves, isManual }) {
  return JSON.stringify([SCRIPT, setup, moves.length, moves.at(-1), isManual]);
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 * @param {string} html
 */
export function keepSnapshot(board, game, html) {
  remember(...shelfOf(board), { subject: subjectOf(game), html });
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 * @returns {string | undefined}
 */
export function snapshotOf(board, game) {
  const { subject, html } = Object(recall(...shelfOf(board)));
  return subject === subjectOf(game) ? html : undefined;
}
