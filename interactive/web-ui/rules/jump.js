// Goes to a rule by its number in any edition.
import { part } from "../site.js";
import { readNumber } from "./numbers.js";

class RuneJump extends HTMLElement {
  connectedCallback() {
    const form = part(this, "form", HTMLFormElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = new FormData(form);
      location.assign(`${typed.get("edition")}#${readNumber(String(typed.get("number")))}`);
    };
  }
}

customElements.define("rune-jump", RuneJump);
