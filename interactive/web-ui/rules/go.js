// Sends a lasting link on to today's rule, or says why it cannot.
import { fragment, part } from "../site.js";
import { readNumber } from "./numbers.js";

class RuneGo extends HTMLElement {
  connectedCallback() {
    addEventListener("hashchange", this);
    this.handleEvent();
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this);
  }

  handleEvent() {
    const number = readNumber(fragment());
    const verdict = part(this, ".verdict", HTMLElement);
    const cell = [...this.querySelectorAll("tr")]
      .find((row) => number && row.id === number)
      ?.querySelector("td");
    const today = cell?.querySelector(/** @type {"a"} */ ("a[data-today]"));
    verdict.hidden = !number || Boolean(today);
    if (today) {
      const target = new URL(today.href);
      if (!("current" in this.dataset)) target.search = `cited=${this.dataset.edition}/${number}`;
      location.replace(target);
    } else if (number) {
      const said = cell
        ? cell.cloneNode(true).childNodes
        : ["There is no such rule: that number never existed there."];
      verdict.replaceChildren(`Cited as ${number} in ${this.dataset.name}. `, ...said);
      // The row is no target to scroll to: the reader should see the verdict.
      this.classList.add("has-verdict");
      scrollTo(0, 0);
    }
  }
}

customElements.define("rune-go", RuneGo);
