// Pages hold custom elements, so nothing here has to be run again when the theme swaps a page in place.
// Boards and pop-ups load at once, because a tap on them must never be lost. The rest load when a page has them.
import "./board/board.js";
import "./learning/lesson.js";
import "./popup.js";
import "./search/box.js";

const ON_DEMAND = {
  "rune-backup": () => import("./learning/review.js"),
  "rune-embed": () => import("./embedded.js"),
  "rune-filter": () => import("./filter.js"),
  "rune-go": () => import("./rules/go.js"),
  "rune-jump": () => import("./rules/jump.js"),
  "rune-map": () => import("./learning/map.js"),
  "rune-offline": () => import("./offline/offline.js"),
  "rune-renumber": () => import("./rules/renumber.js"),
  "rune-rules": () => import("./rules/rules.js"),
  "rune-sandbox": () => import("./sandbox/sandbox.js"),
};

function loadWhatIsNeeded() {
  for (const [name, load] of Object.entries(ON_DEMAND)) {
    if (!customElements.get(name) && document.getElementsByTagName(name).length) void load();
  }
}

new MutationObserver(loadWhatIsNeeded).observe(document.body, { childList: true, subtree: true });
loadWhatIsNeeded();
if (navigator.serviceWorker?.controller) void ON_DEMAND["rune-offline"]();
document.documentElement.classList.add("has-script");
