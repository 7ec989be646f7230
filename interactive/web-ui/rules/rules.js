// A page of rules: which text shows, how the reader came, and copying a citation.
import { element, fragment, part } from "../site.js";
import { recall, remember } from "../storage.js";
import { citationOf, copyText } from "./citation.js";

class RuneRules extends HTMLElement {
  connectedCallback() {
    const form = this.querySelector("form");
    if (!form) return;
    this.#restore(form);
    form.onchange = () => this.#choose(form);
    this.onclick = (/** @type {Event} */ event) => {
      const button = event.target instanceof Element ? event.target.closest("button.copy") : null;
      if (button?.parentElement) void this.#copy(button.parentElement, new FormData(form));
    };
    this.#sayHowCited();
  }

  /** @param {HTMLFormElement} form */
  #restore(form) {
    const chosen = Object(recall("localStorage", "reading"));
    for (const input of form.querySelectorAll("input")) {
      if (input.name in chosen) input.checked = chosen[input.name] === input.value;
    }
    for (const option of form.querySelectorAll("option")) option.selected = chosen.format === option.value;
    this.dataset.text = String(new FormData(form).get("text") ?? "both");
  }

  /** @param {HTMLFormElement} form */
  #choose(form) {
    const chosen = new FormData(form);
    const unticked = form.elements.namedItem("subRules") ? { subRules: "off" } : {};
    const before = Object(recall("localStorage", "reading"));
    remember("localStorage", "reading", { ...before, ...unticked, ...Object.fromEntries(chosen) });
    this.dataset.text = String(chosen.get("text") ?? "both");
  }

  /** The address is believed only if the rule's own history bears it out. */
  #sayHowCited() {
    const cited = new URLSearchParams(location.search).get("cited");
    const rule = document.getElementById(fragment());
    const step = [...(rule?.querySelectorAll("li") ?? [])].find((item) => item.dataset.cited === cited);
    if (!cited || !rule || !step) return;
    const [edition, number] = cited.split("/");
    const wording = "reworded" in step.dataset ? "has changed since" : "is unchanged since then";
    const said = element(
      "p",
      { className: "cited-as" },
      `Cited as ${number} in ${edition}. The wording ${wording}.`,
    );
    part(rule, ".rule-body", HTMLElement).prepend(said);
  }

  /**
   * @param {HTMLElement} rule
   * @param {FormData} choices
   */
  async #copy(rule, choices) {
    const isCopied = await copyText(
      citationOf(this, rule, String(choices.get("format")), choices.has("subRules")),
    );
    const said = element("span", { className: "copied", role: "status" });
    rule.append(said);
    said.textContent = isCopied ? "Citation copied" : "The browser refused to copy";
    setTimeout(() => said.remove(), 1800);
  }
}

customElements.define("rune-rules", RuneRules);
