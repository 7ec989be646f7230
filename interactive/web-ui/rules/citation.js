// A rule's citation as text for the clipboard.
import { ROOT } from "../site.js";

/**
 * @param {HTMLElement} page
 * @param {Element} rule
 */
export function subRulesOf(page, rule) {
  return [...page.querySelectorAll(".rule")].filter((other) => other.id.startsWith(`${rule.id}.`));
}

/**
 * @param {HTMLElement} page
 * @param {Element[]} rules
 * @param {string} format "link", "markdown" or "text"
 */
export function citationOf(page, rules, format) {
  const { book, bookName, edition, text: shown } = page.dataset;
  const lines = rules.map((each) => {
    const link = new URL(`go/${book}/${edition}/#${each.id}`, ROOT).href;
    const name = `Riftbound ${bookName} ${edition}, rule ${each.id}`;
    if (format === "link") return link;
    const said = wordsOf(each, shown);
    return format === "markdown"
      ? `[${name}](${link}): ${said.replaceAll(/[\\*_[\]<`]/g, "\\$&")}`
      : `${name} (${link}): ${said}`;
  });
  return lines.join(format === "link" ? "\n" : "\n\n");
}

/**
 * A reader of the copy must be able to tell our words from Riot's.
 * @param {Element} rule
 * @param {string | undefined} shown
 */
function wordsOf(rule, shown) {
  /** @param {string} selector */
  const textAt = (selector) =>
    [...rule.querySelectorAll(selector)].map((found) => found.textContent).join(" ");
  if (rule.matches(".is-heading")) return textAt(".rule-title");
  const official = textAt(".official :is(p, li)");
  const plain = textAt(".plain > p:not([class])");
  return official && (shown !== "plain" || !plain) ? `“${official}”` : `${plain} (Unofficial plain words.)`;
}

/** @param {string} text */
export async function copyText(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  // A site served over plain HTTP has no clipboard API.
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "visually-hidden",
  });
  const focused = document.activeElement;
  focused?.after(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
