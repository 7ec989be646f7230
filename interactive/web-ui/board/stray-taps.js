// A tap can land on a button that has only just come to lie under the finger.

const DOUBLE_TAP = 500;
/** Between the taps of one who hurries the bot along. */
const RUN_OF_TAPS = 1200;
const FINGER = 24;

export class StrayTaps {
  #last = { at: -Infinity, x: 0, y: 0, name: "", hurries: false };
  #endTurnWaitsUntil = 0;

  /** The bot's last move puts End turn under a finger that was on its way to hurry the bot. */
  noteBotsMove() {
    this.#endTurnWaitsUntil = Math.max(this.#endTurnWaitsUntil, performance.now() + DOUBLE_TAP);
  }

  /**
   * @param {MouseEvent} tap
   * @param {HTMLElement | null} button
   */
  isStray({ detail, timeStamp: at, clientX: x, clientY: y }, button) {
    // A key has no detail.
    if (!detail || !button) return false;
    const [last, name] = [this.#last, button.ariaLabel ?? button.textContent];
    // In Set up, each sheet that opens or closes puts other buttons in the same place.
    const isDouble = at - last.at < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < FINGER;
    if (isDouble && name !== last.name && button.closest(".sb-frame")) return true;
    // End turn comes to lie where Pay and Pass were.
    if (at < this.#endTurnWaitsUntil && button.matches(".rb-end-turn")) {
      if (last.hurries) this.#endTurnWaitsUntil = at + RUN_OF_TAPS;
      return true;
    }
    const hurries = button.matches("[data-mode=duel] [data-command=continue]");
    this.#last = { at, x, y, name, hurries };
    this.#endTurnWaitsUntil = at + (hurries ? RUN_OF_TAPS : DOUBLE_TAP);
    return false;
  }
}
