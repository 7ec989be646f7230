"""What an "if" or a "while" asks."""

from enum import StrEnum

from runebook_game.frozen import Frozen
from runebook_game.language.selectors import HasStatus, Kind, Referent, Selector, Status, Subject
from runebook_game.language.values import Value


class Fact(StrEnum):
    PLAYED_ANOTHER_CARD = "you have played another card this turn"
    YOUR_TURN = "it is your turn"
    CHAIN = "there is a chain"
    PAID = "you paid the extra cost"
    SHOWED_OFF = "you showed off"
    FROM_HAND = "you played me from your hand"
    DID = "you do"


class Condition(Frozen, kw_only=True):
    words: str = ""
    is_negated: bool = False
    # The dependent keyword that it stands for, if any (727).
    keyword: str = ""


class Holds(Condition):
    fact: Fact


class Is(Condition):
    """The subject is there, and fits the selector."""

    subject: Subject
    like: Selector


class Compare(Condition):
    value: Value
    least: int | None = None
    most: int | None = None


def i_am(status: Status) -> Is:
    return Is(Referent.ME, Selector(Kind.OBJECT, tests=(HasStatus(status),)))


# All of them must hold.
Conditions = tuple[Condition, ...]
