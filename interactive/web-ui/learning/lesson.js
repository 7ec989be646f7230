// Records what a reader does in a lesson, and offers the way on.
// A question's options are <details>, so they work without any script.
import { element, part } from "../site.js";
import { markDone, markFirstAnswer, markOf } from "./progress.js";
import { lessonHere, noteReading, reading } from "./reading.js";
import "./steps.js";

const AFTER_A_LOSS =
  "You played a whole game, and that counts. To win the next, take an empty battlefield early, " +
  "leave a unit there to hold it, and count Might before you attack. Undo takes you back to where it turned.";

class RuneQuiz extends HTMLElement {
  #hasAnswered = false;

  connectedCallback() {
    const { answers } = reading();
    for (const option of this.querySelectorAll("details")) {
      // The reader was quicker than this script.
      if (option.open && !answers.includes(option.dataset.option ?? "")) this.#choose(option, true);
      // Not on "toggle", which comes late enough to be lost by leaving, and also when a find in the page opens it.
      part(option, "summary", HTMLElement).onclick = ({ target }) => {
        if (!(target instanceof Element && target.closest("a"))) this.#choose(option, !option.open);
      };
    }
  }

  /**
   * @param {HTMLDetailsElement} option
   * @param {boolean} opens
   */
  #choose(option, opens) {
    const [item, key, isRight] = [
      this.dataset.item ?? "",
      option.dataset.option ?? "",
      "right" in option.dataset,
    ];
    if (lessonHere()) {
      const others = reading().answers.filter((answer) => answer !== key);
      noteReading({ answers: opens ? [...others, key] : others, passed: stepsBefore(this) });
      // Meeting a question again in its lesson is rereading, and leaves its reviews as they are.
      this.#hasAnswered = Boolean(markOf(item));
    }
    if (!opens) return;
    if (!this.#hasAnswered) markFirstAnswer(item, isRight);
    else if (isRight) markDone(item);
    this.#hasAnswered = true;
  }
}

customElements.define("rune-quiz", RuneQuiz);

/** @param {Element} task */
function stepAfter(task) {
  return task.nextElementSibling?.matches("rune-step") ? task.nextElementSibling : undefined;
}

/** @param {Element} task */
function stepsBefore(task) {
  return Number(stepAfter(task)?.getAttribute("data-step") ?? 1) - 1;
}

/** @type {WeakSet<Element>} Boards whose last frame was not an end. One that opens at its end takes no focus. */
const underWay = new WeakSet();

/**
 * @param {HTMLElement} board
 * @param {{solved: boolean, isOver: boolean}} frame
 */
function follow(board, { solved, isOver }) {
  const step = stepAfter(board);
  // A whole game counts, whoever wins it.
  const isLost = board.dataset.mode === "duel" && isOver && !solved;
  // The way on stands in the board, since the log would push the step's own button a screen away.
  const goOn = board.querySelector(/** @type {"button"} */ (".rb-go-on"));
  step?.querySelector(".step-advice")?.remove();
  if (!solved && !isLost) return void underWay.add(board);
  if (board.dataset.item) markDone(board.dataset.item);
  const advice = isLost && step ? [element("p", { className: "step-advice" }, AFTER_A_LOSS)] : [];
  if (goOn) goOn.parentElement?.before(...advice);
  else step?.prepend(...advice);
  if (goOn && step) goOn.onclick = () => part(step, "button", HTMLElement).click();
  if (!underWay.delete(board) || !step) return;
  noteReading({ passed: stepsBefore(board) });
  step.toggleAttribute("data-offered", true);
  // The reader may have gone on to something else while the opponent moved.
  if (!document.activeElement?.contains(board) && !board.contains(document.activeElement)) return;
  (goOn ?? part(step, "button", HTMLElement)).focus({ preventScroll: true });
  (goOn ?? step).scrollIntoView({ block: "nearest" });
}

document.addEventListener("frame", (event) => {
  if (event instanceof CustomEvent && event.target instanceof HTMLElement) follow(event.target, event.detail);
});
