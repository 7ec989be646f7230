// Answers a search: a number, a card, slang, or a question in anyone's words.
import { readLookup } from "../rules/lookups.js";
import { Corpus } from "./corpus.js";
import { isUnsure } from "./doubt.js";
import { ANY_WORD, English } from "./english.js";
import { findNumber, unpacked } from "./numbers.js";
import { inOrder } from "./order.js";
import { OwnWords } from "./own-words.js";
import { Postings } from "./postings.js";
import { hasPhrase, isInQuotationMarks, OfficialText } from "./quotations.js";
import { Ranking } from "./ranking.js";
import { Reader, tokensOf } from "./reading.js";
import { present } from "./results.js";
import { Spelling } from "./spelling.js";
import { mattersAsked, withStanding } from "./standing.js";
import { sameQuestionAs } from "./verdicts.js";
import { termsOf } from "./words.js";

/**
 * @typedef {import("./corpus.js").Doc} Doc
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {{doc: Doc, note?: string}} Found
 * @typedef {{query: string, kind?: string, isLiteral?: boolean}} Search `isLiteral` refuses corrections.
 * @typedef {object} Answer
 * @property {import("./results.js").Result[]} results
 * @property {ReturnType<typeof withStanding>} [cards] Those that the search names.
 * @property {boolean} [isOnlyCards] Whether the cards are themselves the first results.
 * @property {boolean} [isUnsure]
 * @property {import("./reading.js").Correction[]} [corrections]
 * @property {string[]} [notes]
 */

/** Our own words keep these first places, so that importing the official text changes no best answer. */
const OUR_PLACES = 5;
/** In a longer search, slang is explained only where the game differs from what the word suggests. */
const SHORT_SEARCH = 6;
const MOST_NOTES = 2;
/** The very question that was typed is always among this many of the likeliest things. */
const LIKELIEST = 20;

export class Engine {
  #spelling = new Spelling();
  #corpus;
  #reader;
  #ranking;
  #load;
  #hasOfficial;
  #standings;
  /** @type {Promise<import("./numbers.js").Renumbered[]> | undefined} */
  #renumbered;
  /** @type {Promise<OfficialText> | undefined} */
  #official;
  /** @type {Promise<import("./english.js").Dictionary> | undefined} */
  #english;

