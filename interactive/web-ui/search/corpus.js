// The searchable things of the site, in one shape.

/**
 * @typedef {{book: string, title: string, address: string, rules: [string, string, string][]}} Section
 * @typedef {{kind: string, title: string, phrases: string[], text: string, rules: string[], address: string}} Entry
 * @typedef {{says: string[], game: string, called: string, note: string, rules: string[]}} Slang
 * @typedef {{sections: Section[], entries: Entry[], lessons: Entry[], slang: Slang[], hasOfficial: boolean}} IndexFile
 * @typedef {Entry & {section: string}} Doc
 */

/** @param {string} rule Such as "cr/431.1". */
export function ruleName(rule) {
  return rule.replace(/^(..)\//, (_, book) => `${book.toUpperCase()} `);
}

export class Corpus {
  /** @type {Map<string, Doc>} */
  rules = new Map();
  /** @type {Doc[]} */
  docs;

  /** @param {IndexFile} file */
  constructor(file) {
    for (const { book, title: section, address, rules } of file.sections) {
      for (const [number, title, text] of rules) {
        const rule = `${book}/${number}`;
        this.rules.set(rule, {
          kind: book,
          title,
          phrases: [],
          text,
          rules: [rule],
          address: `${address}#${number}`,
          section,
        });
      }
    }
    const entries = [...file.entries, ...file.lessons].map((entry) => {
      const main = this.rules.get(entry.rules[0]);
      return {
        ...entry,
        address: entry.address || (main?.address ?? "questions/"),
        section: main?.section ?? "",
      };
    });
    this.docs = [...this.rules.values(), ...entries];
  }
}
