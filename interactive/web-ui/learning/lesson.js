// Records what a reader does in a lesson. A question's options are <details>, so they work without any script.
import { markDone, markFirstAnswer } from "./progress.js";

class RuneQuiz extends HTMLElement {
  #hasAnswered = false;

  connectedCallback() {
    for (const option of this.querySelectorAll("details")) {
      option.ontoggle = () => {
        if (!option.open) return;
        const [item, isRight] = [this.dataset.item ?? "", "right" in option.dataset];
        if (!this.#hasAnswered) markFirstAnswer(item, isRight);
        else if (isRight) markDone(item);
        this.#hasAnswered = true;
      };
    }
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
