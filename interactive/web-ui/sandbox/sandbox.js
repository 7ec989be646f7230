// <rune-sandbox>: sets up any position on the page's board.
import { unplayed } from "../board/games.js";
import { button, element, part } from "../site.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";

class RuneSandbox extends HTMLElement {
  #message = element("p", { className: "review", role: "alert", hidden: true });
  #form = element("form", {
    className: "sandbox-form",
    onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
  });
  #editor = element("details", {}, element("summary", {}, "Set up the position"), this.#form);
  #draft = new Draft();
  /** The setup that the form shows. */
  #inForm = "";

  get #board() {
    return /** @type {import("../board/board.js").RuneBoard} */ (part(document, "rune-board", HTMLElement));
  }

  connectedCallback() {
    this.#editor.ontoggle = () => this.#followBoard();
    this.replaceChildren(this.#editor, this.#message);
    addEventListener("frame", this);
    queueMicrotask(() => {
      this.#editor.open = !location.hash && Boolean(this.#draft.on(this.#board.game.setup));
    });
  }

  disconnectedCallback() {
    removeEventListener("frame", this);
  }

  handleEvent() {
    this.#followBoard();
  }

  /** Undo, or a link, may put another position on the board than the form shows. */
  #followBoard() {
    if (!this.#editor.open) return;
    const draft = this.#draft.on(this.#board.game.setup);
    const setup = draft ?? this.#board.game.setup;
    if (setup === this.#inForm) return;
    this.#inForm = setup;
    const { board, samples: carried } = JSON.parse(setup);
    const samples = { ...JSON.parse(this.#board.dataset.setup ?? "").samples, ...carried };
    const summaries = JSON.parse(this.#board.dataset.summaries ?? "");
    const changed = () => this.#setUp(JSON.stringify({ board, samples }));
    this.#form.replaceChildren(...new Editor(board, samples, summaries, changed).draw());
    if (draft) void this.#setUp(draft);
    else this.#say();
  }

  /** @param {string} setup */
  async #setUp(setup) {
    const board = this.#board;
    const hadMoves = board.game.moves.length > 0;
    this.#inForm = setup;
    this.#draft.keep(board.game.setup, setup);
    const refusal = await board.load(unplayed(setup), "edit");
    this.#draft.keep(board.game.setup, this.#inForm);
    // The cause begins with its place in the notation, which the form does not show.
    if (refusal)
      this.#say(`That is not a position yet: ${refusal.replace(/^\S+: |\.$/g, "")}. `, this.#dropButton());
    else this.#say(hadMoves ? "Play starts again from the new position. Undo brings back your moves." : "");
  }

  #dropButton() {
    return button("Put the form back", () => {
      this.#draft.keep(this.#board.game.setup, undefined);
      this.#say();
      this.#followBoard();
    });
  }

  /**
   * @param {string} text
   * @param {Node[]} controls
   */
  #say(text = "", ...controls) {
    this.#message.replaceChildren(text, ...controls);
    this.#message.hidden = !text;
  }
}

customElements.define("rune-sandbox", RuneSandbox);
