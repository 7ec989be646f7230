// The keyboard on a board: where it goes after a move, and the arrow keys.

const ON_TABLE = ".rb-mat button:not([tabindex])";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Call it before a frame is shown, and what it returns afterwards.
 * @param {HTMLElement} frame
 * @returns {(wanted: string | null | false) => void} Takes the `data-move` of the button to go to, if any.
 */
export function keepingFocus(frame) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!frame.contains(focused)) return () => {};
  return (wanted) => {
    const buttons = [...frame.querySelectorAll(/** @type {"button"} */ ("button:not(.rb-reader *)"))];
    const next = buttons.find((button) => wanted && button.dataset.move === wanted);
    const fallback = () =>
      frame.querySelector(/** @type {"button"} */ (".rb-moves button, .rb-helps button"));
    const target = next ?? (frame.contains(focused) ? focused : fallback());
    target?.focus({ preventScroll: true });
    // Scrolling under a pointer would move the button that it is on its way to.
    if (isByKeyboard) target?.scrollIntoView({ block: "nearest" });
  };
}

let isByKeyboard = false;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => (isByKeyboard = type === "keydown"), true);

/**
 * Left and right go from piece to piece, and up and down from zone to zone.
 * @param {KeyboardEvent} event
 */
export function followArrows(event) {
  const [step, target] = [STEPS[event.key], /** @type {HTMLButtonElement} */ (event.target)];
  if (!step || event.altKey || !target.matches(ON_TABLE)) return;
  const buttons = [
    ...(target.closest(".rb-mat")?.querySelectorAll(/** @type {"button"} */ (ON_TABLE)) ?? []),
  ];
  const at = buttons.indexOf(target);
  const ahead = step > 0 ? buttons.slice(at + 1) : buttons.slice(0, at).reverse();
  const zone = /Up|Down/.test(event.key) ? target.closest(".rb-zone") : null;
  const next = ahead.find((button) => !zone?.contains(button));
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
  event.preventDefault();
}
