// Mends typed words against the words that the site uses. A known word is never changed.
import { isCommon, stemOf } from "./words.js";

/**
 * Edits from one word to the other, where swapping two letters is one.
 * @param {string} from
 * @param {string} to
 */
export function distance(from, to) {
  let [before, above] = [
    /** @type {number[]} */ ([]),
    Array.from({ length: to.length + 1 }, (_, index) => index),
  ];
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const isSwap = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const changed = isSwap ? before[j - 2] + 1 : Number.POSITIVE_INFINITY;
      row[j] = Math.min(
        above[j] + 1,
        row[j - 1] + 1,
        above[j - 1] + Number(from[i - 1] !== to[j - 1]),
        changed,
      );
    }
    [before, above] = [above, row];
  }
  return above[to.length];
}

export class Spelling {
  /** @type {Map<string, number>} */
  #counts = new Map();
  /** @type {Set<string>} */
  #stems = new Set();

  /** @param {string[]} words */
  learn(words) {
    for (const word of words) {
      if (!this.#counts.has(word)) this.#stems.add(stemOf(word));
      this.#counts.set(word, this.#count(word) + 1);
    }
  }

  /** @param {string} word */
  knows(word) {
    return isCommon(word) || /\d/.test(word) || this.#stems.has(stemOf(word));
  }

  /**
   * The last word may still be being typed.
   * @param {string[]} words
   */
  mend(words) {
    const mended = [];
    for (let index = 0; index < words.length; index++) {
      const [word, next] = [words[index], words[index + 1]];
      if (next && this.#isOneWord(word, next)) mended.push(word + words[++index]);
      else if (this.knows(word)) mended.push(word);
      else mended.push(...this.#guess(word, !next));
    }
    return mended;
  }

  /** @param {string} word */
  #count(word) {
    return this.#counts.get(word) ?? 0;
  }

  /**
   * "death knell" is, "a gain" is not.
   * @param {string} first
   * @param {string} second
   */
  #isOneWord(first, second) {
    const joined = this.#count(first + second);
    return (
      !isCommon(first) &&
      !isCommon(second) &&
      joined > 0 &&
      4 * joined >= Math.min(this.#count(first), this.#count(second))
    );
  }

  /**
   * @param {string} word
   * @param {boolean} mayBeUnfinished
   */
  #guess(word, mayBeUnfinished) {
    const reach = word.length < 4 ? 0 : word.length < 6 ? 1 : 2;
    let best = { words: [word], cost: reach + 0.6 };
    /** @type {(words: string[], edits: number) => void} */
    const consider = (words, edits) => {
      const cost = edits - Math.log(Math.min(...words.map((known) => this.#count(known)))) / 15;
      if (cost < best.cost) best = { words, cost };
    };
    for (const known of this.#counts.keys()) {
      if (mayBeUnfinished && known.startsWith(word)) consider([known], 0.6);
      else if (Math.abs(known.length - word.length) <= reach) {
        const edits = distance(word, known);
        if (edits <= reach) consider([known], edits + (known[0] === word[0] ? 0 : 0.4));
      }
    }
    for (let cut = 2; cut < word.length - 1; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => this.#count(half) > 2)) consider(halves, 1.3);
    }
    return best.words;
  }
}
