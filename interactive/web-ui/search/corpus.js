// The searchable things of the site, in one shape.
import { termsOf, wordsOf } from "./words.js";

/**
 * @typedef {{book: string, title: string, address: string, rules: [string, string, string][]}} Section
 * @typedef {{kind: string, title: string, phrases: string[], text: string, rules: string[], address: string, cards?: string[], same?: string[], told?: string[]}} Entry
 *   `same` are other wordings of the title that take the very same answer. `told` are situations that raise it.
 * @typedef {{says: string[], game: string, called: string, note: string, rules: string[]}} Slang
 * @typedef {{words: string, rules: string[]}} Mechanism
 * @typedef {{name: string, address: string, kinds: string[], verb: string, mechanisms: number[], examples: string[], nicknames: string[]}} Card
 *   `kinds` are its types and domains. `verb` is what a spell does, in a word. `examples` are the rules that use it as an example.
 * @typedef {[string, string, string, number[], string[], string[]]} CardRow
 * @typedef {{hints: Record<string, string[]>, filler: string[], elsewhere: string[]}} Vocabulary
 * @typedef {{sections: Section[], entries: Entry[], lessons: Entry[], slang: Slang[], vocabulary: Vocabulary,
 *   mechanisms: Mechanism[], cards: CardRow[], standings: import("./standing.js").Standings, hasOfficial: boolean}} IndexFile
 * @typedef {Entry & {section: string}} Doc
 */

/**
 * The entries are sent in columns, with null where one lacks a field.
 * @param {Omit<IndexFile, "entries"> & {entries: Record<string, unknown[]>}} sent
 * @returns {IndexFile}
 */
export function inRows(sent) {
  const columns = Object.entries(sent.entries);
  const entries = sent.entries.kind.map((_, place) =>
    Object.fromEntries(columns.map(([field, values]) => [field, values[place] ?? undefined])),
  );
  return { ...sent, entries: /** @type {Entry[]} */ (entries) };
}

/** @param {string} rule Such as "cr/431.1". */
export function ruleName(rule) {
  return rule.replace(/^(..)\//, (_, book) => `${book.toUpperCase()} `);
}

/** @param {string} rule */
export function parentOf(rule) {
  return rule.slice(0, Math.max(0, rule.lastIndexOf(".")));
}

/**
 * As the build makes anchors and addresses from names. Sending them as well would only add to the download.
 * @param {string} name
 */
function slug(name) {
  return name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");
}

export class Corpus {
  /** @type {Map<string, Doc>} */
  rules = new Map();
  /** @type {Doc[]} */
  docs;
  /** @type {Card[]} */
  cards;
  /** The stems of the glossary's words. @type {Set<string>} */
  gameTerms;

  /** @param {IndexFile} file */
  constructor(file) {
    for (const { book, title: section, address, rules } of file.sections) {
      for (const [number, title, text] of rules) {
        const rule = `${book}/${number}`;
        this.rules.set(rule, {
          kind: book,
          title,
          phrases: [],
          text,
          rules: [rule],
          address: `${address}#${number}`,
          section,
        });
      }
    }
    const entries = [...file.entries, ...file.lessons].map((entry) => {
      const main = this.rules.get(entry.rules[0]);
      const address = entry.address.endsWith("#") ? entry.address + slug(entry.title) : entry.address;
      return {
        ...entry,
        phrases: [...entry.phrases, ...(entry.same ?? [])],
        rules: main && !main.text ? [...new Set([...entry.rules, ...this.#firstUnder(main)])] : entry.rules,
        address: address || (main?.address ?? "glossary/"),
        section: main?.section ?? "",
      };
    });
    this.docs = [...this.rules.values(), ...entries];
    const terms = entries.filter(({ kind }) => kind === "term");
    this.gameTerms = new Set(terms.flatMap(({ title }) => termsOf(wordsOf(title))));
    this.cards = file.cards.map(([name, kinds, verb, mechanisms, examples, nicknames]) => ({
      name,
      address: `cards/${slug(name.replaceAll(/['’]/g, ""))}/`,
      kinds: kinds.split(" "),
      verb,
      mechanisms,
      examples,
      nicknames,
    }));
  }

  /**
   * A heading says nothing, so whatever cites one also means the rule that follows it.
   * @param {Doc} heading
   */
  #firstUnder({ rules: [rule] }) {
    const next = rule.replace(/\d+$/, (number) => String(Number(number) + 1).padStart(number.length, "0"));
    return [`${rule}.1`, `${rule}.a`, next].filter((below) => this.rules.has(below)).slice(0, 1);
  }
}
