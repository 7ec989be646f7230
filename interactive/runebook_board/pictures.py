"""The picture on a card. It goes by the name, because saved games and links carry their own cards."""

import re
from functools import lru_cache

from runebook_board.picture_names import NAMES
from runebook_board.picture_words import POOLS, WORDS
from runebook_game import Card

FOLDER = "assets/runebook/pictures"
ICONS = frozenset(NAMES.values()).union(*WORDS.values(), *POOLS.values())

_WORD = re.compile(r"\d{1,3}|[^\W\d]+")


def picture_of(card: Card) -> str:
    """The name of an icon of game-icons.net."""
    return _picture(card.name, card.type)


@lru_cache(maxsize=512)
def _picture(name: str, card_type: str) -> str:
    return fitting_picture(name, card_type) or _from_pool(name, card_type)


def fitting_picture(name: str, card_type: str) -> str | None:
    """Words for the card's own type come first, so a Knight of Fire is a knight, and then the last word."""
    if name in NAMES:
        return NAMES[name]
    forms = [form for word in reversed(_words(name)) for form in _singulars(word)]
    for kind in sorted(WORDS, key=lambda kind: kind != card_type):
        icons = _icons_by_word(kind)
        for form in forms:
            if form in icons:
                return icons[form]
    return None


def _from_pool(name: str, card_type: str) -> str:
    """Numbers count up the pool and letters count down it, so that Unit 1, 2, A and B all differ."""
    pool = POOLS.get(card_type, POOLS["spell"])
    numbers = [int(word) for word in _words(name) if word.isdecimal()]
    letters = [ord(letter) - ord("a") for letter in name.lower() if letter.isalpha()]
    return pool[(sum(numbers) - sum(letters)) % len(pool)]


def _words(name: str) -> list[str]:
    return _WORD.findall(name.lower())


def _singulars(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s"), word.removesuffix("es")


@lru_cache
def _icons_by_word(card_type: str) -> dict[str, str]:
    return {word: icon for icon, words in WORDS[card_type].items() for word in words.split()}
