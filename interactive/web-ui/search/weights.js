// Fitted by tests/search/fit.mjs, which rewrites the numbers.

/** What each kind of evidence counts toward a thing being the answer. */
export const WEIGHTS = {
  // The words, by BM25: against the best thing, against the search's own weight, and for the rule as a whole.
  words: 1.73,
  strength: 1.08,
  coverage: 1.96,
  pooled: 1.05,
  // The words of the question without its story, and whether all sound like the thing's book.
  question: 0.98,
  book: 0.73,
  // The thing's phrasings: the likest, the one most fully typed, and the next such.
  likeness: 0.23,
  contained: 0.78,
  second: 0.44,
  runs: 1.82,
  exact: 1.35,
  sameOpening: 1.47,
  // The cards named.
  cardWords: 3.21,
  cardRules: 2.62,
  example: 2.5,
  ruling: 2,
  rulingOnTwo: 2,
  wordsAndCard: -1.08,
  wordsBesideCard: -2.6,
  // What the thing is.
  cited: -0.77,
  isRule: -0.03,
  isHeading: -0.4,
  isTerm: 0.41,
  isExactTerm: 1.02,
  isTermInSentence: -0.57,
  isUnaskedPenalty: -5,
  isLesson: -1.48,
  isOtherRuling: 0.21,
};

/** What each sign counts toward saying that nothing fits well. */
export const DOUBTS = {
  always: 5.53,
  elsewhere: 1.67,
  foreign: 3.22,
  gameTerms: -0.49,
  cards: -0.76,
  strength: -1.94,
  coverage: -0.67,
  runs: -0.94,
  likeness: -1.48,
};
