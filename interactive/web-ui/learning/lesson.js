// Records what a reader does in a lesson. A question's options are <details>, so they work without any script.
import { part } from "../site.js";
import { markDone, markFirstAnswer } from "./progress.js";

class RuneQuiz extends HTMLElement {
  #hasAnswered = false;

  connectedCallback() {
    for (const option of this.querySelectorAll("details")) {
      // The reader was quicker than this script.
      if (option.open) this.#record(option);
      // Not on "toggle", which comes late enough to be lost by leaving, and also when a find in the page opens it.
      part(option, "summary", HTMLElement).onclick = () => void (option.open || this.#record(option));
    }
  }

  /** @param {HTMLDetailsElement} option */
  #record(option) {
    const [item, isRight] = [this.dataset.item ?? "", "right" in option.dataset];
    if (!this.#hasAnswered) markFirstAnswer(item, isRight);
    else if (isRight) markDone(item);
    this.#hasAnswered = true;
  }
}

class RuneLesson extends HTMLElement {
  connectedCallback() {
    markDone(`visit.${this.dataset.lesson}`);
  }
}

customElements.define("rune-quiz", RuneQuiz);
customElements.define("rune-lesson", RuneLesson);

document.addEventListener("frame", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.state === "solved" && target.dataset.item)
    markDone(target.dataset.item);
});
