// <rune-board>: passes the reader's taps to the core and shows the frames that come back. It holds no game rule.
import { part, ROOT, SCRIPT } from "../site.js";
import { followArrows, keepingFocus } from "./focus.js";
import { isReaders } from "./games.js";
import { showFrame } from "./motion.js";
import { carryOut, show } from "./orders.js";
import { ask, isRunning, loading, Rejected } from "./python.js";
import { CardReader } from "./reader.js";
import { GameRecord } from "./record.js";
import { keepingConsole, reveal, showResult } from "./scrolling.js";
import { keepSnapshot, snapshotOf } from "./snapshot.js";
import { StrayTaps } from "./stray-taps.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./orders.js").Order} Order
 */

const SHOW = { command: "show" };
/** Time to see each of the bot's moves. */
const PACE = 650;
/** What a move may call for a look at, the most pressing first. */
const AT_STAKE = [
  ".rb-choosing .rb-valid",
  ".rb-paying",
  ".rb-chosen",
  ".rb-landing",
  ".rb-zone-chain .rb-card",
  ".rb-fought-over",
];
/** When another tab may have changed what is kept. */
const ELSEWHERE = ["storage", "pageshow"];

export class RuneBoard extends HTMLElement {
  /** @type {Order[]} Taps that wait for an answer, oldest first. */
  #queue = [];
  /** @type {Promise<void> | undefined} */
  #working;
  #pause = 0;
  #strayTaps = new StrayTaps();
  #approach = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.send(SHOW),
    {
      rootMargin: "400px",
    },
  );
  #record = new GameRecord(this);
  /** @type {import("../sandbox/sandbox.js").Desk | undefined} */
  #desk;
  #reader = new CardReader(this);

  get game() {
    return this.#record.game;
  }

  get isStored() {
    return this.#record.isStored;
  }

  connectedCallback() {
    if (!this.isLive) this.#showKeptGame();
    this.onkeydown = followArrows;
    this.onclick = (/** @type {MouseEvent} */ event) => {
      const target = /** @type {Element} */ (event.target);
      const button = target.closest(/** @type {"button"} */ ("button, [data-command]"));
      if (!this.#strayTaps.isStray(event, button)) this.#tap(button, event.detail === 0);
    };
    loading.addEventListener("progress", this);
    for (const type of ELSEWHERE) addEventListener(type, this);
    this.#approach.observe(this);
  }

  disconnectedCallback() {
    loading.removeEventListener("progress", this);
    for (const type of ELSEWHERE) removeEventListener(type, this);
    this.#approach.disconnect();
    clearTimeout(this.#pause);
  }

  /** The page's own picture is of the first position. Another one takes its place, or hides it until it comes. */
  #showKeptGame() {
    const { game, first } = this.#record;
    const hasLink = this.dataset.mode === "sandbox" && /^#\d+\./.test(location.hash);
    const isPictured = !this.dataset.received && game.setup === first.setup && !game.moves.length;
    if (!hasLink && isPictured) return;
    const snapshot = hasLink ? undefined : snapshotOf(this, game);
    if (snapshot) part(this, ".rb-frame", HTMLElement).outerHTML = snapshot;
    this.#label(!snapshot);
  }

  /** @param {boolean} isAwaited */
  #label(isAwaited) {
    this.classList.toggle("rb-awaited", isAwaited);
    const [turn, points] = part(this, ".rb-frame", HTMLElement).dataset.shows?.split(" ") ?? [];
    if (isAwaited) for (const name of ["turn", "points"]) delete this.dataset[name];
    else Object.assign(this.dataset, { turn, points });
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof CustomEvent) part(this, "progress", HTMLProgressElement).value = 0.9 * event.detail;
    else if (this.isLive && this.#record.isBehind() && !this.#queue.includes(SHOW)) this.send(SHOW);
  }

  /**
   * Shows another game, and sets the present one aside. If the core cannot read it, the present one stays.
   * @param {Game} game
   * @param {"edit" | "link"} cause
   * @returns {Promise<string | undefined>} Why it could not be read.
   */
  load(game, cause) {
    if (!this.isLive) this.#label(true);
    return new Promise((onAnswer) => this.send({ command: cause, game, onAnswer }));
  }

  /**
   * Asks the core about the game as it stands, and changes nothing.
   * @param {{command: string} & Record<string, unknown>} question
   * @returns {Promise<any>}
   */
  ask(question) {
    const { setup, moves, isManual } = this.game;
    return ask({ setup, moves, isManual, viewing: this.#record.viewing, root: ROOT.href, ...question });
  }

  retry() {
    this.#work();
  }

  /** Waits for all that was asked of the board, and says whether `game` now holds it. */
  async settled() {
    await this.#working;
    return !this.#queue.length;
  }

  /**
   * @param {HTMLButtonElement | null} button
   * @param {boolean} isByKey
   */
  #tap(button, isByKey) {
    const { command, move } = button?.dataset ?? {};
    if (!button || !command || command === "close") return;
    if (command === "read") return void this.#reader.open(move, isByKey ? button : undefined);
    if (command === "skip") return part(this, ".rb-more button", HTMLElement).focus();
    if (command === "retry") return void this.#work();
    if (command === "afresh") return this.send({ command });
    // While Python starts nothing seems to happen, so a second tap on one button is impatience, not a move.
    if (!this.isLive) {
      if (button.ariaBusy) return void this.#work();
      button.ariaBusy = "true";
    }
    this.send({ command, move, wasSolved: this.dataset.state === "solved" });
  }

  get isLive() {
    return this.dataset.state === "live" || this.dataset.state === "solved";
  }

  /** @param {Order} order */
  send(order) {
    this.#approach.disconnect();
    clearTimeout(this.#pause);
    // What waits behind a game that will not open would wait for ever.
    if (this.classList.contains("rb-unreadable")) this.#queue = [];
    this.#queue.push(order);
    this.#work();
  }

  #work() {
    this.classList.remove("rb-unreadable");
    if (this.#queue.length) this.#working ??= this.#answerAll();
  }

  /** @param {Order} order */
  async #carryOut(order) {
    if (this.dataset.mode !== "sandbox") return carryOut(order, this.#record);
    /** @type {typeof import("../sandbox/sandbox.js")} */
    const { Desk } = await import(new URL("sandbox/sandbox.js", SCRIPT).href);
    this.#desk ??= new Desk(this, this.#record, { carryOut, show });
    return this.#desk.carryOut(order);
  }

  /** An order leaves the queue only once it is answered, so a failure and a retry lose none. */
  async #answerAll() {
    try {
      if (!this.isLive || !isRunning()) this.#setState("loading", isRunning() ? "" : "Starting the game…");
      while (this.#queue.length) {
        const [order] = this.#queue;
        const before = this.game;
        const reply = await this.#carryOut(order);
        // Once another tab has moved, the taps that wait were meant for a position that is gone.
        this.#queue = reply.isOvertaken ? [] : this.#queue.slice(1);
        this.#show(reply, order, this.game !== before);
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
      this.#working = undefined;
    }
  }

  /**
   * @param {import("./orders.js").Outcome} reply
   * @param {Order} order
   * @param {boolean} hasMoved
   */
  #show(reply, order, hasMoved) {
    const [frame, turn] = [part(this, ".rb-frame", HTMLElement), this.dataset.turn];
    const wasSetup = frame.matches(".rb-setup");
    const refocus = keepingFocus(frame);
    const putConsoleBack = order !== SHOW && !order.game && keepingConsole(this);
    showFrame(frame, reply.html);
    if (putConsoleBack) putConsoleBack();
    this.#label(this.matches(".rb-awaited") && this.#queue.some((waiting) => waiting.game));
    for (const button of this.querySelectorAll("button"))
      button.classList.toggle("rb-suggested", button.dataset.move === reply.suggested);
    const isPlay = ["move", "continue"].includes(order.command) && hasMoved;
    if (order.command === "hint") refocus(reply.suggested);
    else refocus(isPlay && (reply.suggested ?? reply.next));
    if (isPlay || ["hint", "link"].includes(order.command)) {
      const isNewTurn = turn !== this.dataset.turn || wasSetup;
      const hand = isNewTurn && !reply.goesOn ? [".rb-holding .rb-card"] : [];
      reveal(this, ".rb-mat .rb-suggested", ...AT_STAKE, ...hand);
    }
    if (isPlay || order.command === "final-table") showResult(this);
    this.#reader.follow(hasMoved);
    if (hasMoved || order === SHOW || this.#desk) keepSnapshot(this, this.game, reply.html);
    this.#afterFrame(reply, order);
  }

  /**
   * @param {import("./orders.js").Outcome} reply
   * @param {Order} order
   */
  #afterFrame(reply, order) {
    const { moves, undone, undoneEdits, before, after } = this.game;
    const mayGo = {
      undo: before || moves.some(isReaders),
      redo: after || undone?.length || undoneEdits?.length,
    };
    for (const [command, may] of Object.entries(mayGo))
      this.querySelector(`[data-command=${command}]`)?.classList.toggle("rb-idle", !may);
    if (order !== SHOW || reply.isOvertaken)
      part(this, "[role=status]", HTMLElement).textContent = reply.spoken;
    this.#setState(reply.solved ? "solved" : "live", "");
    this.dispatchEvent(new CustomEvent("frame", { bubbles: true, detail: reply }));
    if (order.command === "continue") this.#strayTaps.noteBotsMove();
    // The bot plays on in the tab where the reader is.
    if (reply.goesOn && !reply.isOvertaken && this.isConnected && !this.#queue.length)
      this.#pause = setTimeout(() => this.send({ command: "continue" }), PACE);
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
