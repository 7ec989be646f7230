// <rune-board>: passes the reader's taps to the core and shows the frames that come back. It holds no game rule.
import { part, ROOT } from "../site.js";
import { watchHolding } from "./holding.js";
import { showFrame } from "./motion.js";
import { ask, isRunning, loading, Rejected } from "./python.js";
import { keepGame, keptGame, newDuel, nextPractice } from "./record.js";

/**
 * @typedef {import("./record.js").Game} Game
 * @typedef {import("./python.js").Reply} Reply
 * @typedef {import("./python.js").Command & {game?: Game, onRejected?: (cause: string) => void}} Order
 */

const SHOW = { command: "show" };
/** Time to see each of the bot's moves. */
const PACE = 650;
const NEEDED_NEXT = ".rb-note:not(.rb-note-waiting), .rb-moves:has(.rb-primary, .rb-place)";
const DOUBLE_TAP = 500;

export class RuneBoard extends HTMLElement {
  /** @type {Order[]} Taps that wait for an answer, oldest first. */
  #queue = [];
  /** @type {string[]} The longest run of moves that the present ones begin, for Redo. */
  #line = [];
  #isWorking = false;
  #pause = 0;
  #lastTapAt = -DOUBLE_TAP;
  #approach = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#send(SHOW),
    {
      rootMargin: "400px",
    },
  );
  game = keptGame(this);

  constructor() {
    super();
    watchHolding(this, (key) => this.#send({ command: "read", move: key }));
  }

  connectedCallback() {
    this.onclick = (/** @type {MouseEvent} */ event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      // End turn comes to lie where Pay and Pass were, under the second half of a double tap. A key has no detail.
      const isDouble = event.detail > 0 && event.timeStamp - this.#lastTapAt < DOUBLE_TAP;
      if (isDouble && button?.matches(".rb-end-turn")) return;
      this.#lastTapAt = event.timeStamp;
      this.#tap(button);
    };
    loading.addEventListener("progress", this);
    this.#approach.observe(this);
  }

  disconnectedCallback() {
    loading.removeEventListener("progress", this);
    this.#approach.disconnect();
    clearTimeout(this.#pause);
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof CustomEvent) part(this, "progress", HTMLProgressElement).value = 0.9 * event.detail;
  }

  /**
   * Shows another game. If the core cannot read it, the present one stays.
   * @param {Game} game
   * @param {(cause: string) => void} onRejected
   */
  load(game, onRejected) {
    this.#send({ ...SHOW, game, onRejected });
  }

  /** @param {HTMLButtonElement | null} button */
  #tap(button) {
    const { command, move } = button?.dataset ?? {};
    if (!button || !command) return;
    if (command === "retry") return void this.#work();
    if (command === "afresh") return this.#startAfresh();
    // While Python starts nothing seems to happen, so a second tap on one button is impatience, not a move.
    if (!this.#isLive) {
      if (button.ariaBusy) return void this.#work();
      button.ariaBusy = "true";
    }
    if (command === "new" || command === "swap") {
      const mayGo =
        this.game.moves.length < 3 ||
        this.dataset.state === "solved" ||
        confirm("Give up this game and start another?");
      if (mayGo) this.#send({ ...SHOW, game: newDuel(this, this.game, command === "swap") });
    } else if (command === "next") {
      this.#send({ ...SHOW, game: nextPractice(this.game, this.dataset.state === "solved") });
    } else {
      this.#send({ command, move });
    }
  }

  #startAfresh() {
    this.#queue = [];
    this.#send({ ...SHOW, game: { setup: this.dataset.setup ?? "", moves: [], isManual: false } });
  }

  get #isLive() {
    return this.dataset.state === "live" || this.dataset.state === "solved";
  }

  /** @param {Order} order */
  #send(order) {
    this.#approach.disconnect();
    clearTimeout(this.#pause);
    this.#queue.push(order);
    void this.#work();
  }

  /** An order leaves the queue only once it is answered, so a failure and a retry lose none. */
  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      if (!this.#isLive || !isRunning()) this.#setState("loading", isRunning() ? "" : "Starting the game…");
      while (this.#queue.length) {
        const [order] = this.#queue;
        const reply = await this.#ask(order);
        this.#queue.shift();
        this.#keepingFocus(() => showFrame(part(this, ".rb-frame", HTMLElement), reply.html));
        this.#afterFrame(reply, order);
      }
    } catch (error) {
      console.error(error);
      // A kept game that will not open stays kept until the reader gives it up.
      this.classList.toggle("rb-unreadable", error instanceof Rejected);
      const cause =
        error instanceof Rejected
          ? "This game could not be carried on."
          : "The game could not start. Check your connection.";
      this.#setState("failed", cause);
    } finally {
      this.#isWorking = false;
    }
  }

  /**
   * @param {Order} order
   * @returns {Promise<Reply>}
   */
  async #ask({ command, move, game = this.game, onRejected }) {
    const redone =
      command === "redo" ? { command: "show", moves: this.#line.slice(0, game.moves.length + 1) } : {};
    try {
      const reply = await ask({ ...game, command, move, ...redone, root: ROOT.href });
      const isOnLine =
        game.setup === this.game.setup && reply.moves.every((made, index) => made === this.#line[index]);
      this.#line = isOnLine ? this.#line : reply.moves;
      this.game = { setup: game.setup, moves: reply.moves, isManual: reply.isManual };
      return reply;
    } catch (error) {
      if (!(error instanceof Rejected && onRejected)) throw error;
      onRejected(error.message);
      return this.#ask(SHOW);
    }
  }

  /**
   * @param {Reply} reply
   * @param {Order} order
   */
  #afterFrame(reply, order) {
    for (const button of this.querySelectorAll("button")) {
      button.classList.toggle(
        "rb-suggested",
        button.dataset.move === reply.suggested && button.dataset.command !== "why",
      );
    }
    const log = part(this, ".rb-log", HTMLElement);
    log.scrollTop = log.scrollHeight;
    // Only what the reader needs next is scrolled to: any other scrolling would move the next tap's button.
    if (["move", "why", "read"].includes(order.command))
      this.querySelector(NEEDED_NEXT)?.scrollIntoView({ block: "nearest" });
    this.querySelector("[data-command=redo]")?.classList.toggle(
      "rb-idle",
      this.#line.length <= reply.moves.length,
    );
    if (order !== SHOW) {
      part(this, "[role=status]", HTMLElement).textContent = reply.spoken;
      keepGame(this, this.game);
    }
    this.#setState(reply.solved ? "solved" : "live", "");
    this.dispatchEvent(new CustomEvent("frame", { bubbles: true, detail: reply }));
    // The bot's last move puts End turn under a finger that was on its way to hurry the bot.
    if (order.command === "continue") this.#lastTapAt = performance.now();
    if (reply.goesOn && this.isConnected && !this.#queue.length)
      this.#pause = setTimeout(() => this.#send({ command: "continue" }), PACE);
  }

  /**
   * When the focused piece leaves the table, the keyboard goes on from the button now in its place.
   * @param {() => void} change
   */
  #keepingFocus(change) {
    const buttons = () => [...this.querySelectorAll(/** @type {"button"} */ (".rb-frame button"))];
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    const position = buttons().indexOf(focused);
    change();
    if (position < 0 || document.activeElement === focused) return;
    const now = buttons();
    (now.includes(focused) ? focused : now[Math.min(position, now.length - 1)])?.focus({
      preventScroll: true,
    });
  }

  /**
   * @param {"loading" | "live" | "solved" | "failed"} state
   * @param {string} message
   */
  #setState(state, message) {
    this.dataset.state = state;
    part(this, ".rb-loader", HTMLElement).hidden = !message;
    part(this, ".rb-loader-text", HTMLElement).textContent = message;
    if (state === "failed") part(this, "[role=status]", HTMLElement).textContent = message;
  }
}

customElements.define("rune-board", RuneBoard);
