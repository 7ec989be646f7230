"""Amounts that are worked out as an instruction is carried out."""

from enum import StrEnum

from runebook_game.frozen import Frozen
from runebook_game.language.selectors import Subject, Who


class Quantity(StrEnum):
    MIGHT = "might"
    COST = "cost"
    DAMAGE = "damage"
    COUNTERS = "counters"
    NUMBER = "number"
    XP = "xp"
    POINTS = "points"
    CARDS_PLAYED = "cards played"
    ENERGY_PAID = "energy paid"
    PAID_FOR_A_SPELL = "paid for a spell"
    ATTACKS = "attacks"
    THAT_MUCH = "that much"


class Amount(Frozen):
    """A quantity of some objects, summed, or of a player."""

    quantity: Quantity
    of: Subject | None = None
    player: Who = Who.YOU
    counter: str = ""
    times: int = 1
    is_highest: bool = False
    words: str = ""


Value = int | Amount
