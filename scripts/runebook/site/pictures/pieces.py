"""Cards, runes and decks. Each function draws the element of its name, centered on (x, y)."""

import re
import textwrap
from functools import cache

from markupsafe import Markup

from runebook.paths import WEB_UI
from runebook.site.assets.card_pictures import picture_file
from runebook.site.pictures.marks import placed, say, svg
from runebook_board.pictures import picture_of
from runebook_game import Card, CardType, printed_text

_LETTERS_ON_A_LINE = 18
_FORT = svg("path", d="M-18 13V-4h4v3h4v-3h3v-9h4v3h6v-3h4v9h3v3h4v-3h4v17H4V6a4 4 0 0 0-8 0v7z", fill="#fff")


@cache
def _shape(name: str) -> Markup:
    """Taken from the boards' styles, so that a picture and a board cannot show different symbols."""
    styles = (WEB_UI / "styles/2-symbols.css").read_text(encoding="utf-8")
    if not (found := re.search(rf"\.rb-{re.escape(name)}\b[^}}]*?(<path [^>]*>)", styles)):
        raise ValueError(f"there is no symbol “{name}”")
    return Markup(found[1].replace("black", "#fff").replace("'", '"'))


def glyph(x: float, y: float, of: str, size: float = 24) -> Markup:
    transform = f"translate({x - size / 2:g} {y - size / 2:g})scale({size / 24:.2f})"
    return svg("g", _shape(of), fill="#fff", transform=transform)


def _face(w: float, h: float, kind: str = "face") -> Markup:
    return svg("rect", kind=kind, x=-w / 2, y=-h / 2, width=w, height=h, rx=5)


def _small(x: float, y: float, marks: Markup, kind: str) -> Markup:
    """The kind `exhausted` lays it on its side, and `dead` crosses it out."""
    face = _face(50, 36) if "exhausted" in kind else _face(36, 50)
    cross = svg("path", kind="cross", d="M-9-2 9 16M9-2-9 16") if "dead" in kind else ""
    return placed(x, y, svg("g", face, marks), cross, kind=kind)


def _might(x: float, y: float, might: str) -> Markup:
    return placed(x, y, svg("path", d="M-9-10H9V5L0 12-9 5z"), say(0, 4, might, "strong"), kind="might")


def energy(x: float, y: float, text: str = "1") -> Markup:
    return placed(x, y, svg("circle", r=12), say(0, 5, text, "strong"), kind="badge energy")


def power(x: float, y: float, of: str) -> Markup:
    return placed(x, y, svg("circle", kind="face", r=11), glyph(0, 0, of, 14), kind=f"rb-{of}")


def rune(x: float, y: float, of: str, kind: str = "") -> Markup:
    face = _face(30, 42) + glyph(0, 0, of, 18)
    turned = svg("g", face, transform="rotate(90)") if "exhausted" in kind else face
    return placed(x, y, turned, kind=f"rb-{of} {kind}")


def unit(x: float, y: float, text: str, kind: str = "") -> Markup:
    """Its text is its Might. Yours are red and `theirs` green, like the two decks of the first game."""
    tint = "rb-calm" if "theirs" in kind else "rb-fury"
    if "exhausted" in kind:
        marks = glyph(-10, 1, "unit", 20) + _might(13, -5, text)
    else:
        marks = glyph(0, 11, "unit", 20) + _might(6, -12, text)
    return _small(x, y, marks, f"{tint} {kind}")


def small(x: float, y: float, of: str, tint: str = "fury", kind: str = "") -> Markup:
    """A card of which only the type matters."""
    return _small(x, y, glyph(0, 0, of, 22), f"rb-{tint} {kind}")


def back(x: float, y: float, text: str = "", kind: str = "") -> Markup:
    """A facedown card, or with the kind `deck` a pile of them."""
    under = placed(4, 4, _face(36, 50)) if "deck" in kind else ""
    mark = say(0, 5, text, "strong") if text else svg("path", d="M0-9 7 0 0 9-7 0z")
    return placed(x, y, under, _face(36, 50), mark, kind=f"back {kind}")


def field(x: float, y: float, kind: str = "") -> Markup:
    """A battlefield card."""
    return placed(x, y, _face(54, 38), _FORT, kind=f"rb-any {kind}")


def _picture(x: float, y: float, of: Card, size: float = 62) -> Markup:
    """Written into the page, since a copy saved without the boards has none of their pictures."""
    drawing = Markup(picture_file(picture_of(of)).read_text(encoding="utf-8"))
    return svg("svg", drawing, x=x - size / 2, y=y - size / 2, width=size, height=size)


def card(x: float, y: float, of: Card) -> Markup:
    """An invented card, 140 by 200, with the picture and the text that the boards give it."""
    parts = [
        _face(140, 200, "face paper"),
        svg("rect", kind="art", x=-66, y=-96, width=132, height=88, rx=3),
        _picture(0, -52, of),
        say(0, 11, of.name, "title"),
        say(0, 27, of.type.capitalize(), "label"),
        say(0, 45, "|".join(textwrap.wrap(printed_text(of), _LETTERS_ON_A_LINE))),
    ]
    if of.type in (CardType.UNIT, CardType.GEAR, CardType.SPELL):
        parts.append(energy(-50, -80, str(of.cost.energy)))
        parts += [power(-50, -53 + 25 * row, domain or "any") for row, domain in enumerate(of.cost.power)]
    if of.type is CardType.UNIT:
        parts.append(_might(51, -81, str(of.might)))
    return placed(x, y, *parts, kind=f"whole rb-{of.domain or 'any'}")
