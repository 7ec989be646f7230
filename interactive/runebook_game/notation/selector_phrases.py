"""Phrases that name objects: "enemy unit here", "target 2", "up to two units"."""

import re

from runebook_game.frozen import replace
from runebook_game.language.abilities import ALL
from runebook_game.language.effects import Targeting
from runebook_game.language.selectors import (
    Allegiance,
    Chooses,
    HasCounter,
    HasDomain,
    HasKeyword,
    HasStatus,
    HasTag,
    Kind,
    Measures,
    Pick,
    Referent,
    Selector,
    Status,
    Subject,
    Target,
    Test,
    Where,
)
from runebook_game.language.terms import Zone
from runebook_game.language.values import Amount, Quantity
from runebook_game.notation.context import Phrase
from runebook_game.notation.pools import RUNE_NAMES
from runebook_game.rules.keywords.table import KEYWORDS

_KINDS = (
    {kind.value: kind for kind in Kind} | {f"{kind}s": kind for kind in Kind} | {"abilities": Kind.ABILITY}
)
_SIDES = {"friendly": Allegiance.FRIENDLY, "enemy": Allegiance.ENEMY, "your": Allegiance.FRIENDLY}
_ADJECTIVES = {status.value: status for status in Status if " " not in status}
_CLAUSES = {status.value: status for status in Status if " " in status} | {"alone": Status.ALONE}
_OWNERS = {"your": Allegiance.FRIENDLY, "your opponent's": Allegiance.ENEMY, "a": Allegiance.ANY}
_REFERENTS = {referent.value: referent for referent in Referent} | {
    "i": Referent.ME,
    "my": Referent.ME,
    "its": Referent.IT,
}
_PLACED = (Kind.UNIT, Kind.GEAR, Kind.PERMANENT, Kind.BATTLEFIELD, Kind.OBJECT, Kind.CARD)
_EXAMPLE = "is not simulated; write something like “enemy unit at a battlefield”"


def read_selector(phrase: Phrase) -> Selector:
    text = phrase.words.replace("spell or ability", "spell/ability").replace(
        "spells and abilities", "spell/ability"
    )
    words = text.split()
    noun = next(
        (index for index, word in enumerate(words) if word in _KINDS or word == "spell/ability"), None
    )
    if noun is None:
        phrase.refuse(_EXAMPLE)
    selector = Selector(_KINDS.get(words[noun], Kind.SPELL_OR_ABILITY))
    for word in words[:noun]:
        selector = _with_adjective(selector, word, phrase)
    rest = " ".join(words[noun + 1 :]).replace("spell/ability", "spell or ability")
    while rest:
        selector, rest = _with_clause(selector, phrase.part(rest))
    has_might = any(isinstance(test, Measures) and not test.of_cost for test in selector.tests)
    if (selector.where and selector.kind not in _PLACED) or (
        has_might and selector.kind not in (Kind.UNIT, Kind.OBJECT)
    ):
        phrase.refuse("is not simulated")
    _check_place(selector.where, phrase)
    return selector


def _check_place(where: Where, phrase: Phrase) -> None:
    context = phrase.context
    if where in (Where.HERE, Where.ELSEWHERE) and not context.has_place:
        phrase.refuse("says “here”, and this card has no location")
    if where is Where.THERE and not (context.targets or context.has_event):
        phrase.refuse("says “there”, which needs a battlefield as the first target")
    if where is Where.ORIGIN and not context.has_event:
        phrase.refuse("says “where it was”, which needs an event")


def read_place(phrase: Phrase) -> Where:
    """After a verb: "to base", "here"."""
    words = phrase.words.removeprefix("to ").removeprefix("its ").removeprefix("a ")
    places = {"": Where.ANYWHERE, "base": Where.BASE, "battlefield": Where.BATTLEFIELD}
    where = places[words] if words in places else Where(words)
    _check_place(where, phrase)
    return where


def _tested(selector: Selector, test: Test) -> Selector:
    return replace(selector, tests=(*selector.tests, test))


def _with_adjective(selector: Selector, word: str, phrase: Phrase) -> Selector:
    plain = word.removeprefix("non-")
    if word in ("a", "an"):
        return selector
    if word in ("other", "another"):
        return replace(selector, is_other=True)
    if word in _SIDES:
        return replace(selector, allegiance=_SIDES[word])
    if plain in RUNE_NAMES:
        words = word.replace(plain, plain.title())
        return _tested(selector, HasDomain(RUNE_NAMES[plain], words=words, is_negated=plain != word))
    if plain not in _ADJECTIVES:
        phrase.refuse(_EXAMPLE)
    return _tested(
        selector, HasStatus(_ADJECTIVES[plain], words=phrase.part(word).in_print, is_negated=plain != word)
    )


