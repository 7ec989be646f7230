// The copy button of a rule: copies at once, says what it copied, and offers the other forms.
import { part } from "../site.js";
import { citationOf, copyText, subRulesOf } from "./citation.js";

/** @type {Record<string, string>} */
const FORMS = { link: "a link to", markdown: "Markdown for", text: "plain text for" };

/**
 * @param {HTMLElement} page
 * @param {HTMLFormElement} panel The page's one panel, which goes to the rule that is copied.
 */
export function offerCopying(page, panel) {
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => {
    // Without a clipboard API, copying passes the focus through a text area.
    if (!(target instanceof Element && target.closest(".copied, .copy, textarea"))) panel.hidden = true;
  };
  const closeAndReturn = () => {
    panel.hidden = true;
    panel.parentElement?.querySelector(/** @type {"button"} */ (".copy"))?.focus();
  };
  page.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button.copy");
    if (!button) return closeIfOutside(event);
    // Straight after its button, so that Tab leads into it.
    button.after(panel);
    panel.hidden = false;
    void copy(page, panel);
  });
  page.addEventListener("focusin", closeIfOutside);
  page.addEventListener("keydown", ({ key }) => key === "Escape" && !panel.hidden && closeAndReturn());
  panel.addEventListener("change", () => copy(page, panel));
  part(panel, "button", HTMLButtonElement).onclick = closeAndReturn;
}

/**
 * @param {HTMLElement} page
 * @param {HTMLFormElement} panel
 */
async function copy(page, panel) {
  const rule = /** @type {HTMLElement} */ (panel.parentElement);
  const [choices, status] = [new FormData(panel), part(panel, "[role=status]", HTMLElement)];
  const [format, below] = [String(choices.get("format")), subRulesOf(page, rule)];
  const others = choices.has("subRules") ? below : [];
  part(panel, ".with-sub-rules", HTMLElement).hidden = !below.length;
  status.textContent = "";
  const isCopied = await copyText(citationOf(page, [rule, ...others], format));
  const more = others.length ? ` and ${others.length} sub-rule${others.length > 1 ? "s" : ""}` : "";
  status.textContent = isCopied
    ? `Copied ${FORMS[format]} ${rule.id}${more}.`
    : "The browser refused to copy.";
  panel.scrollIntoView({ block: "nearest" });
}
