// <rune-link>: puts the game that the address holds on the page's board, and shares or exports the board's game.
import { BadLink } from "../packing.js";
import { copyText } from "../rules/citation.js";
import { button, element, part } from "../site.js";
import { readLink, writeLink } from "./link.js";
import { boardFile } from "./yaml.js";

class RuneLink extends HTMLElement {
  #message = element("p", { className: "review", role: "alert", hidden: true });
  /** @type {Promise<unknown> | undefined} The unpacking of the link in the address. */
  #reading;

  get #board() {
    return /** @type {import("../board/board.js").RuneBoard} */ (part(document, "rune-board", HTMLElement));
  }

  connectedCallback() {
    const sharing = element(
      "p",
      { className: "toolbar" },
      button("Copy a link", () => this.#share()),
      button("Export the setup as a board file", () => this.#export()),
    );
    this.replaceChildren(sharing, this.#message);
    addEventListener("hashchange", this);
    queueMicrotask(() => this.handleEvent());
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this);
  }

  handleEvent() {
    void this.#openLink();
  }

  /** The link stays in the address until the board has kept its game, so a reload loses neither it nor later moves. */
  async #openLink() {
    const fragment = location.hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return;
    try {
      this.#say();
      const reading = readLink(fragment);
      this.#reading = reading.catch(() => {});
      const board = this.#board;
      const refusal = await board.load(await reading, "link");
      if (refusal) this.#say(`This link does not open: ${refusal}`);
      else if (board.isStored && location.hash === `#${fragment}`)
        history.replaceState(history.state, "", location.pathname);
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#say(error.message);
    }
  }

  /**
   * The game that the reader means, once the board has caught up. Without one, it says why.
   * @param {string} outcome
   */
  async #meantGame(outcome) {
    const board = this.#board;
    this.#say("Waiting for the board…");
    await this.#reading;
    if (!(await board.settled()))
      return this.#say(`${outcome}, because the board has not started. Retry it first.`);
    return board.game;
  }

  /** A link carries the cards that it uses, so it plays the same if the sample cards change. */
  async #share() {
    const game = await this.#meantGame("No link was copied");
    if (!game) return;
    const { board, samples } = JSON.parse(game.setup);
    const written = JSON.stringify(board);
    const used = Object.fromEntries(Object.entries(samples).filter(([name]) => written.includes(name)));
    try {
      const fragment = await writeLink({ ...game, setup: JSON.stringify({ board, samples: used }) });
      const link = `${location.origin}${location.pathname}#${fragment}`;
      this.#say(
        (await copyText(link)) ? "The link is copied. It holds the position and your moves so far." : link,
      );
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#say(error.message);
    }
  }

  async #export() {
    const game = await this.#meantGame("Nothing was exported");
    if (!game) return;
    const file = new Blob([boardFile(JSON.parse(game.setup).board)], { type: "text/yaml" });
    element("a", { href: URL.createObjectURL(file), download: "board.yaml" }).click();
    this.#say(
      game.moves.length
        ? "The file holds the position that you set up, without your moves. A link holds both."
        : "",
    );
  }

  #say(text = "") {
    this.#message.textContent = text;
    this.#message.hidden = !text;
  }
}

customElements.define("rune-link", RuneLink);
