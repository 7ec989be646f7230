"""The text of a saved web page."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

_OPENING = re.compile(r"\s*<(?:!doctype html|!--|\?xml|html|head|body)", re.IGNORECASE)
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_BLOCKS = ["p", "div", "li", "tr", "br", "dt", "section", "article", *_HEADINGS]


def is_web_page(text: str, path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm") or bool(_OPENING.match(text))


def web_page_text(html: str, *, mark_lists: bool = False) -> str:
    """A line for each block, with "# " before a heading. The site's furniture and struck text are left out."""
    page = BeautifulSoup(html, "html.parser")
    for furniture in page.select("title, script, style, template, nav, footer, aside, s, del, strike"):
        furniture.decompose()
    for wrapped in page.find_all(string=re.compile("\n")):
        if not wrapped.find_parent("pre"):
            wrapped.replace_with(type(wrapped)(wrapped.replace("\n", " ")))
    for listing in page.find_all(["ol", "ul"]) if mark_lists else ():
        items = (item for item in listing.find_all("li") if item.find_parent(["ol", "ul"]) is listing)
        for number, item in enumerate(items, 1):
            (item.find("p") or item).insert(0, f"{number}. " if listing.name == "ol" else "- ")
    for block in page.find_all(_BLOCKS):
        block.insert(0, "\n# " if block.name in _HEADINGS else "\n")
        block.append("\n")
    for cell in page.find_all(["td", "th"]):
        cell.append(" ")
    return page.get_text()
