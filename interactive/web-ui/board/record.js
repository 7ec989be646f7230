// A board's game as it is kept: the setup and the moves. A duel outlasts the tab; other boards do not.
import { recall, remember } from "../storage.js";

/** @typedef {{setup: string, moves: string[], isManual: boolean}} Game */

/** @param {HTMLElement} board */
function shelf({ dataset, id }) {
  return /** @type {const} */ ([
    dataset.mode === "duel" ? "localStorage" : "sessionStorage",
    `board.${dataset.page}.${id}`,
  ]);
}

/**
 * @param {HTMLElement} board
 * @returns {Game}
 */
export function keptGame(board) {
  const fresh = { setup: board.dataset.setup ?? "", moves: [], isManual: false };
  const kept = Object(recall(...shelf(board)));
  // A lesson's board may have been edited since. The others carry their own cards, so they always fit.
  const fits = board.dataset.mode === "lesson" ? kept.setup === fresh.setup : typeof kept.setup === "string";
  return fits && Array.isArray(kept.moves) ? kept : fresh;
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function keepGame(board, game) {
  remember(...shelf(board), game);
}

/**
 * @param {HTMLElement} board
 * @param {Game} current
 * @param {boolean} swapsDecks
 * @returns {Game}
 */
export function newDuel(board, current, swapsDecks) {
  const setup = JSON.parse(board.dataset.setup ?? "");
  if (current.setup.includes(JSON.stringify(setup.board.decks)) === swapsDecks) setup.board.decks.reverse();
  setup.board.seed = anySeed();
  return { setup: JSON.stringify(setup), moves: [], isManual: current.isManual };
}

/**
 * @param {Game} current
 * @param {boolean} wasSolved
 * @returns {Game}
 */
export function nextPractice(current, wasSolved) {
  const setup = JSON.parse(current.setup);
  Object.assign(setup.board, {
    seed: anySeed(),
    practice: Math.min(99, Number(setup.board.practice) + Number(wasSolved)),
  });
  return { ...current, setup: JSON.stringify(setup), moves: [] };
}

function anySeed() {
  return Math.floor(Math.random() * 999_999_999);
}
