// A board's game as it is kept. A duel is one game for all tabs; any other board has a game in each tab.
// No game is written over: the one that gives way is set aside, where Undo finds it.
import { lastReset } from "../learning/progress.js";
import { recall, remember } from "../storage.js";
import { EarlierGames, isStep } from "./earlier.js";
import { begins, isGame, isReaders, isSame, lineOf, namesIn, unplayed } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

/** A new move ends what Redo could make. Fewer moves than this are a second thought, and not worth a place in the list. */
const LONG_LINE = 4;

export class GameRecord {
  #mode;
  #countsAsProgress;
  #shelf;
  #earlier;
  /** What the shelf held when this tab last looked. */
  #seen;
  isStored = true;
  /** @type {unknown} The step or the turns that are being looked at, in the core's terms. It is never stored. */
  viewing;

  /** @param {HTMLElement} board */
  constructor({ dataset: { mode, page, setup, item, received }, id }) {
    this.#mode = mode;
    this.#countsAsProgress = Boolean(item);
    // A board that came in a link opens as it was sent in each new tab.
    const lasting = received ? "sessionStorage" : "localStorage";
    const area = mode === "duel" ? lasting : "sessionStorage";
    this.#shelf = /** @type {const} */ ([area, `board.${page}.${id}`]);
    this.#earlier = new EarlierGames(mode === "sandbox" ? lasting : area, `earlier.${page}.${id}`);
    /** The game that the page itself shows. */
    this.first = { ...unplayed(setup ?? ""), ...JSON.parse(received ?? "{}") };
    this.game = this.#read();
    this.#seen = JSON.stringify(this.game);
  }

  /** @returns {Game} */
  #read() {
    const kept = recall(...this.#shelf);
    // A lesson's board may have been edited since. The others carry their own cards, so they always fit.
    if (!isGame(kept) || (this.#mode === "lesson" && kept.setup !== this.first.setup)) return this.first;
    if (!this.#countsAsProgress || (kept.resetAt ?? 0) >= lastReset()) return kept;
    if (!this.#isSetAside(kept)) this.#setAside(kept, "progress");
    return this.first;
  }

  isBehind() {
    return JSON.stringify(this.#read()) !== this.#seen;
  }

  /** Takes up what another tab has stored meanwhile, and says whether there was anything. */
  catchUp() {
    if (!this.isBehind()) return false;
    const stored = this.#read();
    const goesOn = stored.setup === this.game.setup && begins(this.game.moves, stored);
    if (!goesOn && !this.#isSetAside(this.game)) this.#setAside(this.game, "tab");
    this.game = stored;
    this.#seen = JSON.stringify(stored);
    return true;
  }

  /** @param {string | undefined} id */
  earlierGame(id) {
    return this.#earlier.find(id)?.game;
  }

  /**
   * The same game, further on or further back. Says whether an undone line had to be set aside.
   * @param {{moves: string[], isManual: boolean}} reached
   */
  advance({ moves, isManual }) {
    const { game } = this;
    const isOnLine = begins(moves, game);
    if (isOnLine && moves.length === game.moves.length && isManual === game.isManual) return false;
    const endsLongLine = !isOnLine && (game.undone ?? []).filter(isReaders).length >= LONG_LINE;
    if (endsLongLine) this.#setAside({ ...game, moves: lineOf(game), undone: [] }, "branch");
    this.#keep({
      ...game,
      moves,
      isManual,
      undone: isOnLine ? lineOf(game).slice(moves.length) : [],
      after: isOnLine ? game.after : undefined,
      isNew: game.isNew && !moves.slice(game.moves.length).some(isReaders),
    });
    return endsLongLine;
  }

  /**
   * @param {Game} next
   * @param {string} cause The command that asks for it, or "edit" or "link".
   */
  replace(next, cause) {
    if (isSame(next, this.game) && next.moves.length === this.game.moves.length) return;
    const id = this.#setAside(this.game, cause);
    const links =
      cause === "undo"
        ? { after: id, isNew: false }
        : { before: id ?? this.game.before, isNew: cause !== "redo" };
    this.#keep({ ...next, ...links });
    if (this.isStored && ["undo", "redo", "back"].includes(cause))
      this.#earlier.drop((entry) => entry.cause !== "open" && isSame(entry.game, next));
    this.#copyForOtherTabs();
  }

  /**
   * The same game with another setup. It carries the way back itself, so nothing is set aside.
   * @param {Game} edited
   */
  amend(edited) {
    this.#keep({ ...edited, isNew: false });
  }

  /** What a frame says of the earlier games, newest first. */
  listed() {
    const entries = this.#earlier.all().filter((entry) => !isStep(entry));
    const others = entries.filter(({ game }) => !isSame(game, this.game) && !isSame(game, this.first));
    return others.reverse().map(({ id, at, cause, game }) => ({
      id,
      cause,
      moves: lineOf(game).filter(isReaders).length,
      when: new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
      names: this.#mode === "sandbox" && cause !== "afresh" ? namesIn(game) : [],
      isOffered: Boolean(this.game.isNew) && id === this.game.before,
    }));
  }

  /**
   * In the sandbox a position is the reader's work even without a move.
   * @param {Game} game
   * @param {string} cause
   */
  #setAside(game, cause) {
    const isWork = this.#mode === "sandbox" || lineOf(game).some(isReaders);
    return isWork ? this.#earlier.add(game, cause) : undefined;
  }

  /** @param {Game} game */
  #isSetAside(game) {
    return this.#earlier.all().some((entry) => isSame(entry.game, game));
  }

  /** @param {Game} game */
  #keep(game) {
    const previous = this.game;
    this.game = { ...game, resetAt: lastReset() };
    // If the duel before this one could not be set aside, the shelf holds its only lasting copy.
    const mayWrite = this.#mode !== "duel" || this.#earlier.isStored;
    this.isStored = mayWrite && remember(...this.#shelf, this.game);
    if (this.isStored) this.#seen = JSON.stringify(this.game);
    this.#copyForOtherTabs(previous);
  }

  /**
   * A tab's sandbox goes with the tab, so a copy of it stands among the earlier games.
   * @param {Game} [outdated]
   */
  #copyForOtherTabs(outdated) {
    if (this.#mode !== "sandbox") return;
    if (outdated) this.#earlier.drop((entry) => entry.cause === "open" && isSame(entry.game, outdated));
    if (!this.#isSetAside(this.game)) this.#earlier.add(this.game, "open");
  }
}
