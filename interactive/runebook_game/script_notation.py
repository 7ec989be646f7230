"""Targets and effects as board files write them: short phrases over a closed vocabulary."""

import re
from dataclasses import replace

from runebook_game.abilities import (
    VALUED_KEYWORDS,
    Allegiance,
    Effect,
    Keyword,
    Kind,
    Script,
    Selector,
    Verb,
    Where,
)
from runebook_game.cards import TOKENS
from runebook_game.fields import Field

_SELECTOR = re.compile(
    r"(?:an? )?(?P<other>(?:an)?other )?(?:(?P<side>friendly|enemy) )?(?P<kind>unit|gear|spell|battlefield)s?"
    r"(?: (?P<where>at a battlefield|in a base|here|there))?(?: with (?P<might>\d\d?) might or less)?"
)
_COUNT = r"(?P<amount>[1-9]\d?)"
_SUBJECT = r"(?P<subject>me|target(?: [1-9])?|all .+?)"
_PHRASES = (
    (rf"deal {_COUNT} to {_SUBJECT}", Verb.DEAL),
    (rf"give {_SUBJECT} (?P<amount>[+-]\d\d?) might(?: min (?P<least>\d\d?))?", Verb.GIVE_MIGHT),
    (rf"give {_SUBJECT} (?P<keyword>[a-z]+(?: \d\d?)?)", Verb.GIVE_KEYWORD),
    (rf"move {_SUBJECT}(?P<where> to base| here)?", Verb.MOVE),
    (rf"return {_SUBJECT} to hand", Verb.RETURN),
    (rf"channel {_COUNT}(?P<turned> exhausted)?", Verb.CHANNEL),
    (
        rf"play (?:a )?(?P<turned>ready )?(?P<token>{'|'.join(TOKENS)}) token(?P<where> here)?",
        Verb.PLAY_TOKEN,
    ),
    ("predict", Verb.PREDICT),
    *((f"{verb} {_COUNT}", verb) for verb in (Verb.DRAW, Verb.DISCARD, Verb.SCORE)),
    *(
        (f"{verb} {_SUBJECT}", verb)
        for verb in (Verb.KILL, Verb.HEAL, Verb.READY, Verb.EXHAUST, Verb.STUN, Verb.BUFF)
    ),
    *((f"{verb} {_SUBJECT}", verb) for verb in (Verb.RECALL, Verb.BANISH, Verb.REPLAY, Verb.COUNTER)),
)
_ALSO_FOR_GEAR = (Verb.KILL, Verb.READY, Verb.EXHAUST, Verb.RETURN, Verb.BANISH)
_WHERES = {None: Where.ANYWHERE, " to base": Where.BASE, " here": Where.HERE}
_MOST_TARGETS = 3
# The others matter only while a card is being played.
GRANTABLE = (*VALUED_KEYWORDS, Keyword.BACKLINE, Keyword.GANKING, Keyword.TANK)


def _phrase(field: Field) -> str:
    return " ".join(field.text().lower().split())


def read_keyword(field: Field, allowed: tuple[Keyword, ...]) -> tuple[Keyword, int]:
    name, _, value = _phrase(field).partition(" ")
    if name in ("deathknell", "equip", "legion", "repeat"):
        field.refuse(f"{name} needs its text or cost; the manual shows how it is written")
    if name not in list(Keyword):
        field.refuse(f"the keyword “{field.text()}” is not simulated")
    if Keyword(name) not in allowed or (value and Keyword(name) not in VALUED_KEYWORDS):
        field.refuse(f"“{field.text()}” is not simulated in this place")
    return Keyword(name), Field(value or None, field.keys).number(1, least=1)


