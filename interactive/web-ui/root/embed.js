// For other sites: gives their lasting links Runebook's pop-up. It is shown in a frame, so neither side's styles touch the other.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL(".", script.src).href;
  const frame = document.createElement("iframe");
  /** How many characters away a book's title may still speak for a number. */
  const REACH = 160;
  /** @type {HTMLAnchorElement | undefined} */
  let shown;
  let [height, timer] = [150, 0];

  /** @param {EventTarget | null} target */
  function lastingLink(target) {
    const link = target instanceof Element ? target.closest("a") : null;
    return link?.href.startsWith(`${root}go/`) && link.hash ? link : undefined;
  }

  function place() {
    if (!shown) return;
    const { left, top, bottom } = shown.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const [width, tall] = [
      Math.min(420, clientWidth - 16),
      Math.min(height, Math.max(top, innerHeight - bottom) - 16),
    ];
    const y = bottom + tall + 16 <= innerHeight ? bottom + 6 : top - tall - 6;
    frame.style.cssText = `all:initial;position:fixed;z-index:2147483647;border-radius:10px;box-shadow:0 6px 28px #0006;background:#fff;
      width:${width}px;height:${tall}px;left:${Math.max(8, Math.min(left, clientWidth - width - 8))}px;top:${y}px`;
  }

  /** @param {HTMLAnchorElement} link */
  function open(link) {
    clearTimeout(timer);
    if (shown === link) return;
    close();
    shown = link;
    Object.assign(frame, {
      title: "Rule",
      src: `${root}embed/?page=${encodeURIComponent(link.href.slice(root.length))}`,
    });
    document.body.append(frame);
    place();
  }

  function close() {
    frame.remove();
    shown = undefined;
  }

  /**
   * Whether the paragraph may give the number to the other book. No link is better than a wrong one.
   * @param {Range} cited
   * @param {string} book
   * @param {boolean} namesOwnBook
   */
  function isInDoubt(cited, book, namesOwnBook) {
    const paragraph =
      cited.startContainer.parentElement?.closest("p, li, dd, td, h1, h2, h3, h4, div") ?? document.body;
    const [before, after] = [new Range(), new Range()];
    for (const side of [before, after]) side.selectNodeContents(paragraph);
    before.setEnd(cited.startContainer, cited.startOffset);
    after.setStart(cited.endContainer, cited.endOffset);
    const [core, tournament] = [
      String.raw`core[\s-]+rule\w*|crs?|core(?=\))`,
      String.raw`tournament[\s-]+(?:rule|polic)\w*|trs?|tournament(?=\))`,
    ];
    const [own, other] = book === "cr" ? [core, tournament] : [tournament, core];
    /** @type {(pattern: string, text: string) => boolean} */
    const holds = (pattern, text) => new RegExp(pattern, "i").test(text);
    const [earlier, later] = [String(before).slice(-REACH), String(after).slice(0, REACH)];
    /** @param {string} title */
    const isFollowedBy = (title) =>
      holds(String.raw`^\s*(?:\(|(?:of|in)\s+the\s+)(?:${title})\b(?!\s*\d{3})`, later);
    if (isFollowedBy(other)) return true;
    if (namesOwnBook || isFollowedBy(own)) return false;
    // A title that leads a number of its own says nothing of the one before it.
    const sentence = later.split(/[.!?]\s+(?=\p{Lu})/u)[0];
    return (
      holds(String.raw`\b(?:${other})(?![a-z])`, earlier) ||
      holds(String.raw`\b(?:${other})\b(?!\s*\d{3}\b)`, sentence)
    );
  }

  /** @param {string} edition Such as "cr/1.4". */
  function linkBareNumbers(edition) {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(/** @type {Text} */ (texts.currentNode));
    const mention = new RegExp(
      String.raw`\b(?:(core|tournament)\s+)?(?:rule|${edition.slice(0, 2)})\s+(\d{3}(?:\.\d+|\.?[a-z]\b)*)(?![\w%])`,
      "gi",
    );
    for (const text of found.filter(
      (node) => !node.parentElement?.closest("a, code, pre, script, style, textarea, button, select"),
    )) {
      for (const { 0: words, 1: book, 2: number, index } of [...text.data.matchAll(mention)].reverse()) {
        if (book && book[0].toLowerCase() !== edition[0]) continue;
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + words.length);
        if (isInDoubt(range, edition.slice(0, 2), !/^rule/i.test(words))) continue;
        range.surroundContents(
          Object.assign(document.createElement("a"), { href: `${root}go/${edition}/#${number}` }),
        );
      }
    }
  }

  document.addEventListener("click", (event) => {
    const link = lastingLink(event.target);
    // Enter follows the link, which focus has already shown.
    if (!link || !event.detail || event.ctrlKey || event.metaKey || event.shiftKey) return close();
    event.preventDefault();
    open(link);
  });
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    const link = lastingLink(target);
    clearTimeout(timer);
    if (pointerType === "mouse" && target !== frame)
      timer = link ? setTimeout(open, 180, link) : setTimeout(close, 350);
  });
  document.addEventListener("focusin", ({ target }) => {
    const link = lastingLink(target);
    if (link) open(link);
    else close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("scroll", place, true);
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || !Number.isFinite(data?.runebookHeight)) return;
    height = data.runebookHeight;
    place();
  });

  const { edition } = script.dataset;
  if (edition && document.readyState === "loading")
    document.addEventListener("DOMContentLoaded", () => linkBareNumbers(edition));
  else if (edition) linkBareNumbers(edition);
})();
