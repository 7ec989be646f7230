// Searches that hold a rule number, however it is typed.
import { editionsNamed } from "../rules/destination.js";

/**
 * How an edition's numbers differ from today's. `moved` gives all that a rule became, and `gone` says what befell it.
 * @typedef {object} Differences
 * @property {boolean} isCurrent
 * @property {Record<string, string[]>} moved
 * @property {Record<string, string[]>} shifted Those moved in their first part alone: "415 416" lists ".1" if 415.1 is now 416.1.
 * @property {Record<string, string>} gone
 * @property {string[]} lacks Today's numbers that it did not have.
 *
 * @typedef {import("../rules/destination.js").Edition & Differences} Renumbered
 * @typedef {import("./engine.js").Found} Found
 */

/**
 * With the shifted numbers among the moved ones.
 * @param {Renumbered} edition
 * @returns {Renumbered}
 */
export function unpacked(edition) {
  const moved = { ...edition.moved };
  for (const [heads, tails] of Object.entries(edition.shifted)) {
    const [then, now] = heads.split(" ");
    for (const tail of tails) moved[then + tail] = [now + tail];
  }
  return { ...edition, moved };
}

/**
 * Today's rule of that number, then what the number used to mean, then the rules below it.
 * If the search names an edition, only what the number meant there.
 * @param {import("../rules/lookups.js").Lookup} lookup
 * @param {import("./corpus.js").Corpus} corpus
 * @param {Renumbered[]} editions
 * @returns {{found: Found[], notes: string[]}}
 */
export function findNumber(lookup, corpus, editions) {
  const { number, edition } = lookup;
  const named = editionsNamed(editions, lookup);
  if (!named.length) return { found: [], notes: [`Runebook knows no edition ${edition} of that book.`] };
  const unchanged = named.filter(
    (each) =>
      (edition || each.isCurrent) &&
      !(number in each.moved || number in each.gone || each.lacks.includes(number)),
  );
  /** @param {Renumbered} each */
  const rulesBelow = ({ book }) =>
    [...corpus.rules.keys()].filter((rule) => rule.startsWith(`${book}/${number}.`));
  const below = lookup.words ? [] : named.filter(({ isCurrent }) => isCurrent).flatMap(rulesBelow);
  const found = [
    ...unchanged.flatMap(({ book }) => ruleAt(corpus, `${book}/${number}`)),
    ...named.flatMap((each) => formerly(number, each, corpus)),
    ...below.flatMap((rule) => ruleAt(corpus, rule)),
  ];
  const isAskedFor = !found.length && (lookup.book || edition || !lookup.words);
  const where = edition ? ` in ${edition}` : lookup.book ? " in that book" : "";
  return { found, notes: isAskedFor ? [`Rule ${number} never existed${where}.`] : [] };
}

/**
 * @param {import("./corpus.js").Corpus} corpus
 * @param {string} rule
 * @param {string} [note]
 * @returns {Found[]}
 */
function ruleAt(corpus, rule, note) {
  const doc = corpus.rules.get(rule);
  return doc ? [{ doc, note }] : [];
}

/**
 * @param {string} number
 * @param {Renumbered} older
 * @param {import("./corpus.js").Corpus} corpus
 * @returns {Found[]}
 */
function formerly(number, { book, edition, moved, gone }, corpus) {
  const cited = `${edition}'s ${number}`;
  if (number in gone) {
    const [title, address] = [`${cited} ${gone[number]}`, `go/${book}/${edition}/#${number}`];
    return [{ doc: { kind: book, title, address, text: "", section: "", phrases: [], rules: [] } }];
  }
  const todays = moved[number] ?? [];
  const note = `${cited} ${todays.length > 1 ? "was split into" : "is now"} ${todays.join(" and ")}`;
  return todays.flatMap((today) => ruleAt(corpus, `${book}/${today}`, note));
}
