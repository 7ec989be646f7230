// A sandbox's board hands each order here first. Python makes the edits and draws Set up; this keeps what comes of them.
import { lineOf, unplayed } from "../board/games.js";
import { element } from "../site.js";
import { recall, remember } from "../storage.js";
import { watchFields } from "./fields.js";
import { afterEdit, afterStep } from "./history.js";

/**
 * @typedef {import("../board/orders.js").Order} Order
 * @typedef {typeof import("../board/orders.js")} Orders
 */

const NO_SHEET = "{}";
/** These orders are about a game in play. */
const OF_PLAY = ["play", "move", "link", "afresh"];

const styles = element("link", { rel: "stylesheet", href: new URL("sandbox.css", import.meta.url).href });

export class Desk {
  #board;
  #record;
  #orders;
  #shelf;
  /** @type {string | undefined} What is open in Set up, in Python's words. In Play there is none. */
  #sheet;

  /**
   * @param {import("../board/board.js").RuneBoard} board
   * @param {import("../board/record.js").GameRecord} record
   * @param {Pick<Orders, "carryOut" | "show">} orders The page's own, which talk to its one worker.
   */
  constructor(board, record, orders) {
    this.#board = board;
    this.#record = record;
    this.#orders = orders;
    this.#shelf = /** @type {const} */ (["sessionStorage", `setting-up.${board.dataset.page}.${board.id}`]);
    this.#sheet = recall(...this.#shelf) ? NO_SHEET : undefined;
    board.append(styles);
    watchFields(board);
  }

  /**
   * @param {Order} order
   * @returns {ReturnType<Orders["carryOut"]>}
   */
  async carryOut(order) {
    const { command, move } = order;
    if (OF_PLAY.includes(command)) this.#open(undefined);
    if (command === "sheet") this.#open(move);
    if (command === "back" && this.#sheet) this.#open(NO_SHEET);
    const refusal = command === "alter" ? await this.#alter(move) : undefined;
    const isDone = ["play", "sheet", "alter"].includes(command) || this.#stepThroughEdits(command);
    if (isDone && this.#sheet) return this.#draw(refusal);
    const reply = await this.#orders.carryOut(isDone ? { command: "show" } : order, this.#record);
    return this.#sheet ? { ...reply, ...(await this.#draw()) } : reply;
  }

  /** @param {string | undefined} sheet */
  #open(sheet) {
    this.#sheet = sheet;
    remember(...this.#shelf, Boolean(sheet));
  }

  /** @param {Partial<import("../board/python.js").Request>} asked */
  #ask(asked) {
    const settingUp = { sheet: this.#sheet ?? NO_SHEET, pageSetup: this.#board.dataset.setup };
    return this.#orders.show(this.#record, { ...settingUp, ...asked });
  }

  /** @param {string} [refusal] */
  async #draw(refusal) {
    const reply = await this.#ask({ refusal });
    this.#open(reply.sheet);
    return reply;
  }

  /**
   * The first edit sets the game aside, with any moves. Those that follow are steps of one new game.
   * @param {string | undefined} move
   * @returns {Promise<string | undefined>} Why it was refused.
   */
  async #alter(move) {
    const { setup, sheet, refusal } = await this.#ask({ command: "alter", move });
    this.#open(sheet);
    if (!setup) return refusal;
    const { game } = this.#record;
    if (game.edits && !lineOf(game).length) this.#record.amend(afterEdit(game, setup));
    else this.#record.replace({ ...unplayed(setup), edits: [] }, "edit");
  }

  /**
   * Moves are undone before edits, and redone after them. Says whether the order was for an edit.
   * @param {string} command
   */
  #stepThroughEdits(command) {
    const { game } = this.#record;
    if (game.moves.length || !(command === "undo" || (command === "redo" && !game.undone?.length)))
      return false;
    const stepped = afterStep(game.undone?.length ? { ...game, undoneEdits: [] } : game, command);
    if (!stepped) return false;
    // Moves that were undone belong to the position that is left, and are set aside with it.
    if (game.undone?.length) this.#record.replace({ ...stepped, undone: [], undoneEdits: [] }, command);
    else this.#record.amend(stepped);
    this.#open(this.#sheet ?? NO_SHEET);
    return true;
  }
}
