// Share links, which hold a game, and the code that shows one on another site.
import { BadLink, pack, unpack } from "../packing.js";
import { ROOT } from "../site.js";

/** @typedef {import("../board/games.js").Game} Game */

// Version 1 differs only in its moves, which the core migrates.
const GAME = { version: "2", holds: "game" };
export const SANDBOX = "play/sandbox/";
export const PUZZLE = "play/puzzle/";
export const SHARED = "play/shared/";

/**
 * The kind of board that a setup is played on, as a board's `data-mode` names it.
 * @param {string} setup
 */
export function modeOf(setup) {
  const { practice, mode, decks } = JSON.parse(setup).board;
  return practice ? "practice" : String(mode ?? (decks ? "duel" : "lesson")).toLowerCase();
}

/** @param {string} setup */
export function isPuzzle(setup) {
  return "solution" in JSON.parse(setup);
}

/**
 * The address, below the site's root, that opens a game. There is none if the game is too large.
 * @param {{setup: string, moves: string[], isManual?: boolean}} game
 */
export async function addressOf({ setup, moves, isManual }) {
  const page = modeOf(setup) === "sandbox" ? SANDBOX : isPuzzle(setup) ? PUZZLE : SHARED;
  try {
    return `${page}#${await pack(GAME, { setup, moves, isManual: isManual || undefined })}`;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
  }
}

/**
 * @param {string} fragment
 * @returns {Promise<Game>}
 */
export function readLink(fragment) {
  return unpack(GAME, fragment, ({ setup, moves, isManual }) => {
    const { board, samples } = JSON.parse(setup);
    if (![board, samples].every((part) => part?.constructor === Object)) throw new TypeError("not a setup");
    return { setup, moves: [...moves], isManual: isManual === true };
  });
}

/**
 * The same game, with both sides the reader's.
 * @param {Game} game
 * @returns {Game}
 */
export function inSandbox({ setup, moves }) {
  const { board, samples } = JSON.parse(setup);
  return { setup: JSON.stringify({ board: { ...board, mode: "sandbox" }, samples }), moves, isManual: false };
}

/**
 * As wide as the page's column, and never taller than a phone's screen.
 * @param {string} address
 * @param {string} title
 */
export function embedCode(address, title) {
  const frame = document.createElement("iframe");
  const attributes = {
    title: `Riftbound board: ${title}`.replaceAll(/[<>]/g, ""),
    height: "760",
    style: "width: 100%; max-height: 90vh; border: 0",
    loading: "lazy",
    allow: "clipboard-write",
    src: `${ROOT}embed/?page=${address}`,
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
