// Carries out one order: asks the core, and keeps what comes of it unless another tab has moved meanwhile.
import { ROOT } from "../site.js";
import { isReaders, lineOf, newDuel, nextPractice, unplayed } from "./games.js";
import { ask, Rejected } from "./python.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./record.js").GameRecord} GameRecord
 * @typedef {object} Order
 * @property {string} command
 * @property {string} [move]
 * @property {boolean} [wasSolved]
 * @property {Game} [game] One to show in place of the present one.
 * @property {(refusal?: string) => void} [onAnswer] Hears whether the core could read that game.
 * @typedef {import("./python.js").Reply & {isOvertaken?: boolean}} Outcome
 */

/**
 * @param {Order} order
 * @param {GameRecord} record
 * @returns {Promise<Outcome>}
 */
export async function carryOut(order, record) {
  const { command, move, onAnswer } = order;
  const other = order.game ?? otherGame(order, record);
  if (other) {
    const refusal = await refusalOf(other);
    if (record.catchUp()) return overtaken(record);
    if (!refusal) record.replace(other, command);
    onAnswer?.(refusal);
    return show(record, refusal && !onAnswer ? { notice: "unreadable" } : {});
  }
  const redone = command === "redo" && { moves: lineOf(record.game).slice(0, record.game.moves.length + 1) };
  const reply = await show(record, ["redo", "back"].includes(command) ? { ...redone } : { command, move });
  if (record.catchUp()) return overtaken(record);
  const hasSetAside = record.advance(reply);
  // The frame was drawn before the list of earlier games grew.
  return hasSetAside ? { ...(await show(record, {})), spoken: reply.spoken } : reply;
}

/**
 * The game that an order puts in place of the present one, if it does.
 * @param {Order} order
 * @param {GameRecord} record
 */
function otherGame({ command, move, wasSolved }, record) {
  const { game, first } = record;
  if (command === "afresh") return first;
  if (command === "reset" && game.moves.length) return unplayed(game.setup, game.isManual);
  if (command === "new" || command === "swap") return newDuel(first.setup, game, command === "swap");
  if (command === "next") return nextPractice(game, Boolean(wasSolved));
  if (command === "back") return record.earlierGame(move);
  if (command === "undo" && !game.moves.some(isReaders)) return record.earlierGame(game.before);
  if (command === "redo" && !game.undone?.length) return record.earlierGame(game.after);
}

/** @param {Game} game */
async function refusalOf({ setup, moves }) {
  try {
    await ask({ setup, moves, command: "show", root: ROOT.href });
  } catch (error) {
    if (error instanceof Rejected) return error.message;
    throw error;
  }
}

/**
 * @param {GameRecord} record
 * @returns {Promise<Outcome>}
 */
async function overtaken(record) {
  return { ...(await show(record, { notice: "overtaken" })), isOvertaken: true };
}

/**
 * @param {GameRecord} record
 * @param {Partial<import("./python.js").Request>} asked
 */
export async function show(record, asked) {
  const { setup, moves, isManual } = record.game;
  const kept = { earlier: record.listed(), notice: record.isStored ? undefined : "unstored" };
  const request = { setup, moves, isManual, viewing: record.viewing, command: "show", root: ROOT.href };
  const reply = await ask({ ...request, ...kept, ...asked });
  record.viewing = reply.viewing;
  return reply;
}
