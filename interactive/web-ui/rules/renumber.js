// Brings the rule numbers in pasted text up to the current edition.
import { element, part, ROOT } from "../site.js";
import { copyText } from "./citation.js";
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
 * @param {string} source Such as "cr/1.4".
 * @param {Successors} successors
 * @param {import("./mentions.js").Grammar} grammar
 */
function renumber(text, source, successors, grammar) {
  const [book, edition] = source.split("/");
  const [rival, prefix] = [book === "cr" ? "Tournament" : "Core", `put “${book.toUpperCase()}” before it`];
  /** @type {[string[], string[]]} */
  const [changes, leftovers] = [[], []];
  let [updated, copied] = ["", 0];
  for (const mention of findMentions(text, grammar)) {
    if ((mention.book ?? book) !== book) continue;
    const { number } = mention;
    const now = successors.get(number);
    const doubt =
      mention.booksNearby.some((nearby) => nearby !== book) &&
      `may be in the ${rival} Rules; ${prefix} if it is not`;
    /** @param {string} reason */
    const leave = (reason) => leftovers.push(`${number} ${reason}.`);
    if ((mention.edition ?? edition) !== edition) {
      leave(`is cited from another edition, ${mention.edition}`);
    } else if (now === undefined) {
      if (mention.isNamed) leave(doubt || `is no rule of ${edition}`);
    } else if (doubt || !mention.isLikely) {
      if (now !== number) leave(doubt || `may be a rule; ${prefix} if it is one`);
    } else if (now === null) {
      leave("has no successor in the current edition");
    } else if (now !== number) {
      updated += text.slice(copied, mention.start) + now;
      copied = mention.end;
      changes.push(`${number} → ${now}`);
      if (mention.edition) leftovers.push(`${edition} is the old edition of ${now}; change it too.`);
    }
  }
  return { text: updated + text.slice(copied), changes, leftovers };
}

/**
 * @param {string} title
 * @param {string} className
 * @param {string[]} lines
 */
function titledList(title, className, lines) {
  const items = lines.map((line) => element("li", {}, line));
  return lines.length ? [element("h2", {}, title), element("ul", { className }, ...items)] : [];
}

class RuneRenumber extends HTMLElement {
  connectedCallback() {
    part(this, "form", HTMLFormElement).oninput = () => this.#update();
    part(this, "button", HTMLButtonElement).onclick = () => this.#copy();
    // The reader may have pasted before this script came.
    if (part(this, "[name=before]", HTMLTextAreaElement).value) void this.#update();
  }

  async #update() {
    const select = part(this, "select", HTMLSelectElement);
    const source = select.value;
    const successors = await successorsIn(source).catch(() => undefined);
    if (select.value !== source) return;
    const pasted = part(this, "[name=before]", HTMLTextAreaElement).value;
    const grammar = JSON.parse(this.dataset.patterns ?? "");
    const { text, changes, leftovers } = renumber(
      successors ? pasted : "",
      source,
      successors ?? new Map(),
      grammar,
    );
    part(this, "[name=after]", HTMLTextAreaElement).value = text;
    part(this, "button", HTMLButtonElement).disabled = !text;
    this.#say(
      successors
        ? `${changes.length} updated${leftovers.length ? `, ${leftovers.length} to check` : ""}.`
        : "That edition's numbers could not be loaded. Check your connection and type again.",
    );
    part(this, ".renumbering", HTMLElement).replaceChildren(
      ...titledList("Left as they were", "leftovers", leftovers),
      ...titledList("Updated", "renumbered", changes),
    );
  }

  async #copy() {
    const isCopied = await copyText(part(this, "[name=after]", HTMLTextAreaElement).value);
    this.#say(isCopied ? "Copied the updated text." : "The browser refused to copy.");
  }

  /** @param {string} words */
  #say(words) {
    part(this, "[role=status]", HTMLElement).textContent = words;
  }
}

customElements.define("rune-renumber", RuneRenumber);
