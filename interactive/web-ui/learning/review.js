// The review page: missed questions that are due, and exporting, importing and resetting progress.
import { element, part } from "../site.js";
import { allMarks, forgetAll, isMark, markOf, setMark, unreadableCount, VERSION } from "./progress.js";

const FORMAT = "runebook-progress";

class RuneReview extends HTMLElement {
  connectedCallback() {
    this.draw();
  }

  draw() {
    for (const drawn of this.querySelectorAll("section")) drawn.remove();
    const missed = [...this.querySelectorAll("template")].flatMap((template) => {
      const due = markOf(template.content.querySelector("rune-quiz")?.getAttribute("data-item") ?? "")?.due;
      return due === undefined ? [] : [{ template, due }];
    });
    const now = missed.filter(({ due }) => due <= Date.now());
    this.append(...now.map(({ template }) => element("section", {}, template.content.cloneNode(true))));
    const later = missed.length
      ? `The next comes back on ${new Date(Math.min(...missed.map(({ due }) => due))).toLocaleDateString()}.`
      : "Questions that you miss in a lesson come back here.";
    part(this, "[role=status]", HTMLElement).textContent = now.length
      ? `Questions to review: ${now.length}.`
      : `Nothing to review now. ${later}`;
  }
}

class RuneBackup extends HTMLElement {
  connectedCallback() {
    const picker = part(this, "input", HTMLInputElement);
    part(this, "[name=export]", HTMLElement).onclick = () => this.#export();
    part(this, "[name=import]", HTMLElement).onclick = () => picker.click();
    part(this, "[name=reset]", HTMLElement).onclick = () => this.#reset();
    picker.onchange = async () => {
      this.#import((await picker.files?.[0]?.text()) ?? "");
      picker.value = "";
    };
    const unreadable = unreadableCount();
    if (unreadable)
      this.#say(`${unreadable} stored items cannot be read. They are left as they are until you reset.`);
  }

  #export() {
    const file = new Blob([
      JSON.stringify({ format: FORMAT, version: VERSION, marks: Object.fromEntries(allMarks()) }),
    ]);
    element("a", { href: URL.createObjectURL(file), download: "runebook-progress.json" }).click();
  }

  /** @param {string} text */
  #import(text) {
    let file;
    try {
      file = JSON.parse(text);
    } catch {}
    if (file?.format === FORMAT && file.version > VERSION)
      return this.#say("That file is from a newer version of Runebook. Nothing was changed.");
    const marks = Object.entries(file?.marks ?? {});
    if (file?.format !== FORMAT || !marks.every(([, mark]) => isMark(mark))) {
      return this.#say("That is not a Runebook progress file, or it is damaged. Nothing was changed.");
    }
    const saved = marks.filter(([item, theirs]) => {
      const ours = markOf(item);
      return setMark(item, {
        ...(ours && ours.at > theirs.at ? ours : theirs),
        isDone: theirs.isDone || Boolean(ours?.isDone),
      });
    });
    this.#say(
      `Imported ${saved.length} of ${marks.length} items.${saved.length < marks.length ? " This browser would not store the rest." : ""}`,
    );
    part(document, "rune-review", RuneReview).draw();
  }

  #reset() {
    if (!confirm("Forget all your progress in this browser?")) return;
    forgetAll();
    this.#say("Your progress is reset.");
    part(document, "rune-review", RuneReview).draw();
  }

  /** @param {string} text */
  #say(text) {
    part(this, "[role=status]", HTMLElement).textContent = text;
  }
}

customElements.define("rune-review", RuneReview);
customElements.define("rune-backup", RuneBackup);
