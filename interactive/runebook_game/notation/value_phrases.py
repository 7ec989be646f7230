"""Phrases for amounts and conditions: "my might", "you control two or more units"."""

import re

from runebook_game.frozen import replace
from runebook_game.language.conditions import Compare, Condition, Conditions, Fact, Holds, Is, i_am
from runebook_game.language.selectors import Allegiance, Kind, Selector, Status, Who
from runebook_game.language.terms import CardType, Zone
from runebook_game.language.values import Amount, Quantity, Value
from runebook_game.notation.context import Context, Phrase, one_or_more
from runebook_game.notation.fields import Field
from runebook_game.notation.selector_phrases import read_described, read_reference, read_selector
from runebook_game.rules.keywords import empowered, legion, level

_OF_PLAYERS = {
    "your xp": Amount(Quantity.XP),
    "your points": Amount(Quantity.POINTS),
    "your opponent's xp": Amount(Quantity.XP, player=Who.OPPONENT),
    "your opponent's points": Amount(Quantity.POINTS, player=Who.OPPONENT),
    "the cards you have played this turn": Amount(Quantity.CARDS_PLAYED),
    "the energy you have paid this turn": Amount(Quantity.ENERGY_PAID),
    "the most energy you have paid for a spell this turn": Amount(Quantity.PAID_FOR_A_SPELL),
    "that much": Amount(Quantity.THAT_MUCH),
    "that many": Amount(Quantity.THAT_MUCH),
}
# Their "this turn" says what is counted, and not how long an effect lasts.
ABOUT_THIS_TURN = tuple(words for words in (*_OF_PLAYERS, *Status) if words.endswith(" this turn"))
_NAMED = {
    "legion": legion.CONDITION,
    "empowered": empowered.CONDITION,
    "mighty": replace(i_am(Status.MIGHTY), words="I am Mighty"),
    "paid": Holds(Fact.PAID, words=Fact.PAID),
    "showed off": Holds(Fact.SHOWED_OFF, words=Fact.SHOWED_OFF),
    "from hand": Holds(Fact.FROM_HAND, words=Fact.FROM_HAND),
    "your turn": Holds(Fact.YOUR_TURN, words=Fact.YOUR_TURN),
    "there is a chain": Holds(Fact.CHAIN, words=Fact.CHAIN),
    "you have attacked this turn": Compare(
        Amount(Quantity.ATTACKS), least=1, words="you have attacked this turn"
    ),
    "you do": Holds(Fact.DID, words=Fact.DID),
    "you don't": Holds(Fact.DID, words="you don't", is_negated=True),
}
_BOUND = r"(?P<number>no|\w+)(?: or (?P<way>more|less|fewer))?"
_YOUR_HAND = Selector(Kind.CARD, Allegiance.FRIENDLY, zone=Zone.HAND)


def read_value(phrase: Phrase) -> Value:
    number = phrase.number()
    return replace(_amount(phrase), words=phrase.in_print) if number is None else number


def _amount(phrase: Phrase) -> Amount:
    if phrase.words in _OF_PLAYERS:
        return _OF_PLAYERS[phrase.words]
    if found := phrase.match(r"(?:the number of )?(\w+) counters on (.+)"):
        return Amount(Quantity.COUNTERS, read_described(phrase.part(found[2])), counter=found[1])
    if found := phrase.match(r"the number of (.+)"):
        return Amount(Quantity.NUMBER, read_described(phrase.part(found[1])))
    if found := phrase.match(r"the highest (might|cost) among (.+)"):
        return Amount(Quantity(found[1]), read_described(phrase.part(found[2])), is_highest=True)
    if (found := phrase.match(r"(.+) (might|cost|damage)")) and (
        of := read_reference(phrase.part(found[1]))
    ) is not None:
        return Amount(Quantity(found[2]), of)
    return phrase.refuse("has an amount that is not simulated; the manual lists those that are")


