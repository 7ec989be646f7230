"""Turns a file of `rules_data/pictures` into SVG that stands in the page, where the site's styles color it."""

from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from markupsafe import Markup

from runebook.errors import BadInput, Place
from runebook.files import read_text
from runebook.guides.pictures import picture_path
from runebook.site.pictures import marks, pieces
from runebook.site.samples import read_samples
from runebook_game import CardType, Field, NotationError, read_card

_MARKS = (marks.say, marks.zone, marks.box, marks.step, marks.badge, marks.arrow, marks.callout)
_CARDS = (pieces.card, pieces.unit, pieces.small, pieces.back, pieces.field)
_RESOURCES = (pieces.rune, pieces.energy, pieces.power)
_OWN: dict[str, Callable[..., Markup]] = {draw.__name__: draw for draw in (*_MARKS, *_CARDS, *_RESOURCES)}
_NUMBERS = ("x", "y", "x2", "y2", "w", "h", "bend")
# A phone's column is this wide, so that a picture's 12 px of text are 12 px there.
WIDTH = 360


def draw_picture(name: str, rules_data: Path) -> Markup:
    path = picture_path(name, rules_data)
    try:
        root = fromstring(read_text(path))
    except ParseError as error:
        raise BadInput(f"this is not well-formed: {error}", Place(path, error.position[0])) from error
    description = " ".join(root.findtext("desc", "").split())
    if not description or not root.get("height"):
        raise BadInput("a picture needs a height, and a <desc> that says what it shows", Place(path))
    return marks.svg(
        "svg",
        *(_draw(child, path, rules_data) for child in root if child.tag != "desc"),
        kind=f"picture {root.get('kind', '')}",
        viewBox=f"0 0 {WIDTH} {root.get('height')}",
        role="img",
        **{"aria-label": description},
    )


def _draw(element: Element, path: Path, rules_data: Path) -> Markup:
    text = (element.text or "").strip()
    if element.tag not in _OWN:
        children = (_draw(child, path, rules_data) for child in element)
        return marks.svg(element.tag, text, *children, **element.attrib)
    try:
        given: dict[str, object] = {
            key: float(value) if key in _NUMBERS else value for key, value in element.attrib.items()
        }
        if element.tag == "card":
            given["of"] = read_card(Field(element.get("of")), read_samples(rules_data).named, *CardType)
        return _OWN[element.tag](**given, **({"text": text} if text else {}))
    except (TypeError, ValueError, NotationError) as error:
        raise BadInput(f"a <{element.tag}> cannot be drawn: {error}", Place(path)) from error
