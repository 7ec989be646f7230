// Whether nothing that was found fits well enough to be offered as the answer.
import { DOUBTS } from "./weights.js";
import { isCommon } from "./words.js";

/** The words of "who wins, Yasuo or Jinx?". */
const CONTEST = /^(?:wins?|better|best|stronger|beats?|favou?red|matchup)$/;
const AROUND_A_CONTEST =
  /^(?:or|vs|versus|against|between|than|into|one|deck|legend|match|game|usually|fight|1v1)$/;

/**
 * Which of two champions is the better is a matter of opinion.
 * @param {import("./reading.js").Reading} reading
 */
function isContest({ mentions, words }) {
  const champions = mentions.filter(({ cards }) => cards.some(({ name }) => name.includes(", ")));
  const telling = words.filter((word) => !isCommon(word) && !AROUND_A_CONTEST.test(word));
  return champions.length > 1 && telling.length > 0 && telling.every((word) => CONTEST.test(word));
}

/**
 * What speaks for and against the likeliest thing.
 * @param {import("./reading.js").Reading} reading
 * @param {import("./ranking.js").Believed[]} believed
 * @returns {Record<keyof typeof DOUBTS, number>}
 */
export function signsOf({ terms, foreign, gameTerms, elsewhere, mentions }, believed) {
  const likeliest = believed.slice(0, 5).map(({ evidence }) => evidence);
  /** @param {keyof import("./ranking.js").Evidence} name */
  const best = (name) => Math.max(0, ...likeliest.map((evidence) => evidence[name]));
  const count = terms.length + mentions.length || 1;
  return {
    always: 1,
    elsewhere: Math.min(elsewhere, 2),
    foreign: foreign / count,
    gameTerms: Math.sqrt(gameTerms),
    cards: Math.min(mentions.length, 2),
    strength: best("strength"),
    coverage: best("coverage"),
    runs: best("runs"),
    likeness: best("likeness") * (1 - foreign / count),
  };
}

/**
 * @param {import("./reading.js").Reading} reading
 * @param {import("./ranking.js").Believed[]} believed
 */
export function isUnsure(reading, believed) {
  if (isContest(reading)) return true;
  // Cards and words of the rules alone make a rules question, however little the words say.
  const isAboutPlay = reading.mentions.length > 0 && !reading.foreign && !reading.elsewhere;
  if (isAboutPlay || believed[0]?.evidence.exact) return false;
  const signs = signsOf(reading, believed);
  const names = /** @type {(keyof typeof DOUBTS)[]} */ (Object.keys(DOUBTS));
  return names.reduce((sum, name) => sum + DOUBTS[name] * signs[name], 0) > 0;
}
