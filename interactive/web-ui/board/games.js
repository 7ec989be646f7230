// A game is its setup and its moves. A move is the core's text: whether it is the reader's, then its actions.

/**
 * @typedef {object} Game
 * @property {string} setup
 * @property {string[]} moves
 * @property {boolean} isManual
 * @property {string[]} [undone] The moves that Redo would make again.
 * @property {string} [before] The earlier game that Undo leads to from the first move.
 * @property {string} [after] The earlier game that Redo leads to from the last move.
 * @property {Patch[]} [edits] In the sandbox: what turns the setup back, one edit at a time.
 * @property {Patch[]} [undoneEdits] And what turns it forward again.
 * @property {boolean} [isNew] It has just taken another game's place.
 * @property {number} [resetAt] When progress had last been reset, as this game was kept.
 *
 * @typedef {[start: number, end: number, text: string]} Patch
 */

/**
 * @param {any} value
 * @returns {value is Game}
 */
export function isGame(value) {
  return typeof value?.setup === "string" && Array.isArray(value.moves) && Array.isArray(value.undone ?? []);
}

/**
 * @param {string} setup
 * @param {boolean} isManual
 * @returns {Game}
 */
export function unplayed(setup, isManual = false) {
  return { setup, moves: [], isManual };
}

/** @param {Game} game */
export function lineOf({ moves, undone = [] }) {
  return [...moves, ...undone];
}

/** @param {string} move */
export function isReaders(move) {
  return String(move).startsWith("[true");
}

/**
 * Whether these moves are the first of that game's.
 * @param {string[]} moves
 * @param {Game} game
 */
export function begins(moves, game) {
  const line = lineOf(game);
  return moves.every((move, index) => move === line[index]);
}

/**
 * @param {Game} one
 * @param {Game} other
 */
export function isSame(one, other) {
  const line = lineOf(one);
  return one.setup === other.setup && line.length === lineOf(other).length && begins(line, other);
}

/**
 * The first few names on a sandbox's table, by which a list tells it from others.
 * @param {Game} game
 */
export function namesIn({ setup }) {
  const { you, opponent, battlefields } = JSON.parse(setup).board;
  const armies = (battlefields ?? []).flatMap((/** @type {any} */ field) => [field.you, field.opponent]);
  const pieces = [...armies, you?.base, opponent?.base].flat().filter(Boolean);
  return pieces.slice(0, 4).map((piece) => String(piece.name ?? piece.card ?? piece));
}

/**
 * @param {string} pageSetup
 * @param {Game} current
 * @param {boolean} swapsDecks
 */
export function newDuel(pageSetup, current, swapsDecks) {
  const setup = JSON.parse(pageSetup);
  if (current.setup.includes(JSON.stringify(setup.board.decks)) === swapsDecks) setup.board.decks.reverse();
  setup.board.seed = anySeed();
  return unplayed(JSON.stringify(setup), current.isManual);
}

/**
 * @param {Game} current
 * @param {boolean} wasSolved
 */
export function nextPractice(current, wasSolved) {
  const setup = JSON.parse(current.setup);
  Object.assign(setup.board, {
    seed: anySeed(),
    practice: Math.min(99, Number(setup.board.practice) + Number(wasSolved)),
  });
  return unplayed(JSON.stringify(setup));
}

function anySeed() {
  return Math.floor(Math.random() * 999_999_999);
}
