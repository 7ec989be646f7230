// Weighs the evidence for each thing that may answer a search.
import { BookEvidence } from "./book-evidence.js";
import { cardEvidence } from "./card-evidence.js";
import { Profiles } from "./profiles.js";
import { WEIGHTS } from "./weights.js";
import { WordEvidence } from "./word-evidence.js";

/**
 * @typedef {import("./corpus.js").Doc} Doc
 * @typedef {Record<keyof typeof WEIGHTS, number>} Evidence
 * @typedef {{doc: Doc, evidence: Evidence, score: number, byWords: number}} Believed `byWords` leaves out the cards.
 */

const ALL = /** @type {(keyof Evidence)[]} */ (Object.keys(WEIGHTS));
const OF_CARDS = ALL.filter((name) => /card|example/i.test(name));
/** What a question asks for. Elsewhere these words say too little to be indexed. */
const OPENING = /^(When|Who|Where|Which|How|What)\b/;
/** "Can I…" asks for the rule, and not for what breaking it costs. */
const ASKING_LEAVE = /^(?:can|may|am) (?!.*\b(?:penal|warn|loss|disqual|dq|judge))/;
/** With so many words, a search asks something, and wants more than what a word means. */
const SENTENCE = 6;
const CANDIDATES = 150;

/**
 * @param {Evidence} evidence
 * @param {(keyof Evidence)[]} names
 */
function scoreOf(evidence, names) {
  return names.reduce((sum, name) => sum + WEIGHTS[name] * evidence[name], 0);
}

/**
 * A game play error breaks a Core rule, which is then the answer. A question that opens with "Can" says what is allowed.
 * @param {Doc} doc
 */
function tellsPenalty({ section, title }) {
  return section === "Game Play Errors" && !title.startsWith("Can ");
}

export class Ranking {
  #corpus;
  #ids;
  #words;
  #books;
  #profiles;
  /** How many answers cite each rule: those are the ones that settle things. @type {Map<string, number>} */
  #citations = new Map();

  /**
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./postings.js").Postings} postings
   * @param {import("./corpus.js").Mechanism[]} mechanisms
   */
  constructor(corpus, postings, mechanisms) {
    this.#corpus = corpus;
    this.#ids = [...corpus.docs.keys()];
    this.#words = new WordEvidence(corpus, postings);
    this.#books = new BookEvidence(corpus, postings);
    this.#profiles = new Profiles(corpus, postings, mechanisms);
    for (const { rules } of corpus.docs)
      for (const rule of rules) this.#citations.set(rule, (this.#citations.get(rule) ?? 0) + 1);
  }

  /**
   * The likeliest first.
   * @param {import("./reading.js").Reading} reading
   * @param {(doc: Doc) => boolean} isWanted
   * @returns {Believed[]}
   */
  weigh(reading, isWanted) {
    const { docs } = this.#corpus;
    const [words, cards] = [this.#words.measure(reading), cardEvidence(reading.mentions, this.#profiles)];
    const rough = new Float32Array(docs.length).map((_, id) =>
      isWanted(docs[id]) ? words.roughly(id) + cards.roughly(id) / 2 : 0,
    );
    const least = Math.max(1e-6, rough.toSorted().at(-CANDIDATES) ?? 0);
    const fitOfBook = this.#books.measure(reading);
    const namesCard = Number(reading.mentions.length > 0);
    const [asksLeave, isSentence] = [
      ASKING_LEAVE.test(reading.words.join(" ")),
      reading.words.length >= SENTENCE,
    ];
    return this.#ids
      .filter((id) => rough[id] >= least)
      .map((id) => {
        const [doc, byWords, byCards] = [docs[id], words.closely(id), cards.closely(id)];
        const [isRule, isTerm] = [doc.kind === "cr" || doc.kind === "tr", doc.kind === "term"];
        const evidence = Object.assign(byWords, byCards, {
          wordsAndCard: byWords.words * (byCards.cardWords + byCards.cardRules),
          wordsBesideCard: namesCard * byWords.words,
          book: fitOfBook(id),
          cited: Math.log(this.#citations.get(doc.rules[0]) ?? 1),
          isRule: Number(isRule),
          isHeading: Number(isRule && !doc.text),
          isTerm: Number(isTerm),
          isExactTerm: Number(isTerm) * byWords.exact,
          isTermInSentence: Number(isTerm && isSentence),
          isUnaskedPenalty: Number(asksLeave && tellsPenalty(doc)),
          isLesson: Number(doc.kind === "lesson"),
          isOtherRuling: Number(Boolean(doc.cards?.length) && !byCards.ruling),
          sameOpening: Number(reading.words.includes(OPENING.exec(doc.title)?.[0].toLowerCase() ?? "")),
        });
        const score = scoreOf(evidence, ALL);
        return { doc, evidence, score, byWords: score - scoreOf(evidence, OF_CARDS) };
      })
      .sort((a, b) => b.score - a.score);
  }
}
