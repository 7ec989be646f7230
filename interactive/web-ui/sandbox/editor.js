// A form over a board's notation. It changes the board in place; the core says whether the result is a position.
import { element } from "../site.js";

/** @typedef {Record<string, any>} Data */

const DOMAINS = ["fury", "calm", "mind", "body", "chaos", "order"];
const PHASES = ["awaken", "beginning", "channel", "draw", "main", "ending"];
const SIDES = { you: "You", opponent: "Opponent" };

export class Editor {
  #board;
  #samples;
  #summaries;
  #changed;

  /**
   * @param {Data} board
   * @param {Record<string, Data>} samples
   * @param {Record<string, string>} summaries What each card does, by its name.
   * @param {() => void} changed
   */
  constructor(board, samples, summaries, changed) {
    this.#board = board;
    this.#samples = samples;
    this.#summaries = summaries;
    this.#changed = changed;
  }

  draw() {
    const start = this.#inner(this.#board, "start", {});
    const turn = group(
      "The turn",
      this.#pick("Whose turn", start, "player", Object.keys(SIDES)),
      this.#pick("Phase", start, "phase", PHASES, "main"),
    );
    /** @type {Data[]} */
    const battlefields = this.#inner(this.#board, "battlefields", []);
    return [
      turn,
      ...Object.entries(SIDES).map(([key, name]) => this.#side(key, name)),
      ...battlefields.map((field) => this.#battlefield(field)),
    ];
  }

  /**
   * @param {string} key
   * @param {string} name
   */
  #side(key, name) {
    const side = this.#inner(this.#board, key, {});
    const pool = this.#inner(side, "pool", {});
    const inDeck = this.#cards("unit", "gear", "spell");
    return group(
      name,
      this.#count("Points", side, "points"),
      this.#count("Energy in pool", pool, "energy"),
      this.#pick("Legend", side, "legend", ["", ...this.#cards("legend")]),
      this.#pick("Chosen Champion", side, "champion", ["", ...this.#cards("unit")]),
      this.#list("Power in pool", pool, "power", [...DOMAINS, "any"]),
      this.#list("Runes", side, "runes", [...DOMAINS, ...DOMAINS.map((domain) => `${domain} exhausted`)]),
      this.#list("Hand", side, "hand", inDeck),
      this.#list("Base", side, "base", this.#cards("unit", "gear"), true),
      this.#list("Main Deck, from the top (filler if empty)", side, "deck", inDeck),
      this.#list("Trash", side, "trash", inDeck),
    );
  }

  /** @param {Data} field */
  #battlefield(field) {
    const canHide = Object.keys(this.#samples).filter((name) =>
      this.#samples[name].keywords?.includes("hidden"),
    );
    return group(
      String(field.name),
      this.#pick("Controller", field, "controller", ["", ...Object.keys(SIDES)]),
      this.#pick("Facedown card", field, "hidden", ["", ...canHide]),
      this.#list("Already scored this turn by", field, "scored", Object.keys(SIDES)),
      this.#list("Your units", field, "you", this.#cards("unit"), true),
      this.#list("Opponent's units", field, "opponent", this.#cards("unit"), true),
    );
  }

  /** @param {string} value */
  #option(value) {
    const about = this.#summaries[value];
    return new Option(about ? `${value}: ${about}` : value || "none", value);
  }

  /** @param {string[]} types */
  #cards(...types) {
    return Object.keys(this.#samples)
      .filter((name) => types.includes(this.#samples[name].type))
      .sort();
  }

  /** @type {(holder: Data, key: string, empty: object) => any} */
  #inner(holder, key, empty) {
    holder[key] ??= empty;
    return holder[key];
  }

  /** @type {(holder: Data, key: string, value: unknown) => void} */
  #set(holder, key, value) {
    if (value) holder[key] = value;
    else delete holder[key];
    this.#changed();
  }

  /** @type {(name: string, holder: Data, key: string, options: string[], usual?: string) => HTMLElement} */
  #pick(name, holder, key, options, usual) {
    const select = element("select", {}, ...options.map((option) => this.#option(option)));
    select.value = holder[key] ?? usual ?? options[0];
    select.onchange = () => this.#set(holder, key, select.value);
    return element("label", {}, name, select);
  }

  /** @type {(name: string, holder: Data, key: string) => HTMLElement} */
  #count(name, holder, key) {
    const input = element("input", { type: "number", min: "0", max: "30", value: String(holder[key] ?? 0) });
    input.onchange = () => input.reportValidity() && this.#set(holder, key, Number(input.value));
    return element("label", {}, name, input);
  }

  /** @type {(name: string, holder: Data, key: string) => HTMLElement} */
  #tick(name, holder, key) {
    const input = element("input", { type: "checkbox", checked: [true, "true"].includes(holder[key]) });
    input.onchange = () => this.#set(holder, key, input.checked);
    return element("label", {}, input, name);
  }

  /** @type {(name: string, holder: Data, key: string, options: string[], isOnBoard?: boolean) => HTMLElement} */
  #list(name, holder, key, options, isOnBoard = false) {
    const chips = element("span", { className: "chips" });
    const add = element(
      "select",
      { ariaLabel: `Add to ${name}` },
      new Option("Add…"),
      ...options.map((option) => this.#option(option)),
    );
    /** @param {any[]} items */
    const update = (items) => {
      this.#set(holder, key, items.length && items);
      redraw();
      add.focus();
    };
    const redraw = () => {
      /** @type {any[]} */
      const items = Array.isArray(holder[key]) ? holder[key] : [];
      const drawn = items.map((item, index) => {
        const title = String(item?.card ?? item?.name ?? item);
        const remove = element("button", { type: "button", ariaLabel: `Remove ${title}` }, "×");
        remove.onclick = () => update(items.toSpliced(index, 1));
        return element(
          "span",
          { className: "chip" },
          element("b", {}, title),
          ...(item?.card ? this.#statuses(item) : []),
          remove,
        );
      });
      chips.replaceChildren(...drawn);
    };
    add.onchange = () => {
      update([...(holder[key] ?? []), isOnBoard ? { card: add.value } : add.value]);
      add.selectedIndex = 0;
    };
    redraw();
    return element("div", { className: "zone-editor" }, element("span", {}, name), add, chips);
  }

  /** @param {Data} piece */
  #statuses(piece) {
    const isUnit = this.#samples[piece.card]?.type === "unit";
    const ticks = (isUnit ? ["exhausted", "buffed", "stunned"] : ["exhausted"]).map((status) =>
      this.#tick(status, piece, status),
    );
    return isUnit ? [...ticks, this.#count("damage", piece, "damage")] : ticks;
  }
}

/** @type {(name: string, ...fields: HTMLElement[]) => HTMLElement} */
function group(name, ...fields) {
  return element("fieldset", { className: "toolbar" }, element("legend", {}, name), ...fields);
}
