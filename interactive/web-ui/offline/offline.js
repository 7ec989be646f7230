// <rune-offline>, and the notice that a newer site is out.
import { element, ROOT } from "../site.js";
import { liveFiles, remove, save, savedCopy, updates } from "./saving.js";

/** @param {Record<string, number>} files */
function megabytes(files) {
  return `${Math.ceil(Object.values(files).reduce((sum, size) => sum + size, 0) / 1e6)} MB`;
}

class RuneOffline extends HTMLElement {
  #status = element("p", { role: "status" });
  #bar = element("progress", { hidden: true, ariaLabel: "Saving" });

  async connectedCallback() {
    if (!("serviceWorker" in navigator))
      return this.replaceChildren(
        "This browser cannot save the site. It needs HTTPS, and a window that is not private.",
      );
    const [saved, live] = await Promise.all([savedCopy(), liveFiles().catch(() => undefined)]);
    const isOld = saved && live && saved.version !== live.version;
    const boards = element("input", { type: "checkbox", checked: saved?.hasBoards ?? true });
    /** @type {(name: string, onclick: () => void, hidden: boolean) => HTMLElement} */
    const button = (name, onclick, hidden) =>
      element("button", { type: "button", className: "rb-button", onclick, hidden }, name);
    const kept = `The site is saved${saved?.hasBoards ? "" : ", without the boards"}.${isOld ? " A newer version is out." : ""}`;
    this.#status.textContent = `${saved ? kept : "The site is not saved."}${live ? ` It takes ${megabytes(live.pages)}.` : " You are offline."}`;
    this.replaceChildren(
      this.#status,
      element(
        "p",
        { className: "toolbar", hidden: !live },
        element("label", {}, boards, `Include the boards (${megabytes(live?.boards ?? {})} more)`),
      ),
      element(
        "p",
        { className: "toolbar" },
        button(
          isOld ? "Update" : "Save for offline",
          () => this.#save(boards.checked, Boolean(isOld)),
          !live,
        ),
        button("Remove the saved copy", () => remove().then(() => this.connectedCallback()), !saved),
        this.#bar,
      ),
    );
  }

  /**
   * @param {boolean} hasBoards
   * @param {boolean} isUpdate
   */
  async #save(hasBoards, isUpdate) {
    if (!this.#bar.hidden) return;
    this.#bar.hidden = false;
    this.#status.textContent = "Saving…";
    try {
      await save(hasBoards, (share) => this.#bar.setAttribute("value", String(share)));
      if (!isUpdate) return await this.connectedCallback();
      updates.postMessage("updated");
      location.reload();
    } catch (error) {
      this.#status.textContent = `The site could not be saved (${error}). Any earlier copy is untouched.`;
    } finally {
      this.#bar.hidden = true;
    }
  }
}

customElements.define("rune-offline", RuneOffline);

if (navigator.serviceWorker?.controller) {
  updates.onmessage = () => location.reload();
  Promise.all([savedCopy(), liveFiles()]).then(
    ([saved, live]) => {
      if (!saved || saved.version === live.version) return;
      const link = element("a", { href: new URL("manual/offline/", ROOT).href }, "Update your saved copy");
      document.body.append(
        element(
          "aside",
          { className: "update-notice", ariaLabel: "Update" },
          "A newer Runebook is out. ",
          link,
        ),
      );
    },
    () => {},
  );
}
