// Finds the very words that were typed: in the official text, or between quotation marks in ours.
import { addTo } from "./lists.js";
import { isCommon, wordsOf } from "./words.js";

/** @typedef {import("./corpus.js").Doc} Doc */

/** So many words running are a quotation, with or without the marks. */
const QUOTATION_WORDS = 6;

/** @param {string[]} words */
const spaced = (words) => ` ${words.join(" ")} `;

/** @param {string} query */
export function isInQuotationMarks(query) {
  return /^["“„'‘][^"“”]+["”“'’]$/.test(query.trim());
}

/**
 * @param {Doc} doc
 * @param {string[]} typed
 */
export function hasPhrase({ title, text }, typed) {
  return [title, text].some((part) => spaced(wordsOf(part)).includes(spaced(typed)));
}

export class OfficialText {
  /** The rules that have each word, in their order. @type {Map<string, {doc: Doc, words: string}[]>} */
  #holders = new Map();

  /**
   * @param {string[]} texts One for each rule of the corpus, in its order.
   * @param {import("./corpus.js").Corpus} corpus
   */
  constructor(texts, corpus) {
    for (const [place, doc] of [...corpus.rules.values()].entries()) {
      const text = texts[place];
      const words = wordsOf(text);
      const holder = { doc: { ...doc, text }, words: spaced(words) };
      for (const word of new Set(words)) addTo(this.#holders, word, holder);
    }
  }

  /**
   * Rules that have every typed word, or in quotation marks, the whole phrase. Those with the phrase come first.
   * @param {string[]} typed
   * @param {boolean} isMarked
   */
  find(typed, isMarked) {
    const phrase = spaced(typed);
    const needed = typed.filter((word) => isMarked || !isCommon(word));
    const wanted = isMarked ? [phrase] : needed.map((word) => spaced([word]));
    const [fewest = []] = needed
      .map((word) => this.#holders.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    return fewest
      .filter(({ words }) => wanted.every((word) => words.includes(word)))
      .map(({ doc, words }) => {
        const isPhrase = words.includes(phrase);
        const isQuotation = isPhrase && (isMarked || typed.length >= QUOTATION_WORDS);
        return { doc, note: "Official text", isPhrase, isQuotation };
      })
      .sort((a, b) => Number(b.isPhrase) - Number(a.isPhrase));
  }
}
