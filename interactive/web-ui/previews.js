// What a pop-up shows: a footnote of this page, or else the linked place on its own page.
import { element } from "./site.js";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<Element[]>}
 */
export async function previewOf(link) {
  const note = link.dataset.cite && document.querySelector(`[data-note="${link.dataset.cite}"]`);
  if (note) return copies([...note.children].slice(1), location.href);

  const address = link.origin + link.pathname;
  const page = link.pathname === location.pathname ? document : await fetchPage(address);
  const place = page.getElementById(link.hash.slice(1));
  const gist = place?.querySelector(".gist");
  if (!gist) throw new Error(`${link.href} has nothing to show`);
  const term = link.dataset.term && place?.querySelector("h3");
  return [...(term ? [element("b", {}, term.textContent ?? "")] : []), ...copies([gist], address)];
}

/** @param {string} address */
export function fetchPage(address) {
  const page =
    pages.get(address) ??
    fetch(address).then(async (response) => {
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      return new DOMParser().parseFromString(await response.text(), "text/html");
    });
  pages.set(address, page);
  page.catch(() => pages.delete(address));
  return page;
}

/**
 * @param {Element[]} originals
 * @param {string} base The address that their links are relative to.
 */
export function copies(originals, base) {
  return originals.map((original) => {
    const copy = document.importNode(original, true);
    for (const popup of copy.querySelectorAll(".popup")) popup.remove();
    for (const link of copy.querySelectorAll("a")) {
      link.href = new URL(link.getAttribute("href") ?? "", base).href;
      for (const name of ["data-cite", "data-term", "aria-expanded"]) link.removeAttribute(name);
    }
    for (const picture of copy.querySelectorAll("img"))
      picture.src = new URL(picture.getAttribute("src") ?? "", base).href;
    return copy;
  });
}
