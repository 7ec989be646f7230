// The one Python worker that all boards share.
import { SCRIPT } from "../site.js";

/**
 * @typedef {object} Request
 * @property {string} setup
 * @property {string[]} moves
 * @property {string} command
 * @property {string} root
 * @property {string} [move]
 * @property {boolean} [isManual]
 * @property {object[]} [earlier] The games that are set aside.
 * @property {unknown} [viewing] As the last reply gave it.
 * @property {string} [notice] What to say of how the game is kept.
 * @property {string} [sheet] In the sandbox's Set up: what is open.
 * @property {string} [pageSetup] With it, the page's own setup, which holds every sample card.
 * @property {string} [refusal] Why the last edit was not made.
 *
 * @typedef {object} Reply
 * @property {string[]} moves
 * @property {boolean} isManual
 * @property {string} html
 * @property {boolean} solved
 * @property {boolean} isOver Somebody has won.
 * @property {boolean} goesOn The bot has more to do.
 * @property {string | null} suggested
 * @property {string | null} next Where the keyboard goes on from.
 * @property {string} spoken
 * @property {unknown} viewing
 * @property {string} [sheet] These three answer an edit in the sandbox.
 * @property {string} [setup]
 * @property {string} [refusal]
 */

/** A slow download may take as long as it likes. This much silence means that it has failed. */
const PATIENCE = 30_000;

/** Python ran, and could not make sense of the request. */
export class Rejected extends Error {
  // Another script has a class of its own, and knows this one by its name.
  name = "Rejected";
}

/** Fires "progress" with a share from 0 to 1. */
export const loading = new EventTarget();

class Python {
  #worker;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #nextId = 0;
  #watchdog = 0;
  isReady = false;

  /** @param {"boards" | "decks"} program */
  constructor(program) {
    this.#worker = new Worker(new URL("board/worker.js", SCRIPT), { type: "module", name: program });
    this.#worker.onerror = () => this.#fail("its script could not be run");
    this.#worker.onmessage = ({ data }) => {
      if (data.failure) return this.#fail(data.failure);
      if (data.progress) loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
      this.isReady ||= Boolean(data.isReady);
      const asker = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      const reply = data.reply && JSON.parse(data.reply);
      if (reply && !reply.fault) asker?.resolve(reply);
      else asker?.reject(new Rejected(reply?.fault ?? "its moves cannot be played.", { cause: data.error }));
      this.#watch();
    };
  }

  /** @param {object} request */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(this.#nextId, { resolve, reject });
      this.#worker.postMessage({ id: this.#nextId++, request: JSON.stringify(request) });
      this.#watch();
    });
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size) this.#watchdog = setTimeout(() => this.#fail("it took too long"), PATIENCE);
  }

  /** @param {string} reason */
  #fail(reason) {
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
    if (running === this) running = undefined;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
    this.#waiting.clear();
  }
}

/** @type {Python | undefined} */
let running;

/**
 * Starts Python if it is not running.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function ask(request) {
  running ??= new Python("boards");
  return running.ask(request);
}

/**
 * The deck page's script holds a copy of this module, and so has a worker to itself.
 * @param {import("../decks/kept.js").Asked} request
 * @returns {Promise<import("../decks/report.js").Report | import("../decks/report.js").Refusal>}
 */
export async function checkDeck(request) {
  running ??= new Python("decks");
  return running.ask(request);
}

export function isRunning() {
  return Boolean(running?.isReady);
}
