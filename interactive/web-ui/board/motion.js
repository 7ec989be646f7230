// Shows the next frame, and lets pieces travel from where they were.
import morphdom from "morphdom";

const TRAVEL = { duration: 380, easing: "cubic-bezier(.3, .7, .3, 1)" };

/** @typedef {{piece: HTMLElement, left: number, top: number}} Spot */

/**
 * Measured from the frame, so that a scroll between two frames is no movement.
 * @param {HTMLElement} frame
 * @param {string} selector
 * @returns {Map<string, Spot>}
 */
function spots(frame, selector) {
  const origin = frame.getBoundingClientRect();
  const pieces = [...frame.querySelectorAll(/** @type {"span"} */ (selector))];
  return new Map(
    pieces.map((piece) => {
      const { left, top } = piece.getBoundingClientRect();
      return [piece.dataset.key ?? "", { piece, left: left - origin.left, top: top - origin.top }];
    }),
  );
}

/**
 * @param {Spot} to
 * @param {Spot} from
 */
function offset(to, from) {
  return `${from.left - to.left}px ${from.top - to.top}px`;
}

/**
 * @param {HTMLElement} frame
 * @param {string} html
 */
export function showFrame(frame, html) {
  for (const ghost of frame.querySelectorAll(".rb-ghost")) ghost.remove();
  const before = spots(frame, ".rb-piece");
  const wasTheirs = new Set([...before.values()].map(({ piece }) => piece).filter(isTheirs));
  const wasSideways = new Set(frame.querySelectorAll(".rb-card.rb-exhausted"));
  const opened = [...frame.querySelectorAll("details[open]")];
  morphdom(frame, html, {
    getNodeKey: (node) => (node instanceof HTMLElement ? node.dataset.key : undefined),
    onBeforeElUpdated: (from, to) => !from.matches(".rb-reader") && !from.isEqualNode(to),
  });
  for (const fold of opened) fold.setAttribute("open", "");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const after = spots(frame, ".rb-piece");
  const decks = spots(frame, ".rb-deck");
  const gone = [...before].filter(([key]) => !after.has(key)).map(([, spot]) => spot);
  for (const [key, spot] of after) {
    const { card } = spot.piece.dataset;
    // A card gets a new id in each zone, so it is known by its name. A new rune comes from its deck.
    const deck = decks.get(isTheirs(spot.piece) ? "their-deck" : "deck");
    const from = before.get(key) ?? (card ? gone.find(({ piece }) => piece.dataset.card === card) : deck);
    const isSideways = spot.piece.matches(".rb-card.rb-exhausted");
    if (from && isSideways !== wasSideways.has(spot.piece))
      spot.piece
        .querySelector(".rb-face")
        ?.animate({ rotate: [isSideways ? "-90deg" : "90deg", "0deg"] }, TRAVEL);
    if (!from) spot.piece.animate({ opacity: [0, 1], scale: [0.6, 1] }, TRAVEL);
    else if (from.left !== spot.left || from.top !== spot.top) {
      spot.piece.animate({ translate: [offset(spot, from), "0 0"] }, TRAVEL);
    }
  }
  for (const spot of gone.filter(({ piece }) => !piece.dataset.card)) {
    const deck = decks.get(wasTheirs.has(spot.piece) ? "their-deck" : "deck");
    if (deck) slideUnder(frame, spot, deck);
  }
}

/** @param {HTMLElement} piece */
function isTheirs(piece) {
  return Boolean(piece.closest(".rb-opponent"));
}

/**
 * @param {HTMLElement} frame
 * @param {Spot} rune
 * @param {Spot} deck
 */
function slideUnder(frame, rune, deck) {
  const ghost = document.createElement("span");
  ghost.className = "rb-ghost";
  ghost.style.setProperty("--rune", getComputedStyle(deck.piece).getPropertyValue("--rune"));
  ghost.append(...[...rune.piece.querySelectorAll(".rb-face")].map((face) => face.cloneNode(true)));
  Object.assign(ghost.style, { left: `${deck.left}px`, top: `${deck.top}px` });
  frame.append(ghost);
  const slide = ghost.animate({ translate: [offset(deck, rune), "0 0"] }, { ...TRAVEL, duration: 520 });
  slide.onfinish = () => ghost.remove();
}
