"""Reads the passive abilities that are not continuous effects. Each is known by one key."""

from collections.abc import Callable

from runebook_game.language.abilities import (
    Ability,
    AdditionalCost,
    AppliedCost,
    BonusDamage,
    CostChange,
    Ignore,
    Permission,
    Permit,
    PlayFrom,
    PlayTo,
    Restriction,
    VictoryScore,
)
from runebook_game.language.acts import Act
from runebook_game.language.costs import Cost
from runebook_game.language.effects import Terms
from runebook_game.language.patterns import Pattern
from runebook_game.language.selectors import Allegiance, Kind, Referent, Selector, Target, selector_text
from runebook_game.language.terms import CardType, Zone
from runebook_game.notation.context import Context, Phrase
from runebook_game.notation.event_phrases import read_pattern
from runebook_game.notation.fields import Field
from runebook_game.notation.pools import read_resources
from runebook_game.notation.scripts import check_replaceable
from runebook_game.notation.selector_phrases import read_described, read_selector
from runebook_game.notation.value_phrases import read_signed

PASSIVE_KEYS = (
    "affects",
    "cost_of",
    "cant",
    "must_pay",
    "bonus_damage",
    "play_from",
    "play_to",
    "optional_cost",
    "ignore",
    "victory_score",
    "allow",
)
_ALLOWED = {
    "many buffs": Permit.MANY_BUFFS,
    "many empowers": Permit.MANY_EMPOWERS,
    "moves here": Permit.ARRIVING,
    "lethal damage": Permit.ANY_DAMAGE_KILLS,
    "unpreventable damage": Permit.DAMAGE_GETS_THROUGH,
}


def read_passive(
    field: Field, context: Context, read_cost: Callable[[Field, Context], Cost], common: tuple[str, ...]
) -> Ability | None:
    def phrase(key: str, *others: str) -> Phrase:
        return Phrase(field.having(key, *others, *common)[key], context)

    if field["cost_of"]:
        return _cost_change(field, phrase("cost_of", "energy", "power", "min", "only"))
    if field["cant"]:
        return Restriction(_proposed(phrase("cant"), "can't"))
    if field["must_pay"]:
        cost = read_resources(field["must_pay"].having("energy", "power"))
        pattern = _proposed(phrase("when", "must_pay", "first_is_free"), "would")
        if field["first_is_free"] and pattern.acts == (Act.TARGET,):
            field["first_is_free"].refuse("is not simulated for choosing, which is done one object at a time")
        return AppliedCost(pattern, cost, field["first_is_free"].flag())
    if field["bonus_damage"]:
        return _bonus_damage(field.having("bonus_damage", "to", "of", *common), context)
    if field["play_from"]:
        zone = field.having("play_from", "cost", "if")["play_from"].one_of(
            {"trash": Zone.TRASH, "hand": Zone.HAND}
        )
        return PlayFrom(Terms(read_cost(field["cost"], context) if field["cost"] else None), zone=zone)
    if field["play_to"]:
        places = read_selector(phrase("play_to", "only", "reaction", "for"))
        return (
            PlayTo(places, field["only"].flag(), field["reaction"].flag(), _cards_meant(field, context))
            if places.kind is Kind.BATTLEFIELD
            else field["play_to"].refuse("expected battlefields")
        )
    if field["optional_cost"]:
        cards = read_selector(phrase("for", "optional_cost", "play_here"))
        if field["play_here"] and not context.has_place:
            field["play_here"].refuse("needs a card that has a location")
        offer = read_cost(field["optional_cost"], context)
        return AdditionalCost(offer, is_optional=True, affects=cards, plays_here=field["play_here"].flag())
    if field["ignore"]:
        ignored = field.having("ignore", "for", *common)["ignore"].one_of(
            {name: name for name in ("deflect", "tank", "backline")}
        )
        return Ignore(ignored, _cards_meant(field, context))
    if field["victory_score"]:
        return VictoryScore(field.having("victory_score", *common)["victory_score"].number(least=-7))
    if field["allow"]:
        return Permission(field.having("allow")["allow"].one_of(_ALLOWED))
    return None


def _cards_meant(field: Field, context: Context) -> Selector | Referent:
    return read_selector(Phrase(field["for"], context)) if field["for"] else Referent.ME


def _proposed(phrase: Phrase, mood: str) -> Pattern:
    pattern = read_pattern(phrase, mood)
    if pattern.acts[0] in (Act.PAY, Act.BECOME_MIGHTY):
        phrase.refuse("can be replaced, but forbidding it or putting a cost on it is not simulated")
    if pattern.acts[0] not in (Act.TARGET, Act.AMBUSH):
        check_replaceable(pattern, phrase.field, keeps_event=False)
    if mood == "would" and pattern.acts == (Act.PLAY,):
        phrase.refuse("is a play; `cost_of` changes what that costs")
    return pattern


def _cost_change(field: Field, phrase: Phrase) -> CostChange:
    affects = read_described(phrase)
    if not isinstance(affects, Selector) and affects is not Referent.ME:
        phrase.refuse("is not simulated; write “me”, or a kind such as “friendly spells”")
    assert not isinstance(affects, Target)
    energy, power = read_signed(field["energy"], phrase.context), field["power"].number(least=-12, most=12)
    if not energy and not power:
        field.refuse("changes nothing; add `energy` or `power`")
    return CostChange(
        affects, energy, power, field["min"].number(), field["only"].one_of({"optional costs": True}, False)
    )


def _bonus_damage(field: Field, context: Context) -> BonusDamage:
    """It is for your own damage, but a battlefield's is for everybody's."""
    to, of = (read_selector(Phrase(field[key], context)) if field[key] else None for key in ("to", "of"))
    is_anyones = context.types == (CardType.BATTLEFIELD,)
    sources = selector_text(of, is_plural=True) if of else "spells and abilities"
    against = f" against {selector_text(to, is_plural=True)}" if to else ""
    words = f"for {'' if is_anyones else 'your '}{sources}{against}"
    pattern = Pattern((Act.DEAL,), to, Allegiance.ANY if is_anyones else Allegiance.FRIENDLY, of, words=words)
    return BonusDamage(field["bonus_damage"].number(least=1), pattern)
