// <rune-board>: passes the reader's taps to the core and shows the frames that come back. It holds no game rule.
import { part, ROOT } from "../site.js";
import { recall, remember } from "../storage.js";
import { ask, isRunning, loading, Rejected } from "./python.js";

/** @typedef {import("./python.js").Command} Command */

const SHOW = { command: "show" };

class RuneBoard extends HTMLElement {
  /** @type {Command[]} Taps that wait for an answer, oldest first. */
  #queue = [];
  /** @type {string[]} */
  #moves = [];
  #isWorking = false;
  #approach = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#send(SHOW),
    { rootMargin: "400px" },
  );

  connectedCallback() {
    // A reader who leaves to read a rule finds the board as it was.
    const kept = Object(recall("sessionStorage", this.#storageKey));
    if (kept.setup === this.dataset.setup && Array.isArray(kept.moves)) this.#moves = kept.moves;
    this.onclick = (/** @type {Event} */ event) =>
      this.#tap(event.target instanceof Element ? event.target.closest("button") : null);
    loading.addEventListener("progress", this);
    this.#approach.observe(this);
  }

  disconnectedCallback() {
    loading.removeEventListener("progress", this);
    this.#approach.disconnect();
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof CustomEvent) part(this, "progress", HTMLProgressElement).value = 0.9 * event.detail;
  }

  get #storageKey() {
    return `board.${this.dataset.page}.${this.id}`;
  }

  /** @param {HTMLButtonElement | null} button */
  #tap(button) {
    const { command, move } = button?.dataset ?? {};
    if (!button || !command) return;
    if (command === "retry") return void this.#work();
    // While Python starts nothing seems to happen, so a second tap on one button is impatience, not a move.
    if (!this.#isLive) {
      if (button.ariaBusy) return void this.#work();
      button.ariaBusy = "true";
    }
    this.#send({ command, move });
  }

  get #isLive() {
    return this.dataset.state === "live" || this.dataset.state === "solved";
  }

  /** @param {Command} command */
  #send(command) {
    this.#approach.disconnect();
    this.#queue.push(command);
    void this.#work();
  }

  /** A command leaves the queue only once it is answered, so a failure and a retry lose none. */
  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      if (!this.#isLive || !isRunning()) this.#setState("loading", isRunning() ? "" : "Starting the game…");
      const { showFrame } = await import("./motion.js");
      while (this.#queue.length) {
        const reply = await this.#ask(this.#queue[0]);
        const answered = this.#queue.shift();
        this.#moves = reply.moves;
        this.#keepingFocus(() => showFrame(part(this, ".rb-frame", HTMLElement), reply.html));
        this.#point(reply, answered !== SHOW);
        this.#setState(reply.solved ? "solved" : "live", "");
        remember("sessionStorage", this.#storageKey, { setup: this.dataset.setup, moves: this.#moves });
      }
    } catch (error) {
      console.error(error);
      this.#setState("failed", "The game could not start. Check your connection.");
    } finally {
      this.#isWorking = false;
    }
  }

  /** @param {Command} command */
  async #ask(command) {
    const request = { ...JSON.parse(this.dataset.setup ?? ""), ...command, root: ROOT.href };
    try {
      return await ask({ ...request, moves: this.#moves });
    } catch (error) {
      // Moves kept from before the site was rebuilt may no longer be legal.
      if (error instanceof Rejected && !this.#isLive) return ask({ ...request, moves: [] });
      throw error;
    }
  }

  /**
   * @param {import("./python.js").Reply} reply
   * @param {boolean} wasAskedFor
   */
  #point(reply, wasAskedFor) {
    for (const button of this.querySelectorAll("button")) {
      button.classList.toggle("rb-suggested", button.dataset.move === reply.suggested);
    }
    const log = part(this, ".rb-log", HTMLElement);
    log.scrollTop = log.scrollHeight;
    if (wasAskedFor) part(this, "[role=status]", HTMLElement).textContent = reply.spoken;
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
    (now.find((button) => button === focused) ?? now[Math.min(position, now.length - 1)])?.focus({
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
