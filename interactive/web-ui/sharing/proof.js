// Runs a puzzle's proof in stages, so that it can show its progress and be stopped, and words what comes of it.
import { button, element } from "../site.js";
import { addressOf } from "./link.js";
import { embedOutlet, linkOutlet } from "./outlets.js";

/**
 * @typedef {object} Proof
 * @property {"proved" | "already met" | "impossible" | "out of budget"} verdict
 * @property {string} goal
 * @property {number} positions
 * @property {number} yourMoves
 * @property {boolean} isLarge
 * @property {{setup: string, moves: string[]}} game
 */

/** In positions: what a board allows itself for a hint, and what `runebook solve` allows. */
export const [USUAL, LONGER] = [12_000, 60_000];
const STAGE = 400;
const SMALLER =
  "To make it smaller, take away the cards and units that play no part, and put Energy and Power in the pools in place of runes.";

/**
 * Gives nothing once `goesOn` has said no.
 * @param {(budget: number) => Promise<Proof>} search Carries on from its last call.
 * @param {number} most
 * @param {(budget: number) => boolean} goesOn
 */
export async function runProof(search, most, goesOn) {
  let budget = most === LONGER ? USUAL : 0;
  while (goesOn(budget)) {
    // Each stage first walks through all that is known, so the later ones are longer.
    budget = Math.min(most, budget + Math.max(STAGE, Math.round(budget / 12)));
    const proof = await search(budget);
    if (proof.verdict !== "out of budget" || budget === most) return proof;
  }
}

/**
 * @param {Proof} proof
 * @param {string} title
 * @param {(() => void) | undefined} tryLonger
 * @returns {Promise<HTMLElement[]>}
 */
export async function outcomeOf({ verdict, goal, positions, yourMoves, isLarge, game }, title, tryLonger) {
  const tried = `${positions?.toLocaleString("en")} ${positions === 1 ? "position" : "positions"}`;
  if (verdict === "already met")
    return [finding("Already met.", `The goal, to ${goal}, holds before any move. Ask for more.`)];
  if (verdict === "impossible")
    return [
      finding(
        "Impossible.",
        `If the opponent plays well, there is no way to ${goal} in the time allowed. The search tried all ${tried}.`,
      ),
    ];
  if (verdict === "out of budget")
    return [
      finding(
        "Too large to prove.",
        `The search ran out of budget after ${tried}, so there may or may not be a solution. Your work is kept. ${SMALLER}`,
      ),
      ...(tryLonger ? [button("Try for longer", tryLonger)] : []),
    ];
  const moves = `${yourMoves} ${yourMoves === 1 ? "choice" : "choices"}`;
  const caveat = isLarge
    ? " It is a large puzzle, so a player who strays from the solution may get no hint."
    : "";
  const proved = finding(
    "Proved.",
    `You can ${goal} in ${moves} of yours, whatever the opponent does.${caveat}`,
    "rb-proved",
  );
  const address = await addressOf(game);
  return address
    ? [proved, linkOutlet(address, "Opens the puzzle, with hints."), embedOutlet(address, title)]
    : [
        proved,
        finding(
          "Too large for a link.",
          "Your work is kept, and Export holds all of it. Take away some cards to get a link.",
        ),
      ];
}

/** @type {(word: string, sentence: string, kind?: string) => HTMLElement} */
export function finding(word, sentence, kind = "") {
  return element(
    "p",
    { className: `rb-finding ${kind}`, tabIndex: -1 },
    element("b", {}, word),
    ` ${sentence}`,
  );
}
