// Shows progress on a list of lessons, and where to go on.
import { element } from "../site.js";
import { markOf } from "./progress.js";

class RuneMap extends HTMLElement {
  connectedCallback() {
    for (const type of ["storage", "pageshow"]) addEventListener(type, this);
    this.handleEvent();
  }

  disconnectedCallback() {
    for (const type of ["storage", "pageshow"]) removeEventListener(type, this);
  }

  handleEvent() {
    for (const drawn of this.querySelectorAll(".tile-progress, .continue")) drawn.remove();
    const lessons = [...this.querySelectorAll(/** @type {"a"} */ ("a[data-lesson]"))].map((tile) => {
      /** @type {string[]} */
      const items = JSON.parse(tile.dataset.items ?? "");
      const visitedAt = markOf(`visit.${tile.dataset.lesson}`)?.at ?? 0;
      const done = items.filter((item) => markOf(item)?.isDone).length;
      const isDone = items.length ? done === items.length : visitedAt > 0;
      const bar = element("progress", {
        max: items.length || 1,
        value: isDone ? items.length || 1 : done,
        ariaHidden: "true",
      });
      const words = isDone ? "✓ Done" : items.length ? `${done} of ${items.length}` : "Not read";
      tile.append(element("small", { className: "tile-progress" }, bar, words));
      return { tile, visitedAt, isDone };
    });
    const last = lessons.reduce(
      (latest, lesson) => (lesson.visitedAt > latest.visitedAt ? lesson : latest),
      lessons[0],
    );
    const next = [...lessons.slice(lessons.indexOf(last)), ...lessons].find((lesson) => !lesson.isDone);
    if (!next) return;
    const words = `${last.visitedAt ? "Continue where you left off" : "Start"}: ${next.tile.querySelector("b")?.textContent}`;
    this.prepend(
      element(
        "p",
        { className: "continue" },
        element("a", { href: next.tile.href, className: "md-button md-button--primary" }, words),
      ),
    );
  }
}

customElements.define("rune-map", RuneMap);
