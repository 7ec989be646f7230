// From what was typed to what is asked: the cards named, the words meant, and what each weighs.
import { Mentions } from "./mentions.js";
import { Sayings } from "./sayings.js";
import { inPlaceOf } from "./usage.js";
import { isCommon, plainWord, stemOf, termsOf, WORD, wordsOf } from "./words.js";

/**
 * @typedef {{written: string, word: string, isCapital: boolean, isAsking: boolean}} Token
 *   `isCapital` only where that marks a name. `isAsking` unless its sentence ends as a statement does.
 * @typedef {{typed: string, meant: string}} Correction
 * @typedef {object} Reading
 * @property {import("./mentions.js").Mention[]} mentions
 * @property {string[]} words Those that name no card, as they were meant.
 * @property {string[]} sentence The same, with a word of the rules in place of each card.
 * @property {Correction[]} corrections
 * @property {{said: string, words: string[], meaning: import("./corpus.js").Slang}[]} slang
 * @property {string[]} terms The sentence's stems in their order, without filler.
 * @property {string[]} asking Those of the terms that stand in a question, and not just in the story around it.
 * @property {string[]} hinted The terms that the game has for what was said in other words.
 * @property {number} gameTerms How many of the terms, said or hinted, are in the glossary.
 * @property {number} foreign How many of the words no rule or answer uses.
 * @property {number} elsewhere How many phrases belong to subjects that no rulebook has.
 */

const MOST_WORDS = 120;
/** In a search of fewer terms, every word is there for a reason. */
const RAMBLING_FROM = 6;

/**
 * @param {string} query
 * @returns {Token[]}
 */
export function tokensOf(query) {
  const matches = [...query.normalize().matchAll(WORD)].slice(0, MOST_WORDS);
  const hasSmallWords = matches.some(([written]) => /^\p{Ll}/u.test(written));
  /** @param {RegExpExecArray} match */
  const isInSentence = ({ index, input }) => hasSmallWords && !/(^|[.?!])\W*$/.test(input.slice(0, index));
  return matches.map((match) => ({
    written: match[0],
    word: plainWord(match[0]),
    isCapital: /^\p{Lu}./u.test(match[0]) && (matches.length === 1 || isInSentence(match)),
    isAsking: !/^[^?]*?[.!](\s|$)/.test(match.input.slice(match.index)),
  }));
}

/**
 * "Tapped" is the slang "tap", but "exhaust" is not, though it has the same stem.
 * @param {string} said
 * @param {string} typed
 */
function isFormOf(said, typed) {
  return typed.startsWith(said) && stemOf(typed) === stemOf(said);
}

export class Reader {
  #spelling;
  #mentions;
  #slang;
  #hints;
  #elsewhere;
  #filler;
  #gameTerms;
  #ownWords;

  /**
   * @param {import("./corpus.js").IndexFile} file
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./spelling.js").Spelling} spelling
   * @param {import("./own-words.js").OwnWords} ownWords
   */
  constructor({ slang, vocabulary }, { cards, gameTerms }, spelling, ownWords) {
    /** @type {<T>(phrases: string[], meaning: T) => [string, T][]} */
    const each = (phrases, meaning) => phrases.map((phrase) => [phrase, meaning]);
    const slangs = slang.flatMap((entry) => each(entry.says, entry));
    const hints = Object.entries(vocabulary.hints).flatMap(([meant, phrases]) => each(phrases, meant));
    for (const [said] of slangs) ownWords.learn(wordsOf(said));
    for (const said of [...slangs, ...hints].map(([phrase]) => phrase).concat(vocabulary.elsewhere))
      spelling.learn(wordsOf(said));
    this.#spelling = spelling;
    this.#ownWords = ownWords;
    this.#gameTerms = gameTerms;
    this.#mentions = new Mentions(cards, spelling, ownWords);
    this.#slang = new Sayings(slangs);
    this.#hints = new Sayings(hints);
    this.#elsewhere = new Sayings(each(vocabulary.elsewhere, true));
    this.#filler = new Set(vocabulary.filler.map(stemOf));
  }

  /**
   * Whether the words can be read without the list of English words.
   * @param {string[]} words
   */
  knowsAll(words) {
    return words.every((word) => isCommon(word) || /\d/.test(word) || this.#ownWords.count(word));
  }

  /**
   * @param {Token[]} tokens
   * @param {import("./english.js").Dictionary} english
   * @param {boolean} isLiteral Whether the reader has refused corrections.
   * @returns {Reading}
   */
  read(tokens, english, isLiteral) {
    const mentions = this.#mentions.find(tokens, english);
    /** @type {Correction[]} */
    const corrections = [];
    /** Each token's words, or nothing within a card's name. */
    const said = tokens.map((token, at) => {
      const mention = mentions.find(({ start, end }) => start <= at && at < end);
      if (mention)
        return mention.isAlsoWords && mention.end - mention.start === tokens.length ? [token.word] : [];
      const meant = isLiteral ? undefined : this.#corrected(token, english, at === tokens.length - 1);
      if (meant) corrections.push({ typed: token.written, meant: meant.join(" ") });
      return meant ?? [token.word];
    });
    const words = this.#joined(said.flat());
    if (termsOf(words).length)
      for (const mention of mentions)
        if (!said[mention.start].length) said[mention.start] = inPlaceOf(mention, tokens);
    const sentence = this.#joined(said.flat());
    const slang = this.#slang.findIn(words, isFormOf);
    const meant = [
      ...slang.map(({ meaning }) => meaning.called),
      ...this.#hints.findIn(sentence).map(({ meaning }) => meaning),
    ];
    const all = termsOf(sentence);
    const terms = all.length < RAMBLING_FROM ? all : all.filter((term) => !this.#filler.has(term));
    const inQuestions = termsOf(this.#joined(said.filter((_, at) => tokens[at].isAsking).flat()));
    const asking = terms.filter((term) => inQuestions.includes(term));
    const hinted = [...new Set(termsOf(meant.flatMap(wordsOf)))].filter((term) => !terms.includes(term));
    return {
      mentions,
      words,
      sentence,
      corrections,
      slang,
      terms,
      asking: asking.length ? asking : terms,
      hinted,
      gameTerms: new Set([...terms, ...hinted].filter((term) => this.#gameTerms.has(term))).size,
      foreign: words.filter((word) => terms.includes(stemOf(word)) && !this.#ownWords.count(word)).length,
      elsewhere: this.#elsewhere.findIn(words, isFormOf).length,
    };
  }

  /**
   * @param {Token} token
   * @param {import("./english.js").Dictionary} english
   * @param {boolean} mayBeUnfinished
   */
  #corrected({ word }, english, mayBeUnfinished) {
    if (this.#spelling.knows(word) || english.has(word) || this.#mentions.isInAName(word)) return undefined;
    // Two letters are the start of too many words.
    return this.#spelling.guess(word, mayBeUnfinished && word.length > 2)?.words;
  }

  /**
   * "Face down" is the site's "facedown".
   * @param {string[]} words
   */
  #joined(words) {
    const joined = [];
    for (let at = 0; at < words.length; at++) {
      const isHalf = at + 1 < words.length && this.#spelling.isOneWord(words[at], words[at + 1]);
      joined.push(isHalf ? words[at] + words[++at] : words[at]);
    }
    return joined;
  }
}
