// A dialog about a board's game. It shows nothing of a game that the board has not reached, or has left.
import { button, element } from "../site.js";

/** @typedef {import("../board/board.js").RuneBoard} Board */

export class Dialog {
  #board;
  #draw;
  #body = element("div", { className: "rb-sending-body" });
  #dialog;
  /** @type {string | undefined} The game that is shown, or being drawn. */
  #shown;

  /**
   * @param {Board} board
   * @param {string} title
   * @param {() => Promise<(Node | string)[]>} draw Called whenever the board has come to another game.
   */
  constructor(board, title, draw) {
    this.#board = board;
    this.#draw = draw;
    const close = element("button", { type: "button", ariaLabel: "Close", onclick: () => this.close() }, "×");
    const head = element("div", { className: "rb-sending-head" }, element("h2", {}, title), close);
    this.#dialog = element("dialog", { className: "rb-sending", ariaLabel: title }, head, this.#body);
    // The theme turns the page on single letters.
    this.#dialog.onkeydown = (event) => event.stopPropagation();
    this.#dialog.onclose = () => {
      board.removeEventListener("frame", this);
      this.#dialog.remove();
    };
    board.addEventListener("frame", this);
    board.closest(".md-typeset")?.append(this.#dialog);
    this.#wait();
    this.#dialog.showModal();
    void this.handleEvent();
  }

  get isOpen() {
    return this.#dialog.open && this.#dialog.isConnected;
  }

  close() {
    this.#dialog.close();
  }

  /**
   * @param {string} errand
   * @param {Record<string, unknown>} more
   */
  ask(errand, more = {}) {
    const { edition, setup, received } = this.#board.dataset;
    // The cards of a page's own board are today's samples, which a board file need not carry.
    const todaysSetup = received ? undefined : setup;
    return this.#board.ask({ command: "send", errand, edition, todaysSetup, ...more });
  }

  async handleEvent() {
    if (!(await this.#board.settled()))
      return this.#fail("The board has not started, so there is nothing to send yet.");
    const { setup, moves, isManual } = this.#board.game;
    const game = JSON.stringify([setup, moves, isManual]);
    if (game === this.#shown) return;
    this.#shown = game;
    this.#wait();
    try {
      const drawn = await this.#draw();
      if (game === this.#shown) this.#show(...drawn);
    } catch (error) {
      console.error(error);
      if (game === this.#shown) this.#fail("The game could not be written down.");
    }
  }

  #wait() {
    this.#show(element("p", { role: "status" }, "Waiting for the board…"));
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#shown = undefined;
    const retry = button("Retry", () => {
      this.#wait();
      this.#board.retry();
      void this.handleEvent();
    });
    this.#show(element("p", { role: "alert" }, cause), retry);
  }

  /** @param {(Node | string)[]} content */
  #show(...content) {
    this.#body.replaceChildren(...content);
    if (!this.#dialog.contains(document.activeElement)) this.#dialog.querySelector("button")?.focus();
  }
}
