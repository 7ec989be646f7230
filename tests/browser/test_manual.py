from runebook.paths import DOCS

BROKEN_WORDS = """() => [...document.querySelectorAll("article :not(pre) > code")].flatMap((code) => {
  const [texts, broken] = [document.createTreeWalker(code, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[^\\s/]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  return broken;
})"""


def test_inline_code_keeps_its_words_whole_and_the_page_its_width(visit):
    page = visit("manual/")
    for path in sorted(DOCS.glob("manual/*.md")):
        page.goto(f"manual/{path.stem}/".removesuffix("index/"))
        for width in (320, 390):
            page.set_viewport_size({"width": width, "height": 740})
            assert page.evaluate(BROKEN_WORDS) == [], (path.name, width)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path.name
