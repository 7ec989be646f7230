// node fit.mjs FOLDER: fits the search's weights to the tuning rows, and writes them to weights.js.
// FOLDER is the search folder of a built site. Neither questions-held-out.tsv nor every third of player-questions.tsv is read here.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { signsOf } from "../../interactive/web-ui/search/doubt.js";
import { loansOf } from "../../interactive/web-ui/search/order.js";
import { DOUBTS, WEIGHTS } from "../../interactive/web-ui/search/weights.js";
import { engineFor } from "./harness.mjs";

const FOLDS = 4;
/** The rows misjudge these: many were written from the rules' examples, and a ruling is never asked of itself, and few ask leave. */
const SET_BY_JUDGMENT = ["example", "ruling", "rulingOnTwo", "isUnaskedPenalty"];
const [STEPS, RATE, RESTRAINT] = [80, 0.1, 0.002];
/** Real questions are the harder kind, and a wrong answer to one that has none is worse than a needless notice. */
const [SHORT_SEARCH_WEIGHT, UNCOVERED_WEIGHT] = [0.8, 5];

function rowsOf(name) {
  const [head, ...lines] = readFileSync(new URL(name, import.meta.url), "utf8").replace(/\n$/, "").split("\n");
  const place = head.split("\t").indexOf("rules");
  return lines.map((line) => line.split("\t")).map((cells) => ({ query: cells[0], rules: cells[place].split(" ").filter(Boolean) }));
}

export const TUNING = [
  ...rowsOf("player-questions.tsv").filter((_, place) => place % 3 !== 2).map((row) => ({ ...row, weight: 1 })),
  ...rowsOf("questions-tuning.tsv").map((row) => ({ ...row, weight: 1 })),
  ...rowsOf("uncovered.tsv").map((row) => ({ ...row, weight: 1 })),
  ...rowsOf("queries.tsv").map((row) => ({ ...row, weight: SHORT_SEARCH_WEIGHT })),
];

const dot = (weights, values) => values.reduce((sum, value, place) => sum + value * weights[place], 0);

/** Gradient ascent with Adagrad's steps. `slopeOf` gives one example's gradient. */
function fitted(start, examples, slopeOf) {
  const [weights, squares] = [Object.values(start), Object.values(start).map(() => 1e-8)];
  const whole = examples.reduce((sum, { weight }) => sum + weight, 0);
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => -RESTRAINT * weight);
    for (const example of examples)
      for (const [place, part] of slopeOf(example, weights).entries()) slope[place] += (example.weight * part) / whole;
    for (const [place, part] of slope.entries()) {
      if (SET_BY_JUDGMENT.includes(Object.keys(start)[place])) continue;
      squares[place] = 0.9 * squares[place] + 0.1 * part * part;
      weights[place] += (RATE * (1 - step / STEPS) * part) / Math.sqrt(squares[place]);
    }
  }
  return Object.fromEntries(Object.keys(start).map((name, place) => [name, Number(weights[place].toFixed(2))]));
}

/** Makes the most of the belief that goes to a right rule. */
export function fitRanking(weighed) {
  const examples = weighed.map(({ believed, rules, weight }) => ({
    weight,
    values: believed.map(({ evidence }) => Object.keys(WEIGHTS).map((name) => evidence[name])),
    credits: believed.map(({ doc }) => Math.max(0, ...loansOf(doc).map(([rule, loan]) => rules.includes(rule) * loan))),
  }));
  return fitted(WEIGHTS, examples.filter(({ credits }) => credits.some(Boolean)), ({ values, credits }, weights) => {
    const beliefs = values.map((value) => Math.exp(dot(weights, value)));
    const [all, right] = [beliefs.reduce((sum, belief) => sum + belief), dot(beliefs, credits)];
    const slope = weights.map(() => 0);
    for (const [at, belief] of beliefs.entries()) {
      const pull = (belief * credits[at]) / right - belief / all;
      for (let place = 0; place < slope.length; place++) slope[place] += pull * values[at][place];
    }
    return slope;
  });
}

/**
 * Logistic regression on whether a question has no rule. Each of those counts a second time as if its subject were
 * not listed in vocabulary.yaml, since no list has them all.
 */
export function fitDoubt(weighed) {
  const unlisted = weighed
    .filter(({ rules }) => !rules.length)
    .map((row) => ({ ...row, reading: { ...row.reading, elsewhere: 0 } }));
  const examples = [...weighed, ...unlisted].map(({ reading, believed, rules, weight }) => ({
    weight: rules.length ? weight : UNCOVERED_WEIGHT,
    values: Object.keys(DOUBTS).map((name) => signsOf(reading, believed)[name]),
    isUncovered: !rules.length,
  }));
  return fitted(DOUBTS, examples, ({ values, isUncovered }, weights) =>
    values.map((value) => value * (isUncovered - 1 / (1 + Math.exp(-dot(weights, values))))),
  );
}

/** The rulings are real questions about cards. Each is asked of an engine that lacks it. */
export async function rulingRows(folder) {
  const rows = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    let left;
    const engine = await engineFor(folder, (index) => {
      left = index.entries.filter(({ kind }, place) => kind === "ruling" && place % FOLDS === fold);
      return { ...index, entries: index.entries.filter((entry) => !left.includes(entry)) };
    });
    rows.push(...left.map(({ title, rules }) => ({ query: title, rules, weight: 1, engine })));
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [whole, weighed] = [await engineFor(process.argv[2]), []];
  for (const { engine = whole, ...row } of [...TUNING, ...(await rulingRows(process.argv[2]))])
    weighed.push({ ...row, ...(await engine.weigh(row)) });
  const file = new URL("../../interactive/web-ui/search/weights.js", import.meta.url);
  let source = readFileSync(file, "utf8");
  for (const [name, weights] of Object.entries({ WEIGHTS: fitRanking(weighed), DOUBTS: fitDoubt(weighed) }))
    source = source.replace(new RegExp(`${name} = {[^}]*`), (table) =>
      table.replaceAll(/(\w+): [-\d.]+/g, (_, key) => `${key}: ${weights[key]}`),
    );
  writeFileSync(file, source);
}
