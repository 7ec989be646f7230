// Searches that are a rule number, however it is typed.
import { readNumber } from "../rules/numbers.js";

/**
 * @typedef {{book: string, edition: string, moved: Record<string, string | null>}} Renumbered
 * @typedef {import("./engine.js").Found} Found
 */

const TYPED =
  /^(?:see\s+)?(?:(cr|core|tr|tournament)\b|(cr|tr))?[\s/]*(?:rules?)?[\s#§:]*(\d{3}(?:\.\d+|\.?[a-z]\d*)*)\.?$/i;

/** @param {string} query */
export function typedNumber(query) {
  const [, word, prefix, number] = TYPED.exec(query.trim().replace(/^[([](.*)[)\]]$/, "$1")) ?? [];
  const book = (word ?? prefix)?.toLowerCase().startsWith("c") ? "cr" : "tr";
  return number ? { books: (word ?? prefix) ? [book] : ["cr", "tr"], number: readNumber(number) } : undefined;
}

/**
 * Today's rule of that number, then what the number used to mean, then the rules below it.
 * @param {{books: string[], number: string}} typed
 * @param {import("./corpus.js").Corpus} corpus
 * @param {Renumbered[]} editions
 * @returns {Found[]}
 */
export function findNumber({ books, number }, corpus, editions) {
  /** @type {(rule: string, note?: string) => Found[]} */
  const at = (rule, note) => {
    const doc = corpus.rules.get(rule);
    return doc ? [{ doc, note }] : [];
  };
  const older = editions.filter(({ book, moved }) => books.includes(book) && number in moved);
  const before = older
    .sort((a, b) => a.book.localeCompare(b.book))
    .flatMap(({ book, edition, moved }) => {
      if (moved[number])
        return at(`${book}/${moved[number]}`, `${edition}'s ${number} is now ${moved[number]}`);
      const [title, address] = [
        `${edition}'s ${number} has no successor`,
        `go/${book}/${edition}/#${number}`,
      ];
      return [{ doc: { kind: book, title, address, text: "", section: "", phrases: [], rules: [] } }];
    });
  const below = [...corpus.rules.keys()].filter((rule) =>
    books.some((book) => rule.startsWith(`${book}/${number}.`)),
  );
  return [
    ...books.flatMap((book) => at(`${book}/${number}`)),
    ...before,
    ...below.flatMap((rule) => at(rule)),
  ];
}
