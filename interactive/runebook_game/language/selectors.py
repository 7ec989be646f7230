"""How a card names game objects, players and places."""

from enum import StrEnum
from typing import TYPE_CHECKING

from runebook_game.frozen import Frozen, Id
from runebook_game.language.english import one
from runebook_game.language.resources import Domain
from runebook_game.language.terms import Zone

if TYPE_CHECKING:
    from runebook_game.language.values import Value


class Kind(StrEnum):
    UNIT = "unit"
    GEAR = "gear"
    SPELL = "spell"
    RUNE = "rune"
    LEGEND = "legend"
    BATTLEFIELD = "battlefield"
    PERMANENT = "permanent"
    ABILITY = "ability"
    SPELL_OR_ABILITY = "spell or ability"
    CARD = "card"
    OBJECT = "object"


class Allegiance(StrEnum):
    """Whose something is, as the controller of the text sees it (740.1)."""

    ANY = ""
    FRIENDLY = "friendly"
    ENEMY = "enemy"


class Where(StrEnum):
    ANYWHERE = ""
    BATTLEFIELD = "at a battlefield"
    BASE = "in a base"
    HERE = "here"
    ELSEWHERE = "at another location"
    THERE = "there"  # where the first target is, or else where the event took place
    ORIGIN = "where it was"  # where the event's object came from
    AFFECTED = "where they are"  # what the last instruction acted on


class Status(StrEnum):
    EXHAUSTED = "exhausted"
    READY = "ready"
    DAMAGED = "damaged"
    BUFFED = "buffed"
    STUNNED = "stunned"
    EMPOWERED = "empowered"
    EMPOWERABLE = "able to be empowered"
    MIGHTY = "mighty"
    TOKEN = "token"
    UNIT = "unit"  # for "non-unit"
    EQUIPPED = "equipped"
    ATTACHED = "attached"
    ON_ME = "attached to me"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    IN_COMBAT = "in combat"
    ALONE = "alone"
    OCCUPIED = "occupied"
    GARRISONED = "where you have units"
    INVADED = "where your opponent has units"
    OPEN = "open"
    SCORED = "you scored this turn"
    SEEN = "among them"
    LINKED = "banished with me"
    NAMED = "with that name"
    CHOSEN_CHAMPION = "counting as your chosen champion"


class Test(Frozen, kw_only=True):
    """One demand that a selector makes of an object."""

    words: str = ""
    is_negated: bool = False


class HasStatus(Test):
    status: Status


class HasTag(Test):
    any_of: tuple[str, ...]


class HasDomain(Test):
    domain: Domain


class HasKeyword(Test):
    keyword: str


class HasCounter(Test):
    counter: str


class Measures(Test):
    """Its Might or its printed Energy cost lies within bounds."""

    of_cost: bool
    least: "Value | None" = None
    most: "Value | None" = None


class Chooses(Test):
    """A chain item that targets such an object, and if `is_only`, no second one."""

    chosen: "Selector | Referent"
    is_only: bool = False


class Selector(Frozen):
    """Every object of a kind that passes some tests, such as "other friendly units here"."""

    kind: Kind
    allegiance: Allegiance = Allegiance.ANY
    where: Where = Where.ANYWHERE
    is_other: bool = False
    tests: tuple[Test, ...] = ()
    # None is the zone that the kind implies (355.9.a).
    zone: Zone | None = None


class Referent(StrEnum):
    """An object that the text points to without choosing it (359.3.f)."""

    ME = "me"
    THIS = "this"  # the attached card whose Effect Text this is (136.2.d)
    WEARER = "wearer"
    IT = "it"  # the object of the event that triggered or is replaced
    PICKED = "picked"
    AFFECTED = "them"  # what the last instruction acted on
    SHOWN = "shown"


class Target(Frozen):
    """All that was chosen for one entry of a script's targets."""

    index: int


class Pick(Frozen):
    """Objects that are picked as the instruction is carried out, and so are no targets (355.10)."""

    among: Selector
    count: int = 1
    is_up_to: bool = False


class Picked(Frozen):
    """What stands in for a Pick once it is made."""

    ids: tuple[Id, ...]


Subject = Selector | Referent | Target | Pick | Picked


class Who(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    EACH = "each player"
    THEY = "that player"


class PlayerOf(Frozen):
    subject: Subject
    is_owner: bool = False


_WHOSE = {Allegiance.ANY: "a", Allegiance.FRIENDLY: "your", Allegiance.ENEMY: "your opponent's"}
_PLURALS = {Kind.GEAR: "gear", Kind.ABILITY: "abilities", Kind.SPELL_OR_ABILITY: "spells and abilities"}


def selector_text(selector: Selector, *, is_plural: bool = False) -> str:
    """A selector in words: "an enemy unit here"."""
    noun = _PLURALS.get(selector.kind, f"{selector.kind}s") if is_plural else selector.kind
    before = [test.words for test in selector.tests if " " not in test.words]
    after = [test.words for test in selector.tests if " " in test.words]
    side, place = str(selector.allegiance), str(selector.where)
    if selector.zone:
        side, place = "", f"in {_WHOSE[selector.allegiance]} {selector.zone}"
    words = " ".join(filter(None, (side, *before, noun, place, *after)))
    if is_plural:
        return f"other {words}" if selector.is_other else words
    return f"another {words}" if selector.is_other else one(words)
