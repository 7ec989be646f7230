// The shapes of the arrows on a table.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 */

const HEAD = { length: 14, spread: 0.5 };
/** An arrow bends by this share of its length, so that two opposite ones do not meet. */
const BEND = 0.12;
/** It begins this far inside a box, so that one between neighbours has a length. */
const INSET = 12;
const RIM = 4;

/** @param {Box} box */
export function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Where the line from a box's centre to a point leaves the box.
 * @param {Box} box
 * @param {Point} point
 * @param {number} inset
 */
export function edgeToward(box, point, inset = INSET) {
  const { x, y } = centre(box);
  const [across, down] = [point.x - x, point.y - y];
  const share = Math.min(
    1,
    Math.abs((box.width / 2 - inset) / across),
    Math.abs((box.height / 2 - inset) / down),
  );
  return { x: x + share * across, y: y + share * down };
}

/**
 * A trail begins at the rim of its zone. From further in, it would seem to come from another piece.
 * @param {Box} box
 * @param {Point} point
 */
export function nearestIn({ x, y, width, height }, point) {
  return {
    x: Math.min(Math.max(point.x, x + RIM), x + width - RIM),
    y: Math.min(Math.max(point.y, y + RIM), y + height - RIM),
  };
}

/**
 * The two SVG paths of an arrow.
 * @param {Point} tail
 * @param {Point} tip
 */
export function way(tail, tip) {
  const bend = {
    x: (tail.x + tip.x) / 2 + BEND * (tip.y - tail.y),
    y: (tail.y + tip.y) / 2 - BEND * (tip.x - tail.x),
  };
  const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const behind = (/** @type {number} */ turn, length = HEAD.length) =>
    `${tip.x - length * Math.cos(angle + turn)} ${tip.y - length * Math.sin(angle + turn)}`;
  return {
    shaft: `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${behind(0, HEAD.length / 2)}`,
    head: `M${behind(HEAD.spread)}L${tip.x} ${tip.y}L${behind(-HEAD.spread)}`,
  };
}
