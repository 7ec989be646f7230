// Finds rule numbers in prose. The patterns come from the Python module of the same name, and a test holds the two alike.
import { readNumber } from "./numbers.js";

/**
 * @typedef {{patterns: Record<string, string>, lookAround: number}} Grammar
 * @typedef {{start: number, end: number, number: string, book?: string, isNamed: boolean, isLikely: boolean}} Mention
 */

/**
 * @param {string} text
 * @param {Grammar} grammar
 * @returns {Generator<Mention>}
 */
export function* findMentions(text, { patterns, lookAround }) {
  /** @type {(name: string, subject: string) => RegExpExecArray | null} */
  const match = (name, subject) => new RegExp(patterns[name], "i").exec(subject);
  /** @type {Mention | undefined} */
  let last;
  let isPlural = false;
  for (const found of text.matchAll(new RegExp(patterns.number, "gi"))) {
    const [start, end, number] = [found.index, found.index + found[0].length, readNumber(found[0])];
    const before = text.slice(Math.max(0, start - lookAround), start);
    const isDotted = number.includes(".");
    const isCount = !isDotted && match("counts", text.slice(end, end + lookAround));
    const lead = match("lead", before);
    if (lead) {
      isPlural = Boolean(match("plural", before));
      const book = lead[1] && (/^c/i.test(lead[1]) ? "cr" : "tr");
      last = { start, end, number, book, isNamed: true, isLikely: true };
    } else if (
      last?.isLikely &&
      match("joint", text.slice(last.end, Math.min(start, last.end + lookAround)))
    ) {
      if (isCount && !isPlural) continue;
      last = { start, end, number, book: last.book, isNamed: last.isNamed, isLikely: true };
    } else if (isDotted) {
      last = {
        start,
        end,
        number,
        isNamed: false,
        isLikely: Boolean(match("pointer", before) || match("unmistakable", number)),
      };
    } else {
      continue;
    }
    yield last;
  }
}