  /**
   * @param {import("./corpus.js").IndexFile} file
   * @param {(name: string) => Promise<any>} load Gives the other files of the index, when they are first needed.
   */
  constructor(file, load) {
    const ownWords = new OwnWords();
    this.#corpus = new Corpus(file);
    const postings = new Postings(this.#corpus.docs, (words, { kind }, isTold) => {
      this.#spelling.learn(words);
      // Lessons and rulings are full of cards' names, and situations of everyday words.
      if (kind !== "lesson" && kind !== "ruling" && !isTold) ownWords.learn(words);
    });
    this.#reader = new Reader(file, this.#corpus, this.#spelling, ownWords);
    this.#ranking = new Ranking(this.#corpus, postings, file.mechanisms);
    this.#load = load;
    this.#hasOfficial = file.hasOfficial;
    this.#standings = file.standings;
  }

  /**
   * @param {Search} search
   * @returns {Promise<Answer>}
   */
  async search(search) {
    const lookup = readLookup(search.query);
    if (!lookup) return this.#searchWords(search);
    this.#renumbered ??= this.#load("renumbered").then((editions) => editions.map(unpacked));
    const { found, notes } = findNumber(lookup, this.#corpus, await this.#renumbered);
    const wanted = found.filter(({ doc }) => !search.kind || doc.kind === search.kind);
    const numbered = present(wanted, this.#corpus, [], []);
    if (!lookup.words) return { results: numbered, notes };
    const worded = await this.#searchWords(found.length ? { ...search, query: lookup.words } : search);
    const others = worded.results.filter(({ rule }) => !numbered.some((result) => result.rule === rule));
    return {
      ...worded,
      ...(found.length > 0 && { isUnsure: false, isOnlyCards: false }),
      results: [...numbered, ...others],
      notes: [...notes, ...(worded.notes ?? [])],
    };
  }

  /**
   * @param {Search} search
   * @returns {Promise<Answer>}
   */
  async #searchWords(search) {
    const { query, kind } = search;
    /** @param {Found} found */
    const isWanted = ({ doc }) => !kind || doc.kind === kind;
    const { typed, reading, believed } = await this.weigh(search);
    const ours = inOrder(believed, this.#corpus, (doc) => isWanted({ doc })).map((doc) => ({ doc }));
    const isMarked = isInQuotationMarks(query);
    const quoted = isMarked ? believed.filter(({ doc }) => hasPhrase(doc, typed)) : [];
    const official = (await this.#officialText())?.find(typed, isMarked).slice(0, OUR_PLACES) ?? [];
    const hasOtherWord =
      reading.corrections.length || reading.words.some((word) => !this.#spelling.knows(word));
    const isOfficialFirst = official.some((hit) => hasOtherWord || hit.isQuotation);
    const matters = mattersAsked(reading, this.#standings);
    const isAsked = sameQuestionAs(typed);
    /** @type {Found[]} */
    const found = [
      ...quoted,
      ...believed.slice(0, LIKELIEST).filter(({ doc }) => isAsked(doc)),
      ...this.#ruleResults(matters.flatMap((matter) => this.#standings[matter].rules)),
      ...this.#meantBySlang(reading),
      ...ours,
    ];
    found.splice(isOfficialFirst ? 0 : OUR_PLACES, 0, ...official);
    const cards = [...new Set(reading.mentions.flatMap((mention) => mention.cards))];
    const isFound = isOfficialFirst || found.length > ours.length + official.length;
    return {
      results: present(found.filter(isWanted), this.#corpus, typed, [
        ...reading.terms,
        ...termsOf(typed.length < SHORT_SEARCH ? typed : []),
        ...(typed.length < SHORT_SEARCH ? reading.hinted : []),
      ]),
      cards: withStanding(cards, matters, this.#standings),
      isOnlyCards: matters.length > 0 || (reading.mentions.length === 1 && !reading.words.length && !kind),
      isUnsure: !isFound && termsOf(typed).length > 0 && isUnsure(reading, believed),
      corrections: isOfficialFirst ? [] : reading.corrections,
      notes: notesOn(reading),
    };
  }

  /**
   * What was asked, and all that may answer it, the likeliest first.
   * @param {Search} search
   */
  async weigh({ query, kind, isLiteral = false }) {
    const tokens = tokensOf(query);
    const typed = tokens.map(({ word }) => word);
    const english = this.#reader.knowsAll(typed) ? ANY_WORD : await this.#dictionary();
    const reading = this.#reader.read(tokens, english, isLiteral);
    return { typed, reading, believed: this.#ranking.weigh(reading, (doc) => !kind || doc.kind === kind) };
  }

  /**
   * A search that is nothing but slang asks what it is called here.
   * @param {Reading} reading
   */
  #meantBySlang({ slang, terms }) {
    if (termsOf(slang.flatMap(({ words }) => words)).length < terms.length) return [];
    return this.#ruleResults(slang.map(({ meaning }) => meaning.rules[0]));
  }

  /** @param {string[]} rules */
  #ruleResults(rules) {
    return rules.flatMap((rule) => this.#corpus.rules.get(rule) ?? []).map((doc) => ({ doc }));
  }

  #dictionary() {
    this.#english ??= this.#load("english").then(
      (file) => new English(file),
      () => {
        this.#english = undefined;
        return ANY_WORD;
      },
    );
    return this.#english;
  }

  #officialText() {
    if (this.#hasOfficial)
      this.#official ??= this.#load("official").then((texts) => new OfficialText(texts, this.#corpus));
    return this.#official;
  }
}

/** @param {Reading} reading */
function notesOn({ slang, words }) {
  const worthSaying = slang.filter(({ meaning }) => meaning.note || words.length <= SHORT_SEARCH);
  const notes = worthSaying.map(
    ({ said, meaning }) => `${said}: ${meaning.note || `here it is called ${meaning.called}.`}`,
  );
  return [...new Set(notes)].slice(0, MOST_NOTES);
}
