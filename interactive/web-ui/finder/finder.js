// Reads a page's entries, and answers what is typed into its filter.
import { Lookup } from "./lookup.js";
import { Situations } from "./situations.js";

/**
 * @typedef {{phrases: string[], slang: string[], text: string}} Entry
 * @typedef {{found: HTMLElement[], leader?: HTMLElement, said: string}} Answer
 */

const RULE_NUMBER = /(?:\b(?:cr|tr|rule)\s*)*(?<![\d.])(\d{3}(?:\.?[a-z](?![a-z])|\.\d+)*)(?!\d)\.?/i;
const NOTHING = "Nothing matches. Try fewer or other words.";

/**
 * @param {HTMLElement[]} elements
 * @param {string | undefined} kind "situations" where any word may count. Elsewhere every word must.
 * @returns {(query: string, group: string) => Answer | undefined}
 */
export function finderFor(elements, kind) {
  const entries = elements.map(({ dataset, textContent }) => ({
    phrases: dataset.words?.split("|") ?? [textContent ?? ""],
    slang: dataset.slang?.split("|") ?? [],
    text: dataset.about ?? "",
  }));
  if (kind === "situations") {
    const situations = new Situations(entries);
    return (query) => penaltiesFor(query, elements, situations);
  }
  const lookup = new Lookup(entries);
  return (query, group) => {
    const { number, words } = takeNumber(query);
    if (!query.trim() && !group) return undefined;
    const found = lookup
      .find(words)
      .map((index) => elements[index])
      .filter(({ dataset }) => !group || dataset.group === group)
      .filter(({ dataset }) => !number || dataset.numbers?.split(" ").some((own) => isWithin(own, number)));
    return { found, said: found.length ? `${found.length} found.` : NOTHING };
  };
}

/**
 * @param {string} query
 * @param {HTMLElement[]} elements
 * @param {Situations} situations
 * @returns {Answer | undefined}
 */
function penaltiesFor(query, elements, situations) {
  const { number, words } = takeNumber(query);
  const numbered = number ? penaltiesUnder(number, elements) : [];
  // "100 dollars" holds no rule number.
  if (numbered.length || (number && !words.trim())) {
    const said = numbered.length ? `${numbered.length} found.` : `No entry here covers ${number}.`;
    return { found: numbered, leader: numbered.length === 1 ? numbered[0] : undefined, said };
  }
  const ranking = situations.rank(query);
  if (!ranking) return undefined;
  const found = ranking.best.map((index) => elements[index]);
  if (!found.length) return { found, said: NOTHING };
  if (ranking.isWeak)
    return { found, said: "Only weak matches. Try other words, or clear the box to see all." };
  if (!ranking.hasLeader) return { found, said: "No clear answer. The likeliest is first." };
  return { found, leader: found[0], said: found.length > 1 ? "Best match first." : "1 found." };
}

/**
 * The infractions at, above or below a number, or else those that cite it.
 * @param {string} number
 * @param {HTMLElement[]} elements
 */
function penaltiesUnder(number, elements) {
  const own = elements.filter(
    ({ dataset: { numbers = "" } }) => isWithin(numbers, number) || isWithin(number, numbers),
  );
  if (own.length || !number.includes(".")) return own;
  return elements.filter((element) =>
    [...element.querySelectorAll("a")].some(({ dataset }) => isWithin(dataset.cite ?? "", `tr/${number}`)),
  );
}

/** @param {string} query */
function takeNumber(query) {
  const written = RULE_NUMBER.exec(query)?.[1].toLowerCase();
  return { number: written?.match(/\d+|[a-z]/g)?.join("."), words: query.replace(RULE_NUMBER, " ") };
}

/**
 * @param {string} number
 * @param {string} outer
 */
function isWithin(number, outer) {
  return `${number}.`.startsWith(`${outer}.`);
}
