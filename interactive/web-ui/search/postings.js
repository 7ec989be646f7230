// For each term, the things that hold it and how much each is about it, by BM25.
import { plainWord, termsOf, wordsOf } from "./words.js";

/** @typedef {{ids: number[], counts: number[]}} Holders */

/** What one occurrence counts in each part of a thing. */
const PARTS = { title: 2, phrase: 1.5, told: 1, text: 1, section: 0.5 };
const [SATURATION, LENGTH_EFFECT] = [1.6, 0.5];

/**
 * A ruling's cards are matched as cards. As words, "Hidden Blade" would make it an answer about Hidden.
 * @param {string} text
 * @param {string[]} cards
 */
function withoutNames(text, cards) {
  const names = new Set(cards.flatMap(wordsOf));
  return text.replaceAll(/\p{Lu}[\p{L}'’]*/gu, (word) => (names.has(plainWord(word)) ? "" : word));
}

export class Postings {
  /** @type {Map<string, Holders>} */
  #holders = new Map();
  /** For each thing, the words of its title and of each other way to ask for it. @type {string[][][]} */
  phrasings = [];
  #damping;

  /**
   * @param {import("./corpus.js").Doc[]} docs
   * @param {(words: string[], doc: import("./corpus.js").Doc, isTold: boolean) => void} onWords Is shown all that is read.
   */
  constructor(docs, onWords) {
    const lengths = docs.map((doc, id) => {
      let length = 0;
      /** @type {(text: string, weight: number, isTold?: boolean) => string[]} */
      const read = (text, weight, isTold = false) => {
        const words = wordsOf(doc.cards ? withoutNames(text, doc.cards) : text);
        onWords(words, doc, isTold);
        const terms = termsOf(words);
        for (const term of terms) this.#add(term, id, weight);
        length += terms.length * weight;
        return words;
      };
      read(doc.text, PARTS.text);
      read(doc.section, PARTS.section);
      const title = read(doc.title.replace(/ \(.*\)$/, ""), PARTS.title);
      const phrases = doc.phrases.map((phrase) => read(phrase, PARTS.phrase));
      const told = (doc.told ?? []).map((situation) => read(situation, PARTS.told, true));
      this.phrasings.push([title, ...phrases, ...told]);
      return length;
    });
    const usual = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    this.#damping = lengths.map(
      (length) => SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / usual),
    );
  }

  /** @param {string} term */
  has(term) {
    return this.#holders.has(term);
  }

  /**
   * The fewer things hold a term, the more it tells.
   * @param {string} term
   */
  rarity(term) {
    return Math.log(1 + this.phrasings.length / (3 + (this.#holders.get(term)?.ids.length ?? 0)));
  }

  /**
   * @param {string} term
   * @param {(id: number, share: number) => void} visit `share` is from 0 to 1.
   */
  forHolders(term, visit) {
    const { ids, counts } = this.#holders.get(term) ?? { ids: [], counts: [] };
    for (let place = 0; place < ids.length; place++)
      visit(ids[place], counts[place] / (counts[place] + this.#damping[ids[place]]));
  }

  /**
   * @param {string} term
   * @param {number} id
   * @param {number} weight
   */
  #add(term, id, weight) {
    const holders = this.#holders.get(term);
    if (!holders) this.#holders.set(term, { ids: [id], counts: [weight] });
    else if (holders.ids.at(-1) === id) holders.counts[holders.counts.length - 1] += weight;
    else {
      holders.ids.push(id);
      holders.counts.push(weight);
    }
  }
}
