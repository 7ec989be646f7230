// Makes a followed link land on its target when the theme swaps the page in place.
// The theme notes any scrolling in the newest history entry, even while that entry's page is still loading,
// and then goes to the noted place instead of the target.

/** @type {string | undefined} */
let followed;

document.addEventListener("click", ({ target }) => {
  followed = (target instanceof Element && target.closest("a")?.href) || followed;
});

/** It stands in every page, so it connects during the swap, before the theme looks at the entry. */
class RuneLanding extends HTMLElement {
  connectedCallback() {
    if (followed === location.href) history.replaceState(null, "");
    followed = undefined;
  }
}

customElements.define("rune-landing", RuneLanding);
