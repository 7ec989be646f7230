// <rune-search>: the box in the header with its drop-down, or with data-page, the search page.
import { keepInAddress, queryOf } from "../address.js";
import { element, part, ROOT, SCRIPT } from "../site.js";
import { search } from "./client.js";

const KINDS = {
  "": "All",
  question: "Questions",
  ruling: "Rulings",
  cr: "Core Rules",
  tr: "Tournament Rules",
  term: "Glossary",
  penalty: "Penalties",
  lesson: "Lessons",
};
const IN_DROP_DOWN = 8;
const NOT_LOADED = "Search could not be loaded. Check your connection and reload the page.";

class RuneSearch extends HTMLElement {
  #isPage = "page" in this.dataset;
  #list = element("div", {
    id: this.#isPage ? "results" : "suggestions",
    role: "listbox",
    ariaLabel: "Results",
  });
  #status = element("div", { role: "status", className: "search-status" });
  #all = element("a", { className: "search-all", hidden: this.#isPage }, "All results");
  #panel = element("div", { className: "search-panel", hidden: !this.#isPage, tabIndex: -1 });
  #selected = 0;
  #latest = Promise.resolve();
  #asked = 0;
  /** The search whose corrections the reader has refused. @type {string | undefined} */
  #literal;

  get #input() {
    return part(this, "[name=q]", HTMLInputElement);
  }

  connectedCallback() {
    const [form, input] = [part(this, "form", HTMLFormElement), this.#input];
    const address = new URLSearchParams(this.#isPage ? location.search : "");
    const kind = Object.hasOwn(KINDS, address.get("kind") ?? "") ? (address.get("kind") ?? "") : "";
    const kinds = Object.entries(KINDS).map(([value, name]) =>
      element(
        "label",
        {},
        element("input", { type: "radio", name: "kind", value, checked: value === kind }),
        element("span", {}, name),
      ),
    );
    const filter = element(
      "div",
      { className: "search-kinds", role: "radiogroup", ariaLabel: "Kind of result" },
      ...kinds,
    );
    this.#panel.replaceChildren(filter, this.#status, this.#list, this.#all);
    form.append(this.#panel);
    Object.assign(input, { role: "combobox", ariaExpanded: String(this.#isPage) });
    // The reader may have typed before this script came.
    input.value ||= address.get("q") ?? "";
    if (address.has("exact")) this.#literal = input.value;
    input.setAttribute("aria-controls", this.#list.id);

    form.oninput = input.onfocus = () => this.#refresh();
    form.onsubmit = (event) => this.#openSelected(event);
    input.onkeydown = (event) => this.#steer(event);
    if (input.value) this.#refresh();
    else if (this.#isPage) input.focus();
    if (!this.#isPage) {
      form.addEventListener(
        "focusout",
        ({ relatedTarget }) => form.contains(/** @type {Node} */ (relatedTarget)) || this.#show(false),
      );
      this.#panel.onclick = ({ target }) => target instanceof Element && target.closest("a") && this.#leave();
    }
  }

  #refresh() {
    const typed = new FormData(part(this, "form", HTMLFormElement));
    const [query, kind] = [String(typed.get("q")), String(typed.get("kind"))];
    const isLiteral = query === this.#literal;
    const fields = Object.entries({ q: query, kind, exact: isLiteral ? "1" : "" });
    this.#all.href = Object.assign(new URL("search/", ROOT), { search: queryOf(fields) }).href;
    if (this.#isPage) keepInAddress(fields);
    this.#show(this.#isPage || Boolean(query.trim()));
    this.#latest = this.#answer({ query, kind, isLiteral }, ++this.#asked);
  }

  /**
   * @param {import("./engine.js").Search} wanted
   * @param {number} turn
   */
  async #answer(wanted, turn) {
    if (wanted.query.trim() && !this.#list.childElementCount) this.#status.replaceChildren("Searching…");
    /** @type {Promise<typeof import("./panel.js")>} */
    const drawing = import(new URL("search/panel.js", SCRIPT).href);
    const [answer, panel] = await Promise.all([search(wanted), drawing]).catch(() => []);
    if (turn !== this.#asked) return;
    const { above, options } =
      answer && panel
        ? panel.draw(answer, wanted, ROOT, () => this.#searchAsTyped())
        : { above: [element("p", {}, NOT_LOADED)], options: [] };
    const shown = options.slice(0, this.#isPage ? undefined : IN_DROP_DOWN);
    for (const [index, option] of shown.entries())
      Object.assign(option, { id: `${this.#list.id}-${index}`, role: "option", tabIndex: -1 });
    this.#status.replaceChildren(
      ...above,
      element("span", { className: "visually-hidden" }, shown.length ? `${shown.length} results` : ""),
    );
    this.#list.replaceChildren(...shown);
    // Enter must not carry the reader past the notice to a poor answer.
    this.#select(answer?.isUnsure ? -1 : 0);
  }

  #searchAsTyped() {
    this.#literal = this.#input.value;
    // The button is about to go, and the drop-down closes when the focus is lost.
    this.#panel.focus();
    this.#refresh();
  }

  /** @param {number} index */
  #select(index) {
    const results = [...this.#list.children];
    this.#selected = index;
    for (const [position, result] of results.entries()) result.ariaSelected = String(position === index);
    if (results[index]) this.#input.setAttribute("aria-activedescendant", results[index].id);
    else this.#input.removeAttribute("aria-activedescendant");
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    if (event.key === "Escape" && !this.#isPage) this.#leave();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const count = this.#list.childElementCount;
    const next = event.key === "ArrowDown" ? this.#selected + 1 : Math.max(0, this.#selected) - 1;
    this.#select(count && (next + count) % count);
    this.#list.children[this.#selected]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  async #openSelected(event) {
    event.preventDefault();
    await this.#latest;
    const chosen = this.#list.children[this.#selected];
    if (chosen instanceof HTMLElement) chosen.click();
    else if (!this.#isPage) this.#all.click();
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    // The header outlives the page, and a kind chosen for one search must not narrow the next.
    if (!isOpen) part(this, "[name=kind]", HTMLInputElement).checked = true;
    this.#panel.hidden = !isOpen;
    this.#input.ariaExpanded = String(isOpen);
  }

  #leave() {
    this.#input.value = "";
    this.#show(false);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
}

customElements.define("rune-search", RuneSearch);

document.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
  if ((event.key === "/" && !isTyping) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    [...document.querySelectorAll(/** @type {"input"} */ ("rune-search [name=q]"))].at(-1)?.focus();
  }
});
