"""The picture on a card."""

from runebook_game import Card

FOLDER = "assets/runebook/pictures"
ICONS = frozenset({"visored-helm", "cog", "sparkles", "crown"})


def picture_of(card: Card) -> str:
    """The name of an icon of game-icons.net."""
    return {"unit": "visored-helm", "gear": "cog", "spell": "sparkles"}.get(card.type, "crown")
