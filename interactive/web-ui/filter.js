// Narrows a list as the reader types: the glossary and the penalty finder.
import { fragment, part } from "./site.js";

const FILLER_WORDS = new Set(
  "a an the i my me he she they their his her of to in on is was it player opponent".split(" "),
);

/** @param {string} text */
function wordsOf(text) {
  const words =
    text
      .toLowerCase()
      .replaceAll(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !FILLER_WORDS.has(word))
    .map((word) => word.replace(/(?<=...)(ing|ed|s)$/, ""));
}

/**
 * How many of the typed words an entry has. Words that stand in one of its phrases count a little more.
 * @param {string[]} typed
 * @param {string} phrases Separated by bars.
 */
function score(typed, phrases) {
  /** @param {string} text */
  const hits = (text) => typed.filter((start) => wordsOf(text).some((word) => word.startsWith(start))).length;
  return hits(phrases) + Math.max(...phrases.split("|").map(hits)) / 2;
}

class RuneFilter extends HTMLElement {
  connectedCallback() {
    const form = part(this, "form", HTMLFormElement);
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => this.#narrow(new FormData(form));
    // The reader may have typed before this script came.
    if ([...new FormData(form).values()].some(Boolean)) this.#narrow(new FormData(form));
    const linked = document.getElementById(fragment());
    if (linked instanceof HTMLDetailsElement) linked.open = true;
  }

  /** @param {FormData} form */
  #narrow(form) {
    const typed = wordsOf(String(form.get("words")));
    const group = form.get("group");
    const entries = [...this.querySelectorAll(/** @type {"div"} */ ("[data-words]"))];
    const scores = entries.map((entry) =>
      group && entry.dataset.group !== group ? -1 : score(typed, entry.dataset.words ?? ""),
    );
    const best = typed.length ? Math.max(1, ...scores) : 0;
    const kept = entries.filter((_, index) => scores[index] === best);
    for (const entry of entries) {
      entry.hidden = !kept.includes(entry);
      if (entry instanceof HTMLDetailsElement) entry.open = kept.length <= 2 && !entry.hidden;
    }
    const isNarrowed = kept.length < entries.length;
    for (const divider of this.querySelectorAll(/** @type {"h2"} */ ("[data-divider]")))
      divider.hidden = isNarrowed;
    const found = kept.length ? `${kept.length} found.` : "Nothing matches. Try fewer or other words.";
    part(this, "[role=status]", HTMLElement).textContent = isNarrowed ? found : "";
  }
}

customElements.define("rune-filter", RuneFilter);
