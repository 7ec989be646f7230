// Orders the corpus for a search: MiniSearch finds the candidates, and whole phrasings decide among them.
import MiniSearch from "minisearch";
import { termsOf, wordsOf } from "./words.js";

/**
 * @typedef {import("./corpus.js").Doc} Doc
 * @typedef {{doc: Doc, score: number}} Hit
 */

// Set on tests/search/queries.tsv.
export const WEIGHTS = {
  title: 1.5,
  phrases: 1.5,
  section: 0.5,
  phrasing: 1,
  coverage: 0.5,
  exact: 0.5,
  rule: 0.9,
  lesson: 0.6,
  support: 0.15,
  secondRule: 0.7,
};
const CANDIDATES = 150;

export class Ranking {
  #index = new MiniSearch({
    fields: ["title", "phrases", "text", "section"],
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
  });
  /** @type {Map<string, number>} */
  #holders = new Map();
  /** @type {{phrasings: string[][], terms: Set<string>}[]} */
  #prepared;
  #corpus;

  /**
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./spelling.js").Spelling} spelling
   */
  constructor(corpus, spelling) {
    this.#corpus = corpus;
    /** @param {string} text */
    const read = (text) => {
      const words = wordsOf(text);
      spelling.learn(words);
      return termsOf(words);
    };
    this.#prepared = corpus.docs.map((doc, id) => {
      const [title, text, section] = [doc.title.replace(/ \(.*\)$/, ""), doc.text, doc.section].map(read);
      const phrases = doc.phrases.map(read);
      const fields = { title, phrases: phrases.flat(), text, section };
      this.#index.add({
        id,
        ...Object.fromEntries(Object.entries(fields).map(([name, terms]) => [name, terms.join(" ")])),
      });
      const terms = new Set(Object.values(fields).flat());
      for (const term of terms) this.#holders.set(term, (this.#holders.get(term) ?? 0) + 1);
      return { phrasings: [title, ...phrases].map((phrasing) => [...new Set(phrasing)]), terms };
    });
  }

  /**
   * Best first, one hit for each rule.
   * @param {string[]} terms
   * @param {(doc: Doc) => boolean} isWanted
   * @returns {Hit[]}
   */
  rank(terms, isWanted) {
    const asked = [...new Set(terms)].filter((term) => this.#holders.has(term));
    const boost = { title: WEIGHTS.title, phrases: WEIGHTS.phrases, section: WEIGHTS.section };
    const found = this.#index.search(asked.join(" "), {
      boost,
      filter: ({ id }) => isWanted(this.#corpus.docs[id]),
    });
    const hits = found.slice(0, CANDIDATES).map(({ id, score }) => {
      const [doc, { phrasings, terms }] = [this.#corpus.docs[id], this.#prepared[id]];
      const likeness = Math.max(...phrasings.map((phrasing) => this.#likeness(asked, phrasing)));
      const coverage = this.#weigh(asked.filter((term) => terms.has(term))) / this.#weigh(asked);
      const exact = likeness > 0.999 ? WEIGHTS.exact * (doc.kind === "term" ? 2 : 1) : 0;
      const byKind =
        doc.kind === "lesson"
          ? WEIGHTS.lesson
          : this.#corpus.rules.get(doc.rules[0]) === doc
            ? WEIGHTS.rule
            : 1;
      return {
        doc,
        score:
          byKind *
          (score / found[0].score + WEIGHTS.phrasing * likeness + WEIGHTS.coverage * coverage + exact),
      };
    });
    return this.#byRule(hits, isWanted);
  }

  /**
   * An answer also speaks for its other rules, and a rule that several things point to gains.
   * @param {Hit[]} hits
   * @param {(doc: Doc) => boolean} isWanted
   */
  #byRule(hits, isWanted) {
    const lent = hits.flatMap(({ doc, score }) =>
      doc.rules.slice(1).flatMap((rule) => {
        const other = this.#corpus.rules.get(rule);
        return other && isWanted(other) ? [{ doc: other, score: score * WEIGHTS.secondRule }] : [];
      }),
    );
    /** @type {Map<string, Hit & {backers: number}>} */
    const groups = new Map();
    for (const { doc, score } of [...hits, ...lent].sort((a, b) => b.score - a.score)) {
      const key = doc.rules[0] ?? doc.address.split("#")[0];
      const group = groups.get(key);
      if (!group) groups.set(key, { doc, score, backers: 0 });
      else group.score += (score * WEIGHTS.support) / (++group.backers) ** 2;
    }
    return [...groups.values()].sort((a, b) => b.score - a.score);
  }

  /**
   * From 0 to 1: how much of each the other holds, rare words counting most.
   * @param {string[]} asked
   * @param {string[]} phrasing
   */
  #likeness(asked, phrasing) {
    return (
      (2 * this.#weigh(asked.filter((term) => phrasing.includes(term)))) /
      (this.#weigh(asked) + this.#weigh(phrasing))
    );
  }

  /** @param {string[]} terms */
  #weigh(terms) {
    const size = this.#corpus.docs.length;
    return terms.reduce((sum, term) => sum + Math.log(1 + size / (this.#holders.get(term) ?? 1)), 0);
  }
}
