// What a board's buttons for sending do.

import { Dialog } from "./sharing/dialog.js";
import { addressOf } from "./sharing/link.js";
import { makePuzzle } from "./sharing/puzzle.js";
import { share } from "./sharing/share.js";
import { element, ROOT } from "./site.js";

const ERRANDS = { share, puzzle: makePuzzle, sandbox: openInSandbox };

const styled = new Promise((resolve) => {
  const href = new URL("sharing/sharing.css", import.meta.url).href;
  // The theme keeps the body's own children when it swaps a page, but not the head's.
  document.body.append(element("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/**
 * @param {import("./sharing/dialog.js").Board} board
 * @param {keyof typeof ERRANDS} errand
 */
export async function send(board, errand) {
  await styled;
  if (!document.querySelector(".rb-sending")) ERRANDS[errand](board);
}

/** @param {import("./sharing/dialog.js").Board} board */
function openInSandbox(board) {
  const dialog = new Dialog(board, "Open in the sandbox", async () => {
    const address = await addressOf((await dialog.ask("sandbox")).game);
    if (!address)
      return ["This position is too large to carry over. Your game is as it was, and Share can export it."];
    if (!dialog.isOpen) return [];
    const href = ROOT + address;
    // Another site's frame is no place for a whole page. A browser may refuse the new tab.
    if (window === top) location.assign(href);
    else if (!open(href))
      return [element("a", { href, className: "rb-button rb-primary" }, "Open in a new tab")];
    dialog.close();
    return [];
  });
}
