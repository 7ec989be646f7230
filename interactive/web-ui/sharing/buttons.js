// A board's buttons for sending. What they open is fetched at the first use.
import { load } from "../later.js";
import { element } from "../site.js";

const failure = element(
  "p",
  { className: "review", role: "alert" },
  "That could not be loaded. Check your connection and reload the page.",
);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-send]");
  if (!button) return;
  load("sharing.js").then(
    ({ send }) => send(button.closest("rune-board"), button.getAttribute("data-send")),
    () => button.after(failure),
  );
});
