// The dialog that makes a puzzle of the sandbox's position. What is typed in it is kept at once.
import { button, element } from "../site.js";
import { recall, remember } from "../storage.js";
import { Dialog } from "./dialog.js";
import { goalForm, wishIn } from "./goal-form.js";
import { exportOutlet } from "./outlets.js";
import { finding, LONGER, outcomeOf, runProof, USUAL } from "./proof.js";

const SHELF = /** @type {const} */ (["localStorage", "puzzle-draft"]);
const ABOUT =
  "It starts from the position on the table, so first undo any moves that are part of the answer. Whoever gets the link plays your side, and cannot see the opponent's hand. Choose all that they must do.";

/** @param {import("./dialog.js").Board} board */
export function makePuzzle(board) {
  const dialog = new Dialog(
    board,
    "Make a puzzle",
    async () => new Maker(dialog, await dialog.ask("goals")).parts,
  );
}

class Maker {
  #dialog;
  #form;
  #outcome = element("div", { className: "rb-outcome" });
  /** Counts proofs and changes. A proof that is not the latest has been given up. */
  #attempt = 0;

  /**
   * @param {Dialog} dialog
   * @param {import("./goal-form.js").Choices} choices
   */
  constructor(dialog, choices) {
    this.#dialog = dialog;
    this.#form = goalForm(choices, Object(recall(...SHELF)));
    this.#form.append(element("button", { className: "rb-button rb-primary" }, "Prove it"));
    this.#form.oninput = () => {
      remember(...SHELF, wishIn(this.#form));
      this.#giveUp();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      void this.#prove(USUAL);
    };
    const write = () => dialog.ask("puzzle file", { wish: wishIn(this.#form) });
    const file = exportOutlet("A board file with this goal, proved or not.", write);
    this.parts = [element("p", {}, ABOUT), this.#form, this.#outcome, file];
  }

  #giveUp() {
    this.#attempt += 1;
    this.#outcome.replaceChildren();
  }

  /** @param {number} most */
  async #prove(most) {
    const wish = wishIn(this.#form);
    this.#giveUp();
    if (!Object.keys(wish.goal).length && !wish.lasts)
      return this.#show(finding("No goal yet.", "Choose at least one thing to do."));
    const attempt = this.#attempt;
    const isWanted = () => attempt === this.#attempt && this.#outcome.isConnected;
    const progress = element("progress", { max: most, value: 0, ariaLabel: "Positions tried" });
    const stop = button("Stop", () => {
      this.#giveUp();
      this.#show(finding("Stopped.", "Nothing is proved either way. Your work is kept."));
    });
    this.#show(
      finding("Proving…", "The search tries each of your moves against each reply."),
      progress,
      stop,
    );
    const goesOn = (/** @type {number} */ budget) => {
      progress.value = budget;
      return isWanted();
    };
    try {
      const proof = await runProof((budget) => this.#dialog.ask("prove", { wish, budget }), most, goesOn);
      const tryLonger = most === USUAL ? () => this.#prove(LONGER) : undefined;
      const outcome = proof && (await outcomeOf(proof, wish.title || "A puzzle", tryLonger));
      if (outcome && isWanted()) this.#show(...outcome);
    } catch (error) {
      const cause = error instanceof Error ? error.message.replace(/\.$/, "") : "";
      if (isWanted())
        this.#show(
          finding(
            "Not finished.",
            `The proof broke off (${cause}), so nothing is proved either way. Your work is kept.`,
          ),
        );
    }
  }

  /** @param {HTMLElement[]} outcome The first says what it is. */
  #show(...outcome) {
    this.#outcome.replaceChildren(...outcome);
    outcome[0].focus({ preventScroll: true });
    this.#outcome.scrollIntoView({ block: "nearest" });
  }
}
