// The part of a text to show, with the words that were searched for marked.
import { isCommon, plainWord, stemOf, WORD } from "./words.js";

const LENGTH = 240;
const LEAD = 60;

/**
 * Pieces of the text. Every second one is to be highlighted.
 * @param {string} text
 * @param {Set<string>} terms
 * @param {boolean} isWhole
 */
export function snippet(text, terms, isWhole) {
  const marks = [...text.matchAll(WORD)].filter(([written]) => {
    const word = plainWord(written);
    return terms.has(stemOf(word)) && !isCommon(word);
  });
  const fits = isWhole || text.length <= LENGTH;
  const first = marks[0]?.index ?? 0;
  const start = fits || first < LENGTH / 2 ? 0 : text.lastIndexOf(" ", first - LEAD) + 1;
  const cut = fits ? -1 : text.indexOf(" ", start + LENGTH);
  const end = cut < 0 ? text.length : cut;
  const pieces = [];
  let done = start;
  for (const mark of marks.filter(({ index }) => index < end)) {
    pieces.push(text.slice(done, mark.index), mark[0]);
    done = mark.index + mark[0].length;
  }
  pieces.push(text.slice(done, end) + (end < text.length ? "…" : ""));
  pieces[0] = (start ? "…" : "") + pieces[0];
  return pieces;
}
