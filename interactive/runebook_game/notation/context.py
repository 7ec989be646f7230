"""What a phrase of card text can refer to, where it stands."""

import re
from typing import NoReturn

from runebook_game.frozen import Frozen
from runebook_game.language.effects import Targeting
from runebook_game.language.terms import CardType
from runebook_game.notation.fields import Field

NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


class Context(Frozen):
    # What "me" is.
    types: tuple[CardType, ...]
    # Those of the script that it is in, after those of the scripts around that.
    targets: tuple[Targeting, ...] = ()
    has_event: bool = False

    @property
    def has_place(self) -> bool:
        return self.types[0] not in (CardType.SPELL, CardType.LEGEND)


class Phrase:
    """Some words of a field, which refuses in the field's name."""

    def __init__(self, field: Field, context: Context, words: str | None = None) -> None:
        self.field, self.context = field, context
        self.words = (
            " ".join(field.text().lower().replace("’", "'").split()) if words is None else words.strip()
        )

    def part(self, words: str) -> "Phrase":
        return Phrase(self.field, self.context, words)

    def match(self, pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, self.words)

    def refuse(self, cause: str) -> NoReturn:
        self.field.refuse(f"“{self.field.text()}” {cause}")

    def number(self) -> int | None:
        is_digits = self.words.isascii() and self.words.isdecimal() and len(self.words) <= 2
        return int(self.words) if is_digits else NUMBER_WORDS.get(self.words)

    @property
    def in_print(self) -> str:
        """With the capitals that reading it took away."""
        capitals = {
            "i": "I",
            "might": "Might",
            "mighty": "Mighty",
            "xp": "XP",
            "energy": "Energy",
            "ambush": "Ambush",
            "empowered": "Empowered",
        }
        return " ".join(capitals.get(word, word) for word in self.words.split())


def one_or_more(field: Field) -> list[Field]:
    return list(field) if isinstance(field.value, list) or not field else [field]