def scaled(value: Value, factor: int) -> Value:
    return value * factor if isinstance(value, int) else replace(value, times=value.times * factor)


def read_signed(field: Field, context: Context) -> Value:
    """A number from -30 to 99, or an amount with a minus before it or without."""
    phrase = Phrase(field, context) if field else None
    if phrase is None or phrase.words.lstrip("+-")[:1].isdigit():
        return field.number(least=-30)
    return scaled(
        read_value(phrase.part(phrase.words.lstrip("+-"))), -1 if phrase.words.startswith("-") else 1
    )


def read_conditions(field: Field, context: Context) -> Conditions:
    return tuple(_condition(Phrase(each, context)) for each in one_or_more(field))


def _condition(phrase: Phrase) -> Condition:
    if phrase.words in _NAMED:
        if phrase.words == "mighty" and CardType.UNIT not in phrase.context.types:
            phrase.refuse("can be asked only of a unit")
        return _NAMED[phrase.words]
    if phrase.words.startswith("not "):
        denied = _condition(phrase.part(phrase.words.removeprefix("not ")))
        return replace(
            denied, is_negated=not denied.is_negated, keyword="", words=f"it is not so that {denied.words}"
        )
    if found := phrase.match(r"level (\d\d?)"):
        return level.condition(int(found[1]))
    return replace(_comparison(phrase) or _description(phrase), words=phrase.in_print)


def _comparison(phrase: Phrase) -> Condition | None:
    if found := phrase.match(rf"(you have|your opponent has) {_BOUND} (xp|points?|cards? in hand)"):
        is_yours, noun = found[1] == "you have", found[4]
        hand = replace(_YOUR_HAND, allegiance=Allegiance.FRIENDLY if is_yours else Allegiance.ENEMY)
        score = Amount(
            Quantity.XP if noun == "xp" else Quantity.POINTS, player=Who.YOU if is_yours else Who.OPPONENT
        )
        return _bounded(Amount(Quantity.NUMBER, hand) if "hand" in noun else score, found, phrase)
    if found := phrase.match(rf"(you have|your opponent has) played {_BOUND} cards? this turn"):
        player = Who.YOU if found[1] == "you have" else Who.OPPONENT
        return _bounded(Amount(Quantity.CARDS_PLAYED, player=player), found, phrase)
    if found := phrase.match(rf"(you control|there is|there are) {_BOUND} (.+)"):
        selector = read_selector(phrase.part(found[4]))
        selector = (
            replace(selector, allegiance=Allegiance.FRIENDLY) if found[1] == "you control" else selector
        )
        if found["number"] in ("a", "an", "another"):
            return Compare(
                Amount(Quantity.NUMBER, replace(selector, is_other=found["number"] == "another")), least=1
            )
        return _bounded(Amount(Quantity.NUMBER, selector), found, phrase)
    if found := phrase.match(r"(.+) is (?P<number>\d\d?)(?: or (?P<way>more|less))?"):
        return _bounded(read_value(phrase.part(found[1])), found, phrase)
    return None


def _bounded(value: Value, found: re.Match[str], phrase: Phrase) -> Condition:
    number = 0 if found["number"] == "no" else phrase.part(found["number"]).number()
    if number is None:
        phrase.refuse("needs a number")
    way = found["way"]
    return Compare(value, None if way in ("less", "fewer") else number, None if way == "more" else number)


def _description(phrase: Phrase) -> Condition:
    found = phrase.match(r"(.+?) (?:am|is|are) (not )?(.+)")
    subject = read_reference(phrase.part(found[1])) if found else None
    if not found or subject is None:
        phrase.refuse("is not a condition that is simulated; the manual lists those that are")
    words = found[3]
    if not words.startswith(("a ", "an ", "another ")):
        words = f"{words} object" if " " not in words and words != "here" else f"object {words}"
    return Is(subject, read_selector(phrase.part(words)), is_negated=bool(found[2]))
