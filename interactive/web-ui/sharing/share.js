// The Share dialog: a board's game as a link, as text, as embed code and as a file.
import { element, ROOT } from "../site.js";
import { Dialog } from "./dialog.js";
import { addressOf } from "./link.js";
import { copyOutlet, embedOutlet, exportOutlet, linkOutlet } from "./outlets.js";

const TOO_LARGE = "This game is too large for a link or for embed code. The text and the file still hold it.";

/** @param {import("./dialog.js").Board} board */
export function share(board) {
  const dialog = new Dialog(board, "Share this board", async () => {
    const { setup, moves, isManual } = board.game;
    const { page, mode, received } = board.dataset;
    const isPagesOwn = !received && !moves.length && setup === board.dataset.setup;
    const { title, game, text, file } = await dialog.ask("share");
    const address = isPagesOwn ? `${page}#${board.id}` : await addressOf({ ...game, isManual });
    const opens = isPagesOwn ? "Opens this board on its page." : "Opens this position with the moves so far.";
    const shows = mode === "duel" ? " It names the cards in your hand, but none that you cannot see." : "";
    return [
      address ? linkOutlet(address, opens) : element("p", { className: "review", role: "alert" }, TOO_LARGE),
      copyOutlet(
        "Copy as text",
        `The position and each step with its rule, for a chat.${shows}`,
        address ? `${text}\n\n${ROOT}${address}` : text,
      ),
      address ? embedOutlet(address, title) : "",
      exportOutlet("A board file with the moves, for a lesson or the solver.", async () => ({ file })),
    ];
  });
}
