// Undo and Redo of edits. A game carries them as small patches of its setup, so a long run takes little room.

/**
 * @typedef {import("../board/games.js").Game} Game
 * @typedef {import("../board/games.js").Patch} Patch
 */

const MOST = 500;

/**
 * @param {string} from
 * @param {string} to
 * @returns {Patch}
 */
function patchBetween(from, to) {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return [head, from.length - tail, to.slice(head, to.length - tail)];
}

/**
 * @param {Game} game
 * @param {string} setup
 * @returns {Game}
 */
export function afterEdit(game, setup) {
  const edits = [...(game.edits ?? []), patchBetween(setup, game.setup)].slice(-MOST);
  return { ...game, setup, edits, undoneEdits: [], after: undefined };
}

/**
 * The game one edit back or forth, if there is one.
 * @param {Game} game
 * @param {"undo" | "redo"} command
 * @returns {Game | undefined}
 */
export function afterStep(game, command) {
  const [from, to] = /** @type {("edits" | "undoneEdits")[]} */ (
    command === "undo" ? ["edits", "undoneEdits"] : ["undoneEdits", "edits"]
  );
  const patch = game[from]?.at(-1);
  if (!patch) return undefined;
  const [start, end, text] = patch;
  const setup = game.setup.slice(0, start) + text + game.setup.slice(end);
  const back = patchBetween(setup, game.setup);
  return { ...game, setup, [from]: game[from]?.slice(0, -1), [to]: [...(game[to] ?? []), back] };
}
