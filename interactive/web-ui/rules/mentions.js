// Finds rule numbers in prose. The patterns come from the Python module of the same name, and a test holds the two alike.
import { readNumber } from "./numbers.js";

/**
 * @typedef {{patterns: Record<string, string>, lookAround: number}} Grammar
 * @typedef {{start: number, end: number, number: string}} Found
 * @typedef {Found & {book?: string, edition?: string, booksNearby: string[], isNamed: boolean, isLikely: boolean}} Mention
 */

/**
 * @param {Grammar} grammar
 * @param {string} text
 */
function readerOf({ patterns, lookAround }, text) {
  /** @type {(name: string, subject: string) => RegExpExecArray | null} */
  const match = (name, subject) => new RegExp(patterns[name], "i").exec(subject);
  return {
    match,
    /** @type {(name: string, start: number, limit?: number) => RegExpExecArray | null} */
    before: (name, start, limit = 0) => match(name, text.slice(Math.max(limit, start - lookAround), start)),
    /** @type {(name: string, end: number, limit?: number) => RegExpExecArray | null} */
    after: (name, end, limit = text.length) =>
      match(name, text.slice(end, Math.min(limit, end + lookAround))),
  };
}

/**
 * @param {string} text
 * @param {Grammar} grammar
 * @returns {Generator<Mention>}
 */
export function* findMentions(text, grammar) {
  const { match, before, after } = readerOf(grammar, text);
  // A title that closes one list does not open the next.
  let claimed = 0;
  for (const run of runsIn(text, grammar)) {
    const [{ start }, { end }] = [run[0], run[run.length - 1]];
    const [lead, trail] = [before("lead", start, claimed), after("trail", end)];
    claimed = end + (trail?.[0].length ?? 0);
    const titles = [lead, trail].filter((title) => title?.[1]);
    const hints = titles.length ? titles : [before("earlier", start), after("later", end)];
    const books = [...new Set(hints.flatMap((hint) => (hint ? (/^c/i.test(hint[1]) ? "cr" : "tr") : [])))];
    const book = titles.length && books.length === 1 ? books[0] : undefined;
    const edition = titles.find((title) => title?.[2])?.[2];
    const isNamed = Boolean(lead || trail);
    let isLikely = isNamed || Boolean(before("pointer", start));
    for (const found of run) {
      isLikely ||= Boolean(match("unmistakable", found.number));
      if (isLikely || found.number.includes("."))
        yield { ...found, book, edition, booksNearby: book ? [] : books, isNamed, isLikely };
    }
  }
}

/**
 * The numbers of one list or range share what is said before the first and after the last.
 * @param {string} text
 * @param {Grammar} grammar
 */
function runsIn(text, grammar) {
  const { before, after } = readerOf(grammar, text);
  /** @type {Found[][]} */
  const runs = [];
  for (const { 0: written, index: start } of text.matchAll(new RegExp(grammar.patterns.number, "gi"))) {
    const found = { start, end: start + written.length, number: readNumber(written) };
    const [isDotted, run] = [found.number.includes("."), runs.at(-1)];
    if (run && after("joint", run[run.length - 1].end, start)) {
      const isCount = !isDotted && after("counts", found.end) && !after("trail", found.end);
      if (!isCount || before("plural", run[0].start)) run.push(found);
    } else if (isDotted || before("lead", start) || before("section", start)) {
      runs.push([found]);
    }
  }
  return runs;
}
