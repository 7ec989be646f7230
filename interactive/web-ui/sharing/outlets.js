// The rows of a dialog: each is one way to take something away from the page.
import { copyText } from "../rules/citation.js";
import { button, element, ROOT } from "../site.js";
import { embedCode } from "./link.js";

/** Discord's limit, which is the tightest of the usual chats. */
const LONG_MESSAGE = 2000;

/**
 * @param {string} name
 * @param {string} about
 * @param {(row: {say: (words: string) => void, show: (text: string) => void}) => unknown} act
 */
function outlet(name, about, act) {
  const said = element("p", { role: "status" });
  const area = element("textarea", { readOnly: true, hidden: true, rows: 4, ariaLabel: "To copy by hand" });
  const say = (/** @type {string} */ words) => said.replaceChildren(words);
  const show = (/** @type {string} */ text) => {
    Object.assign(area, { value: text, hidden: false });
    area.focus();
    area.select();
  };
  const action = button(name, () => {
    // The clipboard holds one thing, so only one row says that it is there.
    for (const other of said.closest("dialog")?.querySelectorAll(".rb-outlet [role=status]") ?? [])
      other.replaceChildren();
    return act({ say, show });
  });
  return element("div", { className: "rb-outlet" }, action, element("p", {}, about), said, area);
}

/**
 * @param {string} name
 * @param {string} about
 * @param {string} text
 */
export function copyOutlet(name, about, text) {
  return outlet(name, about, async ({ say, show }) => {
    if (await copyText(text)) return say("Copied.");
    say("This browser would not copy it. It is selected below, for you to copy.");
    show(text);
  });
}

/**
 * @param {string} address Below the site's root.
 * @param {string} about
 */
export function linkOutlet(address, about) {
  const link = ROOT + address;
  const warning =
    link.length > LONG_MESSAGE
      ? ` It has ${link.length.toLocaleString("en")} characters, and some chats take fewer.`
      : "";
  const row = copyOutlet("Copy link", about + warning, link);
  const field = element("input", {
    readOnly: true,
    value: link,
    ariaLabel: "Link",
    onfocus: () => field.select(),
  });
  row.querySelector("button")?.classList.add("rb-primary");
  row.prepend(field);
  return row;
}

/**
 * @param {string} address
 * @param {string} title
 */
export function embedOutlet(address, title) {
  return copyOutlet("Copy embed code", "A playable board for your own page.", embedCode(address, title));
}

/**
 * @param {string} about
 * @param {() => Promise<{file: string}>} write
 */
export function exportOutlet(about, write) {
  return outlet("Export", about, async ({ say }) => {
    try {
      const file = new Blob([(await write()).file], { type: "text/yaml" });
      element("a", { href: URL.createObjectURL(file), download: "board.yaml" }).click();
      say("Exported as board.yaml.");
    } catch (error) {
      console.error(error);
      say("The file could not be written. Try again.");
    }
  });
}
