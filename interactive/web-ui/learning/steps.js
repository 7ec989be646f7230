// Shows a lesson one step at a time. The styles hide all that follows the first <rune-step> not yet passed.
// A lesson's page holds a copy of this script in its head, so that its first paint is already the right one.
// So it imports nothing that needs to be a module, and an element may connect before its children are parsed.
import { recall, remember } from "../storage.js";
import { markDone } from "./progress.js";
import { noteReading, reading } from "./reading.js";

const WHOLE = "whole-lessons";
const CURRENT = "rune-step:not([data-passed])";

/**
 * Puts the keyboard and the screen on a block.
 * @param {Element | null | undefined} block
 */
export function goTo(block) {
  if (!(block instanceof HTMLElement)) return;
  block.tabIndex = -1;
  block.classList.add("is-reached");
  block.focus({ preventScroll: true });
  block.scrollIntoView({
    behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth",
  });
}

class RuneLesson extends HTMLElement {
  connectedCallback() {
    markDone(`visit.${this.dataset.lesson}`);
    this.toggleAttribute("data-whole", Boolean(location.hash || recall("localStorage", WHOLE)));
    addEventListener("hashchange", this);
    // While capturing, to come before the theme, which scrolls to the heading.
    addEventListener("click", this, true);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this);
    removeEventListener("click", this, true);
  }

  /** @param {Event} event */
  handleEvent({ type, target }) {
    if (type === "hashchange") return this.#revealTarget();
    const tapped = target instanceof Element ? target.closest("a:not(.md-skip), rune-lesson button") : null;
    if (tapped instanceof HTMLAnchorElement) {
      if (tapped.hash && tapped.pathname === location.pathname) this.toggleAttribute("data-whole", true);
    } else if (tapped?.matches("[name=whole]")) this.#switch();
    else if (tapped) goTo([...document.querySelectorAll("[data-passed]")].at(-1)?.nextElementSibling);
  }

  #revealTarget() {
    if (!location.hash || this.hasAttribute("data-whole")) return;
    this.toggleAttribute("data-whole", true);
    document.querySelector(":target")?.scrollIntoView();
  }

  #switch() {
    const isWhole = this.toggleAttribute("data-whole");
    remember("localStorage", WHOLE, isWhole);
    // An address with a heading would bring the whole lesson back after a visit to a rule.
    if (!isWhole) history.replaceState(history.state, "", location.pathname + location.search);
  }
}

class RuneStep extends HTMLElement {
  connectedCallback() {
    const { passed, answers } = reading();
    this.toggleAttribute("data-passed", Number(this.dataset.step) <= passed);
    const blocks = this.#blocks();
    for (const option of blocks.flatMap((block) => [...block.querySelectorAll("details")]))
      if (answers.includes(option.dataset.option ?? "")) option.open = true;
    gatherCitations(blocks);
    this.onclick = (/** @type {Event} */ { target }) => target instanceof HTMLButtonElement && this.#pass();
  }

  #blocks() {
    const blocks = [];
    for (let at = this.previousElementSibling; at && !at.matches("rune-step"); at = at.previousElementSibling)
      blocks.unshift(at);
    return blocks;
  }

  #pass() {
    noteReading({ passed: Number(this.dataset.step) });
    while (!this.hasAttribute("data-passed"))
      document.querySelector(CURRENT)?.toggleAttribute("data-passed", true);
    this.removeAttribute("data-offered");
    goTo(this.nextElementSibling);
  }
}

/**
 * Step by step, the sentences have no footnote marks. Their rules stand in a line below them.
 * @param {Element[]} blocks
 */
function gatherCitations(blocks) {
  const marksIn = (/** @type {Element} */ block) => [
    ...block.querySelectorAll(/** @type {"a"} */ (".note-mark[data-cite]")),
  ];
  const marks = new Map(blocks.flatMap(marksIn).map((mark) => [mark.dataset.cite ?? "", mark]));
  if (!marks.size) return;
  const line = Object.assign(document.createElement("div"), { className: "step-rules" });
  line.append(marks.size > 1 ? "Rules" : "Rule");
  for (const [cite, { href }] of marks) {
    const link = Object.assign(document.createElement("a"), { href });
    link.textContent = cite.replace("cr/", "").replace("tr/", "TR ");
    link.dataset.cite = cite;
    line.append(link);
  }
  const prose = blocks.filter((block) => !block.matches("rune-board, rune-quiz"));
  prose.at(-1)?.after(line);
}

if (!customElements.get("rune-lesson")) {
  customElements.define("rune-lesson", RuneLesson);
  customElements.define("rune-step", RuneStep);
}
