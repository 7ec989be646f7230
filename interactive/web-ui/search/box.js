// <rune-search>: the box in the header with its drop-down, or with data-page, the search page.
import { element, part, ROOT } from "../site.js";
import { search } from "./client.js";

const KINDS = {
  "": "All",
  question: "Questions",
  cr: "Core Rules",
  tr: "Tournament Rules",
  term: "Glossary",
  penalty: "Penalties",
  lesson: "Lessons",
};
const IN_DROP_DOWN = 8;

/** @param {string[]} pieces Every second one is highlighted. */
function marked(pieces) {
  return pieces.map((piece, index) => (index % 2 ? element("mark", {}, piece) : piece));
}

/**
 * @param {import("./engine.js").Result} result
 * @param {string} id
 */
function resultLink({ rule, address, title, text, place, note }, id) {
  const link = element("a", {
    id,
    href: new URL(address, ROOT).href,
    className: "result",
    role: "option",
    tabIndex: -1,
  });
  if (rule) link.dataset.rule = rule;
  link.append(
    element("small", {}, ...(note ? [element("em", {}, note), " · "] : []), place),
    element("b", {}, ...marked(title)),
    element("span", {}, ...marked(text)),
  );
  return link;
}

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
    const address = new URL("search/", ROOT);
    address.search = String(new URLSearchParams({ ...(query && { q: query }), ...(kind && { kind }) }));
    this.#all.href = address.href;
    if (this.#isPage && address.search !== location.search) history.replaceState(history.state, "", address);
    this.#show(this.#isPage || Boolean(query.trim()));
    this.#latest = this.#answer(query, kind, ++this.#asked);
  }

  /**
   * @param {string} query
   * @param {string} kind
   * @param {number} turn
   */
  async #answer(query, kind, turn) {
    if (query.trim() && !this.#list.childElementCount) this.#status.replaceChildren("Searching…");
    const answer = await search(query, kind).catch(() => undefined);
    if (turn !== this.#asked) return;
    const results = answer?.results.slice(0, this.#isPage ? undefined : IN_DROP_DOWN) ?? [];
    const advice = kind
      ? "Choose All, or try other words."
      : "Try fewer or other words, or a rule number such as 431.1.";
    const nothing = results.length || !query.trim() ? [] : [`Nothing found for “${query}”. ${advice}`];
    const notes = answer
      ? [...answer.notes, ...nothing]
      : ["Search could not be loaded. Check your connection and type again."];
    this.#status.replaceChildren(
      ...notes.map((note) => element("p", {}, note)),
      element("span", { className: "visually-hidden" }, results.length ? `${results.length} results` : ""),
    );
    this.#list.replaceChildren(
      ...results.map((result, index) => resultLink(result, `${this.#list.id}-${index}`)),
    );
    this.#select(0);
  }

  /** @param {number} index */
  #select(index) {
    const results = [...this.#list.children];
    this.#selected = results.length && (index + results.length) % results.length;
    for (const [position, result] of results.entries())
      result.ariaSelected = String(position === this.#selected);
    if (results.length) this.#input.setAttribute("aria-activedescendant", results[this.#selected].id);
    else this.#input.removeAttribute("aria-activedescendant");
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    if (event.key === "Escape" && !this.#isPage) this.#leave();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    this.#select(this.#selected + (event.key === "ArrowDown" ? 1 : -1));
    this.#list.children[this.#selected]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  async #openSelected(event) {
    event.preventDefault();
    await this.#latest;
    const chosen = this.#list.children[this.#selected];
    if (chosen instanceof HTMLElement) chosen.click();
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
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
