"""The kinds of ability (360 to 398). Every keyword is short for some of these."""

from enum import StrEnum

from runebook_game.frozen import Frozen, Id
from runebook_game.language.cite import RuleNumber
from runebook_game.language.conditions import Conditions
from runebook_game.language.costs import FREE, Cost
from runebook_game.language.effects import NO_SCRIPT, Effects, Script, Targeting, Terms
from runebook_game.language.patterns import Pattern
from runebook_game.language.resources import NOTHING, Domain, Resources
from runebook_game.language.selectors import Referent, Selector, Subject, Where
from runebook_game.language.terms import Zone
from runebook_game.language.values import Value


class Ability(Frozen, kw_only=True):
    """What all kinds of ability share."""

    conditions: Conditions = ()
    # Where its card must be. None is wherever such an ability usually works (365, 384).
    zone: Zone | None = None
    times_a_turn: int | None = None
    # The keyword that it spells out, with that keyword's rule.
    keyword: str = ""
    rule: RuleNumber | None = None
    # The attached card that lends it, or the object that grants it to a card being played.
    lender: Id | None = None


class Keyword(Frozen):
    """A keyword as a card has it, with whatever is printed after it."""

    name: str
    value: int = 1
    cost: Cost = FREE
    objects: Targeting | None = None
    text: "Modifier | None" = None
    lender: Id | None = None


class Permit(StrEnum):
    """What a Permission allows or demands, as a card would say it."""

    IN_SHOWDOWNS = "I can be played in showdowns"
    ON_A_CHAIN = "I can be played on a chain"
    HIDING = "I can be hidden"
    BETWEEN_BATTLEFIELDS = "I can move between battlefields"
    STAYING = "I stay at battlefields"
    DAMAGED_FIRST = "I am assigned damage first"
    DAMAGED_LAST = "I am assigned damage last"
    MANY_BUFFS = "I can have any number of buffs"
    MANY_EMPOWERS = "I can be empowered any number of times"
    ARRIVING = "any unit can make its Standard Move here"
    ANY_DAMAGE_KILLS = "your damage to enemy units is always lethal"
    DAMAGE_GETS_THROUGH = "no effect prevents your damage"


class Permission(Ability):
    permit: Permit


class Activated(Ability):
    """An ability that its controller pays for (376)."""

    cost: Cost
    script: Script
    timing: Permit | None = None
    repeat: Cost | None = None


class Adds(Ability):
    """A Reaction that adds resources for the cost of exhausting its source, and perhaps more (430.3)."""

    resources: Resources
    cost: Cost = FREE
    # If there is one, any amount of it is paid, and the resources are added that many times.
    price: Resources = NOTHING


class Triggered(Ability):
    """An ability that goes on the chain when an event fits one of its patterns (382)."""

    patterns: tuple[Pattern, ...]
    script: Script = NO_SCRIPT
    is_optional: bool = False
    cost: Cost = FREE
    repeat: Cost | None = None
    # The player of its event controls it, whoever controls its source (190.6.c).
    is_theirs: bool = False


class Replacement(Ability):
    """Puts `effects` in an event's place, unless it only changes the event or adds to it (367)."""

    pattern: Pattern
    effects: Effects = ()
    is_optional: bool = False
    keeps_event: bool = False
    plus: int = 0
    times: int = 1
    prevents: int = 0
    enters_ready: bool | None = None
    enters_at: Where = Where.ANYWHERE
    # Its effects come before the event that it keeps, and not after.
    acts_first: bool = False


# As a Prevent Value or a number of targets.
ALL = 999


class Modifier(Ability):
    """A continuous effect, which the layers apply (475)."""

    affects: Subject = Referent.ME
    base_might: int | None = None
    tags: tuple[str, ...] = ()
    domains: tuple[Domain, ...] = ()
    makes_unit: bool = False
    keywords: tuple[Keyword, ...] = ()
    abilities: tuple[Ability, ...] = ()
    loses: tuple[str, ...] = ()
    loses_all: bool = False
    might: Value = 0
    raises_to: int | None = None
    least: int | None = None


class Restriction(Ability):
    """ "Can't", which beats "can" (054)."""

    pattern: Pattern


class AppliedCost(Ability):
    """A cost on a game action (204.4). On choosing a target, it is an additional cost of the play."""

    pattern: Pattern
    resources: Resources
    # Of several events at once, the first costs nothing.
    is_first_free: bool = False


class CostChange(Ability):
    """An increase or a discount, which has a minimum of its own (356.3, 356.4)."""

    affects: Selector | Referent
    energy: Value = 0
    power: int = 0
    least: int = 0
    is_for_optional_costs: bool = False


class AdditionalCost(Ability):
    """A cost on top of the card's own (356.2), and what paying it brings."""

    cost: Cost
    is_optional: bool = False
    enters_ready: bool = False
    repeats: bool = False
    # Its own card, or the plays of others.
    affects: Selector | Referent = Referent.ME
    # The card must then be played to where this ability's source is (355.17.a).
    plays_here: bool = False


class PlayFrom(Ability):
    """Lets its card be played from its `zone`, on other terms."""

    terms: Terms


class PlayTo(Ability):
    """Lets its card or others be played to these battlefields, or to no other place (355.2.b, 355.17.b)."""

    battlefields: Selector
    is_only: bool = False
    is_reaction: bool = False
    affects: Selector | Referent = Referent.ME


class ShowOff(Ability):
    objects: Targeting


class BonusDamage(Ability):
    """More damage from spells and abilities (712)."""

    amount: int
    pattern: Pattern


class Ignore(Ability):
    """Treats a keyword as inactive for these plays, or for damage that you assign here (764)."""

    ignored: str
    affects: Selector | Referent = Referent.ME


class VictoryScore(Ability):
    change: int
