// <rune-script name="…">: loads a script that only this kind of page needs. Each is a bundle entry of its own.
import { SCRIPT } from "./site.js";

/** @param {string} name */
export const load = (name) => import(new URL(name, SCRIPT).href);

class RuneScript extends HTMLElement {
  connectedCallback() {
    load(this.getAttribute("name") ?? "").catch(() => {
      this.role = "alert";
      this.textContent = "Part of this page could not be loaded. Check your connection and reload the page.";
    });
  }
}

customElements.define("rune-script", RuneScript);

// A saved copy says on any page when a newer site is out.
if (navigator.serviceWorker?.controller) load("offline.js").catch(() => {});
