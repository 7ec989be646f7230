// A board for the game in a link. It is kept apart from every other board, and counts as no progress.
import { BadLink } from "../packing.js";
import { element, part } from "../site.js";
import { isPuzzle, modeOf, readLink } from "./link.js";

/** @param {string} text */
export function trouble(text) {
  return element("p", { className: "review", role: "alert" }, text);
}

/**
 * The board with a line on whose words it shows, or else what is wrong with the link.
 * @param {Document} page One that holds the blank board.
 * @param {string} fragment
 */
export async function linkedBoard(page, fragment) {
  if (!fragment) return trouble("This address holds no game. It may have been cut short when it was copied.");
  try {
    const game = await readLink(fragment);
    const board = filled(
      part(page, "#blank-board", HTMLTemplateElement),
      game,
      `board-link-${digest(fragment)}`,
    );
    const words = isPuzzle(game.setup) ? "The title and the sentence" : "The title and any other words";
    const source = element(
      "p",
      { className: "edition" },
      `${words} on this board come from whoever made the link.`,
    );
    const whole = element("div", {}, source, board);
    board.ask({ command: "show" }).catch((error) => {
      // Any other failure is the board's own to show, with its Retry.
      if (error.name === "Rejected")
        whole.replaceChildren(trouble(`This link does not open: ${error.message}`));
    });
    return whole;
  } catch (error) {
    if (error instanceof BadLink) return trouble(error.message);
    throw error;
  }
}

/**
 * @param {HTMLTemplateElement} template
 * @param {import("../board/games.js").Game} game
 * @param {string} id
 */
function filled(template, { setup, moves, isManual }, id) {
  // A board reads its attributes as it joins the page, so they are set on a copy that has not joined one.
  const blank = part(/** @type {DocumentFragment} */ (template.content.cloneNode(true)), "*", Element);
  const attributes = {
    id,
    "aria-label": `Board: ${JSON.parse(setup).board.title}`,
    "data-mode": modeOf(setup),
    "data-setup": setup,
    "data-received": JSON.stringify({ moves, isManual }),
  };
  for (const [name, value] of Object.entries(attributes)) blank.setAttribute(name, value);
  return /** @type {import("./dialog.js").Board} */ (document.importNode(blank, true));
}

/**
 * Tells one link's kept game from another's.
 * @param {string} text
 */
function digest(text) {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0;
  return sum.toString(36);
}
