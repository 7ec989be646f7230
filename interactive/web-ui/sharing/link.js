// Share links, which hold a game.
import { pack, unpack } from "../packing.js";

// Version 1 differs only in its moves, which the core migrates.
const GAME = { version: "2", holds: "game" };

/** @param {import("../board/games.js").Game} game */
export function writeLink({ setup, moves }) {
  return pack(GAME, { setup, moves });
}

/**
 * @param {string} fragment
 * @returns {Promise<import("../board/games.js").Game>}
 */
export function readLink(fragment) {
  return unpack(GAME, fragment, ({ setup, moves }) => {
    const { board, samples } = JSON.parse(setup);
    return {
      setup: JSON.stringify({ board: { ...board, mode: "sandbox" }, samples }),
      moves: [...moves],
      isManual: false,
    };
  });
}
