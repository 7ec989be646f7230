// <rune-link>: puts the game that the address holds on the sandbox's board.
import { BadLink } from "../packing.js";
import { element, part } from "../site.js";
import { inSandbox, readLink } from "./link.js";

class RuneLink extends HTMLElement {
  #message = element("p", { className: "review", role: "alert", hidden: true });

  connectedCallback() {
    this.replaceChildren(this.#message);
    addEventListener("hashchange", this);
    queueMicrotask(() => this.handleEvent());
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this);
  }

  /** The link stays in the address until the board has kept its game, so a reload loses neither it nor later moves. */
  async handleEvent() {
    const fragment = location.hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return;
    const board = /** @type {import("./dialog.js").Board} */ (part(document, "rune-board", HTMLElement));
    try {
      this.#say();
      const refusal = await board.load(inSandbox(await readLink(fragment)), "link");
      if (refusal) this.#say(`This link does not open: ${refusal}`);
      else if (board.isStored && location.hash === `#${fragment}`)
        history.replaceState(history.state, "", location.pathname);
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#say(error.message);
    }
  }

  #say(text = "") {
    this.#message.textContent = text;
    this.#message.hidden = !text;
  }
}

customElements.define("rune-link", RuneLink);
