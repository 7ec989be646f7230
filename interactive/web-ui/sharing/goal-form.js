// The controls for a puzzle's goal and words. The core says which goals the table allows.
import { element } from "../site.js";

/**
 * @typedef {object} Wish
 * @property {string} title
 * @property {string} prompt
 * @property {Record<string, any>} goal As in a board file.
 * @property {number} turns
 * @property {boolean} lasts
 *
 * @typedef {{key: string, words: string, isUsual: boolean}} Demand
 * @typedef {object} Choices
 * @property {(Demand & {names: string[]})[]} lists
 * @property {(Demand & {most: number})[]} amounts
 * @property {string[]} units
 */

const TURNS = ["This turn", "This turn and the next", "Three turns, counting this one"];
const MOST_MIGHT = 99;

/**
 * @param {Choices} choices
 * @param {Partial<Wish>} kept What is no longer on the table is left out.
 */
export function goalForm({ lists, amounts, units }, kept) {
  const goal = Object(kept.goal);
  /** @param {boolean} isUsual */
  const demands = (isUsual) => [
    ...lists.filter((list) => list.isUsual === isUsual).map((list) => names(list, goal[list.key])),
    ...amounts
      .filter((amount) => amount.isUsual === isUsual)
      .map(({ key, words, most }) => number(`amount:${key}`, words, most, goal[key])),
  ];
  const mights = units.map((unit) =>
    number(`might:${unit}`, `Give ${unit} this much Might`, MOST_MIGHT, goal.might?.[unit]),
  );
  const more = element("details", {}, element("summary", {}, "More goals"), ...demands(false), ...mights);
  more.open = [...more.querySelectorAll("input")].some((input) =>
    input.type === "checkbox" ? input.checked : input.value,
  );
  const turns = element(
    "select",
    { name: "turns" },
    ...TURNS.map((words, index) => new Option(words, `${index + 1}`)),
  );
  turns.value = String(kept.turns ?? 1);
  return element(
    "form",
    { className: "rb-goal-form" },
    group(
      "The game",
      tick("wins", "true", "Win the game", goal.wins),
      tick("lasts", "true", "Get to the next turn", kept.lasts),
    ),
    ...demands(true),
    more,
    labelled("Time allowed", turns),
    labelled(
      "Title",
      element("input", { name: "title", maxLength: 80, placeholder: "A puzzle", value: kept.title ?? "" }),
    ),
    labelled(
      "A sentence to go with it",
      element("textarea", { name: "prompt", maxLength: 400, rows: 2, value: kept.prompt ?? "" }),
    ),
  );
}

/**
 * @param {HTMLFormElement} form
 * @returns {Wish}
 */
export function wishIn(form) {
  const fields = new FormData(form);
  /** @type {Wish["goal"]} */
  const goal = fields.has("wins") ? { wins: true } : {};
  for (const [field, value] of fields) {
    const [, kind, key] = /^(\w+):(.*)/s.exec(field) ?? [];
    if (kind === "names") goal[key] = fields.getAll(field);
    if (kind === "amount" && Number(value)) goal[key] = Number(value);
    if (kind === "might" && Number(value)) goal.might = { ...goal.might, [key]: Number(value) };
  }
  const [title, prompt] = [String(fields.get("title")), String(fields.get("prompt"))];
  return { title, prompt, goal, turns: Number(fields.get("turns")), lasts: fields.has("lasts") };
}

/**
 * A name that comes twice stands for two copies of the card.
 * @param {Choices["lists"][number]} list
 * @param {string[]} chosen
 */
function names({ key, words, names }, chosen = []) {
  const ticks = names.map((name, index) => {
    const copy = names.slice(0, index + 1).filter((other) => other === name).length;
    const isChosen = copy <= chosen.filter((other) => other === name).length;
    return tick(`names:${key}`, name, copy > 1 ? `${name} (${copy})` : name, isChosen);
  });
  return group(words, ...ticks);
}

/** @type {(legend: string, ...ticks: HTMLElement[]) => HTMLElement} */
function group(legend, ...ticks) {
  return element("fieldset", {}, element("legend", {}, legend), ...ticks);
}

/** @type {(name: string, value: string, words: string, isTicked: unknown) => HTMLElement} */
function tick(name, value, words, isTicked) {
  const input = element("input", { type: "checkbox", name, value, checked: Boolean(isTicked) });
  return element("label", { className: "rb-tick" }, input, words);
}

/** @type {(name: string, words: string, most: number, value?: number) => HTMLElement} */
function number(name, words, most, value) {
  const input = element("input", { type: "number", name, min: "0", max: `${most}`, value: `${value ?? ""}` });
  return element("label", { className: "rb-amount" }, words, input);
}

/** @type {(words: string, control: HTMLElement) => HTMLElement} */
function labelled(words, control) {
  return element("label", { className: "rb-labelled" }, words, control);
}
