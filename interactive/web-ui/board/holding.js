// A finger or the mouse held on a card asks to read it, and then plays nothing.

const LONG_ENOUGH = 450;

/**
 * @param {HTMLElement} board
 * @param {(key: string) => void} read
 */
export function watchHolding(board, read) {
  let [timer, wasHeld] = [0, false];
  /** @param {Event} event */
  const cardAt = ({ target }) => (target instanceof Element ? target.closest(".rb-card") : null);
  board.addEventListener("pointerdown", (event) => {
    const key = cardAt(event)?.getAttribute("data-key");
    wasHeld = false;
    clearTimeout(timer);
    if (!key) return;
    timer = setTimeout(() => {
      wasHeld = true;
      read(key);
    }, LONG_ENOUGH);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    board.addEventListener(type, () => clearTimeout(timer));
  board.addEventListener("contextmenu", (event) => cardAt(event) && event.preventDefault());
  board.addEventListener("click", (event) => wasHeld && event.detail > 0 && event.stopPropagation(), true);
}
