// Brings the rule numbers in pasted text up to the current edition.
import { element, part, ROOT } from "../site.js";
import { findMentions } from "./mentions.js";

/** @typedef {Map<string, string | null>} Successors */

/** @type {Map<string, Successors>} */
const editions = new Map();

/** @param {string} edition Such as "cr/1.4". */
async function successorsIn(edition) {
  const known = editions.get(edition);
  if (known) return known;
  /** @type {{rules: {number: string, now: string | null}[]}} */
  const { rules } = await (await fetch(new URL(`api/${edition}.json`, ROOT))).json();
  const successors = new Map(rules.map((rule) => [rule.number, rule.now]));
  editions.set(edition, successors);
  return successors;
}

/**
 * @param {string} text
 * @param {string} book
 * @param {Successors} successors
 * @param {import("./mentions.js").Grammar} grammar
 */
function renumber(text, book, successors, grammar) {
  const result = { text: "", changed: 0, leftovers: /** @type {string[]} */ ([]) };
  let copied = 0;
  for (const mention of findMentions(text, grammar)) {
    const now = successors.get(mention.number);
    if ((mention.book ?? book) !== book || now === mention.number) continue;
    if (now === undefined) {
      if (mention.isNamed) result.leftovers.push(`${mention.number} is no rule of that edition.`);
    } else if (!mention.isLikely) {
      result.leftovers.push(`${mention.number} may be a rule; put “rule” before it if it is one.`);
    } else if (now === null) {
      result.leftovers.push(`${mention.number} has no successor in the current edition.`);
    } else {
      result.text += text.slice(copied, mention.start) + now;
      result.changed += 1;
      copied = mention.end;
    }
  }
  return { ...result, text: result.text + text.slice(copied) };
}

class RuneRenumber extends HTMLElement {
  connectedCallback() {
    part(this, "form", HTMLFormElement).oninput = () => this.#update();
    // The reader may have pasted before this script came.
    if (part(this, "[name=before]", HTMLTextAreaElement).value) void this.#update();
  }

  async #update() {
    const select = part(this, "select", HTMLSelectElement);
    const status = part(this, "[role=status]", HTMLElement);
    const edition = select.value;
    const successors = await successorsIn(edition).catch(() => undefined);
    if (select.value !== edition) return;
    const output = part(this, "[name=after]", HTMLTextAreaElement);
    if (!successors) {
      output.value = "";
      return status.replaceChildren(
        "That edition's numbers could not be loaded. Check your connection and type again.",
      );
    }
    const text = part(this, "[name=before]", HTMLTextAreaElement).value;
    const result = renumber(text, edition.slice(0, 2), successors, JSON.parse(this.dataset.patterns ?? ""));
    output.value = result.text;
    const leftovers = result.leftovers.map((line) => element("li", {}, line));
    status.replaceChildren(
      element(
        "p",
        {},
        `${result.changed} updated.${leftovers.length ? " These were left as they were:" : ""}`,
      ),
      element("ul", {}, ...leftovers),
    );
  }
}

customElements.define("rune-renumber", RuneRenumber);
