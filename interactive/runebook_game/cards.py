"""Cards are data over a closed set of effects."""

from dataclasses import dataclass
from enum import StrEnum

from runebook_game.resources import Domain, Resources


class CardType(StrEnum):
    UNIT = "unit"
    GEAR = "gear"
    SPELL = "spell"
    FILLER = "filler"  # stands for a card that the board has no use for


@dataclass(frozen=True, slots=True)
class Channel:
    count: int
    exhausted: bool = False


@dataclass(frozen=True, slots=True)
class Draw:
    count: int


Effect = Channel | Draw
NOTHING = Resources()


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    type: CardType
    cost: Resources = NOTHING
    domain: Domain | None = None
    might: int = 0
    # What its Reaction ability adds, for the cost of exhausting it.
    adds: Resources = NOTHING
    effects: tuple[Effect, ...] = ()


FILLER = Card("Filler card", CardType.FILLER)