def read_selector(field: Field) -> Selector:
    if _phrase(field) == "me":
        return Selector(Kind.ME)
    if not (found := _SELECTOR.fullmatch(_phrase(field))):
        field.refuse(f"“{field.text()}” is not simulated; write something like “enemy unit at a battlefield”")
    most_might = int(found["might"]) if found["might"] else None
    selector = Selector(
        Kind(found["kind"]),
        Allegiance(found["side"] or ""),
        Where(found["where"] or ""),
        bool(found["other"]),
        most_might,
    )
    has_place = selector.kind in (Kind.UNIT, Kind.GEAR)
    if (
        (selector.where and not has_place)
        or (most_might is not None and selector.kind is not Kind.UNIT)
        or (selector.kind is Kind.BATTLEFIELD and selector.allegiance)
    ):
        field.refuse(f"“{field.text()}” is not simulated")
    return selector


def read_script(field: Field, source: Kind | None, *, has_place: bool) -> Script:
    """`source` is what "me" would be, and `has_place` whether "here" means anything."""
    targets = tuple(map(read_selector, field["targets"]))
    if len(targets) > _MOST_TARGETS:
        field["targets"].refuse(f"expected at most {_MOST_TARGETS} targets")
    for item, target in zip(field["targets"], targets, strict=True):
        if (
            target.kind is Kind.ME
            or target.where is Where.THERE
            or (target.where is Where.HERE and not has_place)
        ):
            item.refuse(f"“{item.text()}” cannot be a target here")
    effects = tuple(_read_effect(item) for item in field["effects"])
    for item, effect in zip(field["effects"], effects, strict=True):
        if cause := _misuse(effect, targets, source, has_place=has_place):
            item.refuse(f"“{item.text()}” {cause}")
    return Script(targets, effects)


def _read_effect(field: Field) -> Effect:
    for pattern, verb in _PHRASES:
        if found := re.fullmatch(pattern, _phrase(field)):
            parts = found.groupdict()
            effect = Effect(
                verb,
                amount=int(parts.get("amount") or 0),
                subject=_read_subject(parts.get("subject"), field),
                least=int(parts["least"]) if parts.get("least") else None,
                where=_WHERES[parts.get("where")],
                token=parts.get("token") or "",
                is_turned=bool(parts.get("turned")),
            )
            if not parts.get("keyword"):
                return effect
            keyword, value = read_keyword(Field(parts["keyword"], field.keys), GRANTABLE)
            return replace(effect, keyword=keyword, amount=value)
    return field.refuse(f"the effect “{field.text()}” is not simulated; the manual lists those that are")


def _read_subject(words: str | None, field: Field) -> int | Selector | None:
    if words is None:
        return None
    if words.startswith("target"):
        return int(words.removeprefix("target") or 1) - 1
    return read_selector(Field(words.removeprefix("all "), field.keys))


def _misuse(
    effect: Effect, targets: tuple[Selector, ...], source: Kind | None, *, has_place: bool
) -> str | None:
    subject = effect.subject
    if isinstance(subject, int) and subject >= len(targets):
        return "names a target that `targets` does not declare"
    selector = targets[subject] if isinstance(subject, int) else subject
    if not has_place and Where.HERE in (effect.where, selector and selector.where):
        return "says “here”, and this card has no location"
    if effect.least is not None and effect.amount > 0:
        return "has a minimum, which only a decrease can have"
    if selector is None:
        return None
    if selector.where is Where.THERE and (
        selector.most_might is not None or not targets or targets[0].kind is not Kind.BATTLEFIELD
    ):
        return "says “there”, which needs a battlefield as the first target"
    if (
        effect.verb is Verb.MOVE
        and not effect.where
        and not isinstance(subject, int)
        and selector.kind is not Kind.ME
    ):
        return "needs a destination: “to base” or “here”"
    kinds = (
        (Kind.SPELL,)
        if effect.verb is Verb.COUNTER
        else (Kind.UNIT, Kind.GEAR)
        if effect.verb in _ALSO_FOR_GEAR
        else (Kind.UNIT,)
    )
    return (
        None
        if (source if selector.kind is Kind.ME else selector.kind) in kinds
        else f"works only on a {' or '.join(kinds)}"
    )
