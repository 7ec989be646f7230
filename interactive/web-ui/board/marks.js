// <rune-marks>: draws arrows, trails and figures over the table. The core says what is joined to what.
// Yours are gold, whole and round. The opponent's are blue, broken and square.
import { centre, edgeToward, nearestIn, way } from "./geometry.js";
import { shows } from "./scrolling.js";

/**
 * @typedef {object} Mark
 * @property {"target" | "move" | "ring" | "damage" | "assigned" | "healed"} kind
 * @property {string} to A `data-key`, as is `start`.
 * @property {boolean} isTheirs
 * @property {string} [start]
 * @property {string} [text]
 * @typedef {import("./geometry.js").Box} Box
 */

const STYLES = `
  svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible }
  g { color: #ffd25e; fill: none; stroke: currentColor; stroke-linejoin: round; filter: drop-shadow(0 0 1.5px #000) }
  .theirs { color: #7fdcff }
  .shaft { stroke-width: 4 }
  .theirs .shaft { stroke-dasharray: 10 4 }
  .head { fill: currentColor }
  .move .shaft { stroke-width: 5; opacity: 0.6 }
  .move .head { fill: none; stroke-width: 4 }
  .ring .shaft { stroke-width: 3 }
  .badge { fill: #c4261d; stroke-width: 2 }
  :is(.assigned, .healed) .badge { fill: #1d1b40 }
  text { fill: #fff; stroke: none; font: 800 15px system-ui; text-anchor: middle; dominant-baseline: central }
  .word { font-size: 11px; font-weight: 600 }`;

class RuneMarks extends HTMLElement {
  static observedAttributes = ["marks", "step"];
  #picture = shape("svg", {});
  #resizes = new ResizeObserver(() => this.#follow());
  #nextDrawing = 0;

  constructor() {
    super();
    // A shadow root, which the next frame leaves alone.
    const style = Object.assign(document.createElement("style"), { textContent: STYLES });
    this.attachShadow({ mode: "open" }).append(style, this.#picture);
  }

  connectedCallback() {
    this.#resizes.observe(this);
    this.closest("rune-board")?.addEventListener("frame", this);
    this.parentElement?.addEventListener("scroll", this, true);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#nextDrawing);
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#follow();
    if (name === "step" && this.hasAttribute("step")) queueMicrotask(() => this.#revealStep());
  }

  /** @returns {Mark[]} */
  get #marks() {
    return JSON.parse(this.getAttribute("marks") ?? "[]");
  }

  /** On a phone the table is taller than the screen, and the list of steps lies below it. */
  #revealStep() {
    const subjects = this.#marks.flatMap(({ to }) => this.#find(to) ?? []);
    if (subjects.length && !subjects.some(shows)) subjects[0].scrollIntoView({ block: "center" });
    else if (this.getBoundingClientRect().bottom < innerHeight / 3) this.scrollIntoView({ block: "center" });
    // Beside the table the list scrolls by itself, and keeps the step in view.
    const line = this.closest("rune-board")?.querySelector(".rb-recap [aria-current]");
    const list = line?.closest(".rb-story");
    if (!line || !list) return;
    const [{ top, bottom }, room] = [line.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(0, top - room.top) + Math.max(0, bottom - room.bottom);
  }

  /** @param {string | undefined} key */
  #find(key) {
    return this.parentElement?.querySelector(`[data-key="${key}"]`);
  }

  /** @param {Event} event */
  handleEvent({ type, currentTarget }) {
    if (this.isConnected) this.#follow();
    else currentTarget?.removeEventListener(type, this, type === "scroll");
  }

  /** Draws before the next paint, and again for as long as pieces travel. */
  #follow() {
    cancelAnimationFrame(this.#nextDrawing);
    this.#nextDrawing = requestAnimationFrame(() => {
      this.#picture.replaceChildren(...this.#marks.flatMap((mark) => this.#drawn(mark)));
      const animations = this.parentElement?.getAnimations({ subtree: true }) ?? [];
      if (animations.some(willEnd)) this.#follow();
    });
  }

  /** @param {Mark} mark */
  #drawn(mark) {
    const [to, start] = [this.#boxOf(mark.to), this.#boxOf(mark.start)];
    if (!to || (mark.start && !start)) return [];
    const parts = start ? arrow(start, to, mark) : mark.kind === "ring" ? ring(to) : figure(to, mark);
    return [shape("g", { class: `${mark.kind} ${mark.isTheirs ? "theirs" : "yours"}` }, ...parts)];
  }

  /**
   * @param {string | undefined} key
   * @returns {Box | undefined}
   */
  #boxOf(key) {
    const thing = this.#find(key);
    const box = (thing?.querySelector(":scope > .rb-slot") ?? thing)?.getBoundingClientRect();
    if (!box?.width) return;
    const origin = this.getBoundingClientRect();
    return { x: box.x - origin.x, y: box.y - origin.y, width: box.width, height: box.height };
  }
}

/** @param {Animation} animation */
function willEnd({ playState, effect }) {
  return playState === "running" && effect?.getComputedTiming().endTime !== Infinity;
}

/**
 * @param {Box} start
 * @param {Box} to
 * @param {Mark} mark
 */
function arrow(start, to, { kind }) {
  const tail = kind === "move" ? nearestIn(start, centre(to)) : edgeToward(start, centre(to));
  const { shaft, head } = way(tail, edgeToward(to, tail, kind === "move" ? 0 : 4));
  const closing = kind === "move" ? "" : "Z";
  return [shape("path", { class: "shaft", d: shaft }), shape("path", { class: "head", d: head + closing })];
}

/** @param {Box} box */
function ring({ x, y, width, height }) {
  return [shape("rect", { class: "shaft", x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 9 })];
}

/**
 * Clear of the name, and of the Might, which is in the right-hand corner.
 * @param {Box} box
 * @param {Mark} mark
 */
function figure(box, { kind, text = "", isTheirs }) {
  const word = kind === "assigned" || kind === "healed" ? kind : "";
  const [x, y] = [box.x + (word ? 18 : 13), box.y + 8];
  const [width, height] = word ? [56, 34] : [34, 22];
  const badge = { x: x - width / 2, y: y - height / 2, width, height, rx: isTheirs ? 2 : 11 };
  return [
    shape("rect", { class: "badge", ...badge }),
    shape("text", { x, y: word ? y - 6 : y }, text),
    shape("text", { class: "word", x, y: y + 8 }, word),
  ];
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

customElements.define("rune-marks", RuneMarks);
