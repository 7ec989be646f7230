// The large card. A finger asks for it by holding a card or by its corner; where there is room, pointing is enough.
import { part } from "../site.js";

const HOLD = 450;
/** So that a mouse on its way to the large card does not change it. */
const REST = 140;

export class CardReader {
  #board;
  /** @type {string | undefined} What is shown, or is on its way. */
  #key;
  /** A card that was asked for outright does not give way to one that is pointed at. */
  #isPinned = false;
  /** @type {HTMLElement | undefined} */
  #opener;

  /** @param {import("./board.js").RuneBoard} board */
  constructor(board) {
    this.#board = board;
    let [timer, wasHeld] = [0, false];
    /** @type {(type: string, listener: (event: any) => unknown) => void} */
    const on = (type, listener) => board.addEventListener(type, listener, true);
    /** @type {(delay: number, work: () => unknown) => void} */
    const after = (delay, work) => {
      clearTimeout(timer);
      timer = setTimeout(work, delay);
    };
    on("pointerdown", ({ target }) => {
      wasHeld = false;
      after(HOLD, () => {
        wasHeld = Boolean(keyAt(target));
        if (wasHeld) this.open(keyAt(target));
      });
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) on(type, () => clearTimeout(timer));
    on(
      "pointerover",
      ({ target, pointerType }) => pointerType === "mouse" && after(REST, () => this.#glance(target)),
    );
    on("focusin", ({ target }) => target.matches(":focus-visible") && this.#glance(target));
    on("contextmenu", (event) => keyAt(event.target) && event.preventDefault());
    on("click", (event) => {
      if (wasHeld && event.detail > 0) event.stopPropagation();
      else if (event.target.closest(".rb-close") || !event.target.closest(".rb-reader")) this.#release();
    });
    on("keydown", ({ key, target, ctrlKey, metaKey }) => {
      if (key === "Escape" && !board.querySelector(".popup")) this.#release();
      if (key.toLowerCase() === "r" && !ctrlKey && !metaKey && keyAt(target))
        this.open(keyAt(target), target);
    });
  }

  get #place() {
    return part(this.#board, ".rb-reader", HTMLElement);
  }

  /** The styles decide whether it stands beside the table or lies over it. */
  get #isBeside() {
    return getComputedStyle(this.#place).position !== "absolute";
  }

  /**
   * @param {string | undefined} key
   * @param {HTMLElement} [opener] The keyboard goes into the large card, and comes back to this.
   */
  async open(key, opener) {
    [this.#key, this.#isPinned, this.#opener] = [key, true, opener];
    await this.#fill();
    const sheet = /** @type {HTMLElement | null} */ (this.#place.firstElementChild);
    if (opener) sheet?.focus({ preventScroll: true });
    sheet?.scrollIntoView({ block: "nearest" });
  }

  /**
   * After a frame, since the card may have changed or gone.
   * @param {boolean} hasMoved
   */
  follow(hasMoved) {
    if (hasMoved) this.#release();
    if (this.#key) void this.#fill();
  }

  /** @param {Element} target */
  #glance(target) {
    const key = keyAt(target);
    if (!key || key === this.#key || this.#isPinned || !this.#board.isLive || !this.#isBeside) return;
    this.#key = key;
    void this.#fill();
  }

  #release() {
    if (this.#place.contains(document.activeElement)) this.#opener?.focus({ preventScroll: true });
    this.#isPinned = false;
    if (this.#isBeside) return;
    this.#key = undefined;
    this.#place.replaceChildren();
  }

  async #fill() {
    const key = this.#key;
    if (!(await this.#board.settled())) return;
    // If Python fails now, the next move says so.
    const reply = await this.#board.ask({ command: "read", move: key }).catch(() => {});
    if (reply && key === this.#key) this.#place.innerHTML = reply.html ?? "";
  }
}

/** @param {Element} target */
function keyAt(target) {
  const holder = target.closest(".rb-card, .rb-mat [data-command=read]:not(.rb-card *)");
  return holder?.getAttribute("data-move") ?? holder?.getAttribute("data-key") ?? undefined;
}
