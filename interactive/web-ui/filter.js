// Narrows a list as the reader types: the glossary, the penalty finder and the lists of changes.
import { keepInAddress, settleAddress } from "./address.js";
import { fragment, part, SCRIPT } from "./site.js";

/** @typedef {typeof import("./finder/finder.js")} Finders */

class RuneFilter extends HTMLElement {
  /** @type {HTMLElement[]} */
  #entries = [];
  /** What a ranked list holds, in the page's own order. @type {Element[]} */
  #inOrder = [];
  /** @type {Promise<ReturnType<Finders["finderFor"]>> | undefined} */
  #finder;

  connectedCallback() {
    const form = part(this, "form", HTMLFormElement);
    this.#entries = [...this.querySelectorAll(/** @type {"div"} */ ("[data-numbers]"))];
    this.#inOrder = [...this.querySelectorAll(".ranked > *")];
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => this.#narrow(form);
    form.addEventListener("focusin", () => this.#load().catch(() => {}));
    document.addEventListener("click", this);
    // The reader may have typed before this script came.
    for (const [name, value] of new URLSearchParams(location.search)) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value ||= value;
    }
    if ([...new FormData(form).values()].some(Boolean)) void this.#narrow(form);
    const linked = document.getElementById(fragment());
    if (linked instanceof HTMLDetailsElement) linked.open = true;
  }

  disconnectedCallback() {
    document.removeEventListener("click", this);
  }

  /**
   * A link to something that is filtered out would lead nowhere.
   * @param {Event} event
   */
  handleEvent({ target }) {
    const link = target instanceof Element ? target.closest("a") : null;
    const linked = link?.pathname === location.pathname && document.getElementById(link.hash.slice(1));
    if (!linked || !this.contains(linked) || linked.offsetParent) return;
    const form = part(this, "form", HTMLFormElement);
    form.reset();
    keepInAddress([]);
    settleAddress();
    this.#show(undefined);
  }

  /** The matching is a file of its own, which other pages need not load. */
  #load() {
    this.#finder ??= import(new URL("finder/finder.js", SCRIPT).href).then((/** @type {Finders} */ finders) =>
      finders.finderFor(this.#entries, this.dataset.finds),
    );
    return this.#finder;
  }

  /** @param {HTMLFormElement} form */
  async #narrow(form) {
    keepInAddress(new FormData(form));
    const find = await this.#load().catch(() => undefined);
    const asked = new FormData(form);
    this.#show(find?.(String(asked.get("words")), String(asked.get("group") ?? "")));
    if (!find) this.#say("The filter could not be loaded. Check your connection and reload the page.");
  }

  /** @param {import("./finder/finder.js").Answer | undefined} answer Without one, the whole list shows. */
  #show(answer) {
    const kept = new Set(answer?.found);
    for (const entry of this.#entries) {
      entry.hidden = answer ? !kept.has(entry) : "onlyFound" in entry.dataset;
      if (entry instanceof HTMLDetailsElement) entry.open = entry === answer?.leader;
    }
    // Moved, not merely restyled, so that Tab and screen readers meet the best first too.
    this.querySelector(".ranked")?.prepend(...(answer?.found ?? this.#inOrder));
    for (const fold of this.querySelectorAll(/** @type {"details"} */ ("details:not([data-numbers])")))
      fold.open = Boolean(answer);
    for (const divider of this.querySelectorAll(/** @type {"h2"} */ ("[data-divider]")))
      divider.hidden = Boolean(answer);
    this.#say(answer?.said ?? "");
  }

  /** @param {string} words */
  #say(words) {
    part(this, "[role=status]", HTMLElement).textContent = words;
  }
}

customElements.define("rune-filter", RuneFilter);
