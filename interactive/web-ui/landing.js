// Keeps the theme from taking a reader elsewhere. Above all, a followed link must land on its target after a swap.
// The theme notes any scrolling in the newest history entry, even while that entry's page is still loading,
// and then goes to the noted place instead of the target. For the same reason Back would lose its place.
import { SCRIPT } from "./site.js";

/** @type {string | undefined} */
let followed;
/** @type {{address: string, place: unknown} | undefined} The entry that Back or Forward came to, as it was then. */
let returned;

addEventListener("popstate", ({ state }) => {
  returned = { address: location.href, place: state };
});

document.addEventListener("click", ({ target }) => {
  followed = (target instanceof Element && target.closest("a")?.href) || followed;
});

/** It stands in every page, so it connects during the swap, before the theme looks at the entry. */
class RuneLanding extends HTMLElement {
  connectedCallback() {
    if (followed === location.href) history.replaceState(null, "");
    else if (returned?.address === location.href) history.replaceState(returned.place, "");
    followed = returned = undefined;
    // A page of a newer release, swapped into a tab that was left open, needs its own scripts.
    if (!SCRIPT.includes(this.dataset.scripts ?? "")) location.reload();
  }
}

customElements.define("rune-landing", RuneLanding);

// The theme turns the page on each of these keys, which a reader who has missed a box types by chance.
document.addEventListener("keydown", (event) => /^[np,.]$/.test(event.key) && event.stopPropagation());

// The skip link leaves the address as it is: its fragment may be a rule's number, or a whole game.
addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element && event.target.matches(".md-skip"))) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("__content")?.focus();
  },
  true,
);
