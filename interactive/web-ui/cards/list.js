// <rune-cards>: narrows the list of cards. The address holds the choices, so that a link can make them.
// Each select is named for the attribute that lists a card's values.
import { keepInAddress } from "../address.js";

/**
 * Without case, accents and apostrophes, and with a code's number as people type it.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘`ʼ]/gu, "");
  return (plain.match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/^0+(?=\d)/, ""));
}

class RuneCards extends HTMLElement {
  /** @type {{row: HTMLElement, letters: string, codes: string[][]}[]} */
  #cards = [];

  connectedCallback() {
    const form = this.querySelector("form");
    if (!form) return;
    this.#cards = [...this.querySelectorAll("li")].map((row) => {
      // The page is lighter for giving a card's type and domains only as they are shown.
      const [type, ...domains] = (row.querySelector("small")?.firstChild?.textContent ?? "")
        .trim()
        .split(" · ");
      Object.assign(row.dataset, { type, domain: domains.join(" ") || "none" });
      const texts = [row.querySelector("b")?.textContent ?? "", ...(row.dataset.words ?? "").split("|")];
      const names = texts.filter((text) => !/\d/.test(text)).map((text) => wordsOf(text).join(""));
      return { row, letters: names.join(" "), codes: texts.filter((text) => /\d/.test(text)).map(wordsOf) };
    });
    for (const [name, value] of new URLSearchParams(location.search)) {
      const field = form.elements.namedItem(name);
      // What the reader chose before this script came is kept.
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value ||= value;
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
    }
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => {
      this.#narrow(form);
      keepInAddress(new FormData(form));
    };
    this.#narrow(form);
  }

  /** @param {HTMLFormElement} form */
  #narrow(form) {
    const words = wordsOf(String(new FormData(form).get("words") ?? ""));
    // Rows give a mechanism by its place among the options, which is shorter than its name.
    const wanted = [...form.querySelectorAll("select")]
      .filter((select) => select.value)
      .map(({ name, value, selectedIndex }) => ({
        name,
        value: name === "does" ? `${selectedIndex}` : value,
      }));
    let count = 0;
    for (const { row, letters, codes } of this.#cards) {
      const isNamed =
        words.every((word) => letters.includes(word)) ||
        codes.some((code) => code.every((part, place) => part === words[place] || place >= words.length));
      const fits = wanted.every(({ name, value }) => row.dataset[name]?.split(" ").includes(value));
      row.hidden = !(isNamed && fits);
      if (!row.hidden) count += 1;
    }
    const status = this.querySelector("[role=status]");
    const counted = `${count.toLocaleString("en")} card${count === 1 ? "" : "s"}`;
    if (status) status.textContent = count ? counted : "No card fits all of that.";
  }
}

customElements.define("rune-cards", RuneCards);
