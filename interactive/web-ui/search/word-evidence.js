// How well each thing of the corpus fits the words of a search.
import { isCommon, stemOf, termsOf } from "./words.js";

/** @typedef {{terms: string[], runs: string[], whole: string, size: number}} Phrasing */

/** What a term counts that was only hinted at, and one that is no word of the game's. */
const [HINTED, ORDINARY] = [0.85, 0.6];
/** How much a thing's words speak for its first rule, and for its others. */
const [FOR_FIRST, FOR_LATER] = [0.8, 0.4];

/**
 * Each two words running. Small words count here, as they tell "you may" from "may I" and "my own" from "own".
 * @param {string[]} all
 */
function runsOf(all) {
  const words = all.filter((word) => !/^(an?|the)$/.test(word));
  return words
    .slice(1)
    .flatMap((word, at) =>
      isCommon(words[at]) && isCommon(word) ? [] : `${stemOf(words[at])} ${stemOf(word)}`,
    );
}

export class WordEvidence {
  #corpus;
  #postings;
  /** Each thing's rules, as places in the corpus. */
  #ruleIds;
  /** Read when a thing is first a candidate. @type {Phrasing[][]} */
  #phrasings = [];

  /**
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./postings.js").Postings} postings
   */
  constructor(corpus, postings) {
    const ids = new Map([...corpus.rules.keys()].map((rule, id) => [rule, id]));
    this.#corpus = corpus;
    this.#postings = postings;
    this.#ruleIds = corpus.docs.map((doc) => doc.rules.flatMap((rule) => ids.get(rule) ?? []));
  }

  /** @param {import("./reading.js").Reading} reading */
  measure({ sentence, terms, asking, hinted }) {
    const own = [...new Set(terms)].filter((term) => this.#postings.has(term));
    /** @type {Map<string, number>} */
    const weights = new Map();
    for (const term of hinted) if (this.#postings.has(term)) weights.set(term, HINTED * this.#weigh(term));
    for (const term of own) weights.set(term, this.#weigh(term));
    const { matched, covered, pooled } = this.#match(weights);
    const question = this.#matchAlone(asking);
    const whole = [...weights.values()].reduce((sum, weight) => sum + weight, 0) || 1;
    const best = matched.reduce((most, score) => Math.max(most, score), Number.EPSILON);
    const [scale, ownSize, asked, runs] = [
      Math.sqrt(whole),
      this.#sum(own),
      terms.join(),
      new Set(runsOf(sentence)),
    ];
    return {
      /** From 0 to 1, for every thing. @param {number} id */
      roughly: (id) => matched[id] / best,
      /** @param {number} id */
      closely: (id) => {
        let [likeness, contained, second, exact] = [0, 0, 0, 0];
        const sharedRuns = new Set();
        for (const phrasing of this.#phrasingsOf(id)) {
          const shared = phrasing.terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
          if (!shared) continue;
          const fit = (shared * shared) / phrasing.size / scale;
          likeness = Math.max(likeness, Math.min(1, (2 * shared) / (phrasing.size + ownSize)));
          second = Math.max(second, Math.min(contained, fit));
          contained = Math.max(contained, fit);
          if (phrasing.whole === asked) exact = 1;
          for (const run of phrasing.runs) if (runs.has(run)) sharedRuns.add(run);
        }
        return {
          words: matched[id] / best,
          strength: matched[id] / scale,
          question: question[id],
          coverage: covered[id] / whole,
          pooled: (pooled[this.#ruleIds[id][0]] ?? matched[id]) / scale,
          likeness,
          contained,
          second,
          runs: Math.sqrt(sharedRuns.size),
          exact,
        };
      },
    };
  }

  /**
   * `pooled` is by rule: all that cites one speaks for it together, as the words may be spread over several answers.
   * @param {Map<string, number>} weights
   */
  #match(weights) {
    const zeros = () => new Float32Array(this.#corpus.docs.length);
    const [matched, covered, pooled, held] = [zeros(), zeros(), zeros(), zeros()];
    for (const [term, weight] of weights) {
      held.fill(0);
      this.#postings.forHolders(term, (id, share) => {
        matched[id] += weight * share;
        covered[id] += weight;
        for (const rule of this.#ruleIds[id]) {
          const gain = (1 - held[rule]) * share * (rule === this.#ruleIds[id][0] ? FOR_FIRST : FOR_LATER);
          held[rule] += gain;
          pooled[rule] += weight * gain;
        }
      });
    }
    return { matched, covered, pooled };
  }

  /**
   * As `strength`, for some of the terms.
   * @param {string[]} terms
   */
  #matchAlone(terms) {
    const known = [...new Set(terms)].filter((term) => this.#postings.has(term));
    const [matched, scale] = [new Float32Array(this.#corpus.docs.length), Math.sqrt(this.#sum(known))];
    for (const term of known) {
      const weight = this.#weigh(term) / scale;
      this.#postings.forHolders(term, (id, share) => {
        matched[id] += weight * share;
      });
    }
    return matched;
  }

  /** @param {number} id */
  #phrasingsOf(id) {
    this.#phrasings[id] ??= this.#postings.phrasings[id].map((words) => {
      const all = termsOf(words);
      const terms = [...new Set(all)];
      return { terms, runs: runsOf(words), whole: all.join(), size: this.#sum(terms) };
    });
    return this.#phrasings[id];
  }

  /** @param {string} term */
  #weigh(term) {
    return this.#postings.rarity(term) * (this.#corpus.gameTerms.has(term) ? 1 : ORDINARY);
  }

  /** @param {string[]} terms */
  #sum(terms) {
    return terms.reduce((sum, term) => sum + this.#weigh(term), 0);
  }
}
