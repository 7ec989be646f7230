// The board that an embed's address asks for: one of a page's own, or the game in a link.
import { copies, fetchPage } from "../previews.js";
import { element, ROOT } from "../site.js";
import { PUZZLE, SANDBOX, SHARED } from "./link.js";
import { linkedBoard, trouble } from "./linked-board.js";

/**
 * @param {Document} page
 * @param {URL} wanted
 * @returns {Promise<Node[]>}
 */
export async function embeddedBoard(page, wanted) {
  const [address, anchor] = [wanted.origin + wanted.pathname, wanted.hash.slice(1)];
  const boards = [...page.querySelectorAll("rune-board")];
  const named = boards.find((board) => board.id === anchor) ?? (!anchor && boards.length === 1 && boards[0]);
  if (named) return copies([named], address);

  const takesLinks = [SANDBOX, PUZZLE, SHARED].some((folder) => address === ROOT + folder);
  if (takesLinks && !anchor.startsWith("board-"))
    return [await linkedBoard(await fetchPage(ROOT + SHARED), anchor)];

  if (!boards.length)
    return [trouble("This page has no board. Select Share on a board to get its embed code.")];
  const fault = anchor ? `This page has no board “${anchor}”.` : "This page has several boards.";
  return [
    trouble(
      `${fault} End the address with one of these, or select Share on the board to get its embed code.`,
    ),
    element("ul", {}, ...boards.map((board) => entry(board, address))),
  ];
}

/**
 * @param {Element} board
 * @param {string} address
 */
function entry(board, address) {
  const link = element("a", { href: `${address}#${board.id}` }, `#${board.id}`);
  return element("li", {}, link, ` ${board.querySelector(".rb-title")?.textContent}`);
}
