// Whether a search sounds like the game or like an event. A dispute at a tournament is mostly told in the game's words.

/** In things: how strongly a term is presumed to be as common in one book as in the other. */
const PRESUMED = 3;

export class BookEvidence {
  #postings;
  /** For each thing, 1 if it belongs to the Tournament Rules. */
  #isOfEvents;
  /** The share of all things that do. */
  #usual;

  /**
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./postings.js").Postings} postings
   */
  constructor({ docs }, postings) {
    this.#postings = postings;
    this.#isOfEvents = docs.map(({ rules }) => (rules[0]?.startsWith("tr/") ? 1 : 0));
    this.#usual = this.#isOfEvents.filter(Boolean).length / docs.length;
  }

  /**
   * By naive Bayes, damped for a long search.
   * @param {import("./reading.js").Reading} reading
   * @returns {(id: number) => number} Above 0 if the words are more common in that thing's book.
   */
  measure({ terms, hinted }) {
    const shares = [...new Set([...terms, ...hinted])].map((term) => this.#shareOfEvents(term));
    let [ofGame, ofEvents] = [0, 0];
    for (const share of shares) {
      ofGame += Math.log((1 - share) / (1 - this.#usual));
      ofEvents += Math.log(share / this.#usual);
    }
    return (id) => (this.#isOfEvents[id] ? ofEvents : ofGame) / Math.sqrt(shares.length + 1);
  }

  /** @param {string} term */
  #shareOfEvents(term) {
    let [ofEvents, all] = [PRESUMED * this.#usual, PRESUMED];
    this.#postings.forHolders(term, (id) => {
      ofEvents += this.#isOfEvents[id];
      all += 1;
    });
    return ofEvents / all;
  }
}