def _with_clause(selector: Selector, phrase: Phrase) -> tuple[Selector, str]:
    """Reads one clause off the front, and gives what is left."""
    text = f"{phrase.words} "
    for words, status in _CLAUSES.items():
        if text.startswith(f"{words} "):
            said = "that is alone" if status is Status.ALONE else words
            zone = Zone.BANISHMENT if status is Status.LINKED else selector.zone
            return _tested(replace(selector, zone=zone), HasStatus(status, words=said)), text[
                len(words) :
            ].strip()
    for where in Where:
        if where and text.startswith(f"{where} "):
            return replace(selector, where=where), text[len(where) :].strip()
    if text.startswith("with the most might "):  # among those that the words so far describe
        most = Measures(
            of_cost=False,
            least=Amount(Quantity.MIGHT, selector, is_highest=True),
            words="with the most Might",
        )
        return _tested(selector, most), text.removeprefix("with the most might").strip()
    if text.startswith("being played "):
        return replace(selector, zone=Zone.CHAIN), text.removeprefix("being played").strip()
    if found := re.match(r"(?:in|from) (your opponent's|your|a) (trash|hand|banishment) ", text):
        side = _OWNERS[found[1]] or selector.allegiance
        return replace(selector, zone=Zone(found[2]), allegiance=side), text[found.end() :].strip()
    test, length = _test(phrase, text)
    return _tested(selector, replace(test, words=phrase.part(text[:length]).in_print)), text[length:].strip()


def _test(phrase: Phrase, text: str) -> tuple[Test, int]:
    if found := re.match(r"(?:with (\d\d?) might|that costs? (\d\d?)) or (less|more) ", text):
        size, of_cost = int(found[1] or found[2]), not found[1]
        return (
            Measures(of_cost, most=size) if found[3] == "less" else Measures(of_cost, least=size)
        ), found.end()
    if found := re.match(
        r"with (no more|no less|less|more) might than (me|it|target(?: \d)?|picked|shown) ", text
    ):
        other = Amount(Quantity.MIGHT, read_subject(phrase.part(found[2])))
        test = (
            Measures(of_cost=False, most=other)
            if found[1] in ("no more", "more")
            else Measures(of_cost=False, least=other)
        )
        return replace(test, is_negated=not found[1].startswith("no")), found.end()
    if found := re.match(r"(not )?tagged ([\w'-]+(?: or [\w'-]+)*) ", text):
        return HasTag(tuple(found[2].split(" or ")), is_negated=bool(found[1])), found.end()
    if found := re.match(r"with(out)? an? (?:(\w+) )?counter ", text):
        return HasCounter(found[2] or "", is_negated=bool(found[1])), found.end()
    if found := re.match(r"that chooses? (only )?(.+)", text):
        what = phrase.part(found[2])
        chosen = Referent(what.words) if what.words in ("me", "it") else read_selector(what)
        return Chooses(chosen, bool(found[1])), found.end()
    if (found := re.match(r"with(out)? (show off|[\w-]+) ", text)) and found[2] in KEYWORDS:
        return HasKeyword(found[2], is_negated=bool(found[1])), found.end()
    return phrase.refuse(_EXAMPLE)


def _counted(phrase: Phrase) -> tuple[int, int, Phrase] | None:
    """The least and the most, and the words after the number."""
    if phrase.words.startswith("any number of "):
        return 0, ALL, phrase.part(phrase.words.removeprefix("any number of "))
    rest = phrase.words.removeprefix("up to ")
    first, _, words = rest.partition(" ")
    number = None if first in ("a", "an") else phrase.part(first).number()
    return (number if rest == phrase.words else 0, number, phrase.part(words)) if number else None


def read_targeting(phrase: Phrase) -> Targeting:
    least, most, rest = _counted(phrase) or (1, 1, phrase)
    words, _, total = rest.words.partition(" with total might ")
    total_might = phrase.part(total.removesuffix(" or less")).number() if total else None
    if total and total_might is None:
        phrase.refuse(_EXAMPLE)
    are_distinct = words.endswith(" with different names")
    words = words.removesuffix(" with different names")
    is_together = words.endswith(" at the same location")
    if words in _REFERENTS:
        phrase.refuse("cannot be a target here")
    selector = read_selector(phrase.part(words.removesuffix(" at the same location")))
    if selector.zone is Zone.HAND:
        phrase.refuse("cannot be a target, since a hand is not public; name it in the effect instead")
    return Targeting(selector, least, most, is_together, total_might, are_distinct)


def read_reference(phrase: Phrase) -> Referent | Target | None:
    words, context = phrase.words.removesuffix("'s"), phrase.context
    if words in _REFERENTS:
        if _REFERENTS[words] is Referent.IT and not context.has_event:
            phrase.refuse(
                "says “it”, which is the object of a trigger or of a replaced event; write “target” or “them”"
            )
        return _REFERENTS[words]
    if words != "target" and not (words.startswith("target ") and words[7:] in tuple("123456789")):
        return None
    index = int(words[7:] or 1) - 1
    return (
        Target(index)
        if index < len(context.targets)
        else phrase.refuse("names a target that `targets` does not declare")
    )


def read_subject(phrase: Phrase, *, is_cost: bool = False) -> Subject:
    """ "A unit" would be a target on a real card, so outside a cost or a pile a pick must be spelled "one unit"."""
    if (reference := read_reference(phrase)) is not None:
        return reference
    if phrase.words.startswith("all "):
        return read_selector(phrase.part(phrase.words.removeprefix("all ")))
    least, most, rest = _counted(phrase) or (1, 1, phrase)
    selector = read_selector(rest)
    if rest is phrase and not (is_cost or selector.zone or "among them" in phrase.words):
        phrase.refuse("chooses an object: declare it in `targets`, or write “one …” to pick it on resolution")
    return Pick(selector, most, is_up_to=least < most)


def read_described(phrase: Phrase) -> Referent | Target | Selector:
    """In a trigger or a condition, "a unit" is any unit."""
    reference = read_reference(phrase)
    return read_selector(phrase.part(phrase.words.removeprefix("all "))) if reference is None else reference
