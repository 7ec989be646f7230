"""A piece of our own writing from a data file, with what is needed to resolve its citations."""

from dataclasses import dataclass

from runebook.errors import Place
from runebook.rulebooks.citations import Editions


@dataclass(frozen=True)
class Prose:
    text: str
    editions: Editions
    place: Place

    def __bool__(self) -> bool:
        return bool(self.text)
