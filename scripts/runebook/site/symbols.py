"""Draws the game's shorthands. The brackets stay in the page, so that a symbol is copied as text."""

import re

from markupsafe import Markup

from runebook_game import KEYWORDS

_SHAPES = {
    "E": ("exhaust", "exhaust"),
    "T": ("exhaust", "exhaust"),
    "M": ("might", "Might"),
    "S": ("might", "Might"),
    "A": ("any", "Power of any domain"),
    "C": ("own", "Power of this card's domain"),
    "R": ("fury", "Fury Power"),
    "G": ("calm", "Calm Power"),
    "B": ("mind", "Mind Power"),
    "O": ("body", "Body Power"),
    "P": ("chaos", "Chaos Power"),
    "Y": ("order", "Order Power"),
    ">": ("arrow", "applies to"),
}
_OTHER_BADGES = "Add|Mighty|Predict|Stun|No Penalty|Warnings?|Game Loss|Match Loss|Disqualification"
_BADGES = "|".join([*map(str.title, KEYWORDS), _OTHER_BADGES])
# In "[do X] to [do Y]" and "[X] is [Y]", Y is a placeholder and not the Order domain.
_PLACEHOLDER = re.compile(r"\[X\]")
_DEFINITION = re.compile(r"shorthand|writ(?:ten|es it as) \[|^\[.\] (?:means|is the)|[Tt]he \[>\] symbol")
SYMBOL = rf"\[(?P<symbol>[{''.join(_SHAPES)}]|\d{{1,2}}|(?:{_BADGES})(?: \d{{1,2}})?)\]"


def draw_shorthand(shorthand: str) -> Markup:
    """The icon with its letters beside it, for where a reader is to learn what they stand for."""
    if shorthand not in _SHAPES:
        return draw_symbol(shorthand)
    drawn = '<span class="shorthand"><span class="symbol rb-{}" aria-hidden="true"></span>[{}]</span>'
    return Markup(drawn).format(_SHAPES[shorthand][0], shorthand)


def draw_symbol(shorthand: str, sentence: str = "") -> Markup:
    if shorthand == "Y" and _PLACEHOLDER.search(sentence):
        return Markup("[Y]")
    if shorthand in _SHAPES and _DEFINITION.search(sentence):
        return draw_shorthand(shorthand)
    if shorthand in _SHAPES:
        shape, name = _SHAPES[shorthand]
        drawn = '<span class="symbol rb-{}" role="img" aria-label="{name}" title="{name}"><i>[{}]</i></span>'
        return Markup(drawn).format(shape, shorthand, name=name)
    if shorthand.isdigit():
        drawn = '<span class="symbol rb-energy" role="img" aria-label="{0} Energy"><i>[</i>{0}<i>]</i></span>'
        return Markup(drawn).format(shorthand)
    return Markup('<span class="keyword"><i>[</i>{}<i>]</i></span>').format(shorthand)
