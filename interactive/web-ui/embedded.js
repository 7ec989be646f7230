// <rune-embed>: shows one rule or one board of this site by itself, for a frame on another site.
import { copies, fetchPage, previewOf } from "./previews.js";
import { destinationOf } from "./rules/destination.js";
import { embeddedBoard } from "./sharing/embedded-board.js";
import { element, ROOT } from "./site.js";

class RuneEmbed extends HTMLElement {
  async connectedCallback() {
    new ResizeObserver(() =>
      parent.postMessage({ runebookHeight: Math.ceil(this.offsetHeight) }, "*"),
    ).observe(this);
    const wanted = new URL((new URLSearchParams(location.search).get("page") ?? "") + location.hash, ROOT);
    const shown = wanted.href.startsWith(ROOT.href) ? this.#find(wanted) : Promise.reject();
    this.replaceChildren(...(await shown.catch(() => ["Runebook has nothing at this address."])));
  }

  /**
   * @param {URL} wanted
   * @returns {Promise<(Node | string)[]>}
   */
  async #find(wanted) {
    const address = wanted.origin + wanted.pathname;
    const page = await fetchPage(address);
    const table = page.querySelector(/** @type {"div"} */ ("rune-go"));
    if (!table) return embeddedBoard(page, wanted);
    const { number = "", folder, problem } = destinationOf(decodeURIComponent(wanted.hash.slice(1)), table);
    if (problem) return [problem];
    if (folder) return this.#find(new URL(`${folder}#${number}`, ROOT));

    const cited = `${table.dataset.name}, rule ${number}`;
    const cell = page.getElementById(number)?.querySelector("td");
    if (!cell) return [`${cited} never existed.`];
    const [copy] = copies([cell], address);
    const today = copy.querySelector(/** @type {"a"} */ ("a[data-today]"));
    if (!today) return [element("b", {}, `${cited}. `), ...copy.childNodes];
    const title = element("b", {}, `${cited}. Today: `, ...copy.childNodes);
    return [
      title,
      ...(await previewOf(today)),
      element("p", {}, element("a", { href: wanted.href }, "Open in the rules browser")),
    ];
  }
}

customElements.define("rune-embed", RuneEmbed);
