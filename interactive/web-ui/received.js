// <rune-received>: the puzzle or the game that the address holds, and a way on once it is solved.

import { SANDBOX } from "./sharing/link.js";
import { linkedBoard } from "./sharing/linked-board.js";
import { element, ROOT } from "./site.js";

const WAYS_ON = [
  ["Make a puzzle of your own", SANDBOX],
  ["Play the bot", "play/"],
  ["Learn the rules", "learn/"],
];

class RuneReceived extends HTMLElement {
  #wayOn = element(
    "p",
    { className: "toolbar", hidden: true },
    ...WAYS_ON.map(([name, page], index) =>
      element("a", { href: ROOT + page, className: index ? "rb-button" : "rb-button rb-primary" }, name),
    ),
  );
  #isUnderWay = false;

  connectedCallback() {
    addEventListener("hashchange", this);
    this.addEventListener("frame", this);
    void this.#open();
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this);
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof CustomEvent) this.#follow(event.detail);
    // The theme's "Skip to content" changes the fragment too.
    else if (!document.getElementById(location.hash.slice(1))) void this.#open();
  }

  async #open() {
    const shown = await linkedBoard(document, location.hash.slice(1));
    this.#isUnderWay = false;
    this.#wayOn.hidden = !shown.matches("[role=alert]");
    this.replaceChildren(shown, this.#wayOn);
  }

  /** @param {import("./board/python.js").Reply} reply */
  #follow({ solved, isOver }) {
    const isDone = solved || isOver;
    this.#wayOn.hidden = !isDone;
    // A whole game's result has the focus, and ways on of its own.
    const takesFocus = isDone && this.#isUnderWay && !this.querySelector(".rb-result");
    if (takesFocus) this.#wayOn.querySelector("a")?.focus({ preventScroll: true });
    this.#isUnderWay = !isDone;
  }
}

customElements.define("rune-received", RuneReceived);
