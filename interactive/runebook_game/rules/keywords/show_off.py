"""Show Off (832): as a card is played, objects of yours may be shown, for its other text to read."""

from runebook_game.language import cite
from runebook_game.language.abilities import Ability, Keyword, ShowOff
from runebook_game.rules.keywords.glossary import CARDS, Entry, Form


def _short_for(show_off: Keyword) -> tuple[Ability, ...]:
    assert show_off.objects
    return (ShowOff(show_off.objects),)


ENTRY = Entry("show off", cite.SHOW_OFF, CARDS, _short_for, Form.OBJECTS, "show_off")
