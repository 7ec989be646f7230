"""Gets a rulebook's plain text out of the forms that people keep it in."""

import html
import re
from itertools import pairwise
from pathlib import Path

from runebook.errors import BadInput
from runebook.files import decode, require_at_most, untypeset
from runebook.rulebooks.copies.pdf import pdf_text
from runebook.web_pages import is_web_page, web_page_text

MAX_CHARACTERS = 10_000_000
_WORD_PROCESSOR_FILES = (b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0")
_PAGE_MARKER = re.compile(r"^[\W_]*page\s+\d+(?:\s*(?:of|/)\s*\d+)?[\W_]*$", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^ {0,40}(?:#+ +|[-*+] +|\*\*)+\d{3}\b", re.MULTILINE)
_RULE_LINE = re.compile(r"[\s#*+-]{0,60}\d{3}\\?\.")


def plain_text(content: bytes, path: Path) -> str:
    if content.startswith(b"%PDF"):
        return pdf_text(content, path)
    if content.startswith(_WORD_PROCESSOR_FILES):
        raise BadInput("is a word processor's file or an archive; save it as PDF or as plain text", path)
    text = untypeset(decode(content, path))
    require_at_most(len(text), MAX_CHARACTERS, "characters", path)
    if is_web_page(text, path):
        lines = [
            line.removeprefix("# ") for line in _before_closing_matter(web_page_text(text, path).splitlines())
        ]
    elif path.suffix.lower() in (".md", ".markdown") or _MARKDOWN_RULE.search(text):
        lines = _from_markdown(text)
    else:
        lines = text.splitlines()
    return "\n".join(line for line in lines if not _PAGE_MARKER.match(line[:200]))


def _from_markdown(text: str) -> list[str]:
    # A Markdown parser would read "002." as a list item and drop the number.
    lines = _before_closing_matter(re.sub(r"~~[^~]{1,2000}~~", "", text).splitlines())
    filled = [line for line in lines if line.strip() and not line.lstrip().startswith("```")]
    return [_without_markup(line) for line, below in pairwise([*filled, ""]) if not _is_signpost(line, below)]


def _is_signpost(line: str, below: str) -> bool:
    """A heading that somebody added above a rule, with that rule's number."""
    if not line.startswith("#") or below.startswith("#"):
        return False
    number, again = (_without_markup(each).partition(" ")[0] for each in (line, below))
    return number == again and bool(_RULE_LINE.match(number))


def _without_markup(line: str) -> str:
    line = re.sub(r"^\s*(?:#+\s+|[-*+>]\s+)*", "", line)
    line = re.sub(r"!\[[^][]*\]\([^()]*\)|(?<!\\)\[([^][]*)\]\([^()]*\)", r"\1", line)
    line = re.sub(r"(?<!\\)(?:\*\*+|(?<![^\W_])_+|_+(?![^\W_]))", "", line)
    line = re.sub(r"(?<![\\\w])\*([^*\s][^*]*)\*", r"\1", line)
    return html.unescape(re.sub(r"\\([^\w\s]|_)", r"\1", line))


def _before_closing_matter(lines: list[str]) -> list[str]:
    """A heading after the last rule starts what the web site put below the article."""
    last_rule = max((index for index, line in enumerate(lines) if _RULE_LINE.match(line)), default=len(lines))
    headings = (index for index in range(last_rule + 1, len(lines)) if lines[index].lstrip().startswith("#"))
    return lines[: next(headings, len(lines))]
