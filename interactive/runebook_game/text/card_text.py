"""A card's printed text, made from its data so that the two cannot disagree."""

from collections.abc import Iterator

from runebook_game.frozen import remembered, replace
from runebook_game.language.abilities import (
    ALL,
    Ability,
    Activated,
    AdditionalCost,
    Adds,
    AppliedCost,
    BonusDamage,
    CostChange,
    Ignore,
    Keyword,
    Modifier,
    Permission,
    Permit,
    PlayFrom,
    PlayTo,
    Replacement,
    Restriction,
    Triggered,
    VictoryScore,
)
from runebook_game.language.cards import Card
from runebook_game.language.costs import Cost
from runebook_game.language.effects import NO_SCRIPT, Effect, May, PayTo, Script
from runebook_game.language.english import amount, capital, count, listed, price
from runebook_game.language.selectors import Referent, Selector, Subject, selector_text
from runebook_game.language.values import Amount
from runebook_game.rules.keywords.glossary import Form
from runebook_game.rules.keywords.table import KEYWORDS, spelled_out
from runebook_game.text.effect_text import (
    Writer,
    any_amount_text,
    conditions_text,
    cost_text,
    targeting_text,
    terms_text,
)


def keyword_text(keyword: Keyword) -> str:
    """A keyword as it is printed: "Assault 2", "Flow for 1 Energy"."""
    name, form = keyword.name.title(), KEYWORDS[keyword.name].form
    if form is Form.COST:
        return f"{name} for {cost_text(keyword.cost)}"
    if keyword.objects:
        return f"{name} {targeting_text(keyword.objects)}"
    if keyword.text:
        (modifier,) = spelled_out(keyword)
        return f"{conditions_text(modifier.conditions)}: {' '.join(_gained(keyword.text, 'I have'))}".removesuffix(
            "."
        )
    return f"{name} {keyword.value}" if keyword.value > 1 else name


def _gains(modifier: Modifier) -> list[str]:
    might = modifier.might
    sums = (
        [f"{might:+} Might"]
        if isinstance(might, int)
        else [f"{'more' if might.times > 0 else 'less'} Might, by {might.words}"]
    )
    return [
        *([] if modifier.base_might is None else [f"a base Might of {modifier.base_might}"]),
        *([] if modifier.raises_to is None else [f"at least {modifier.raises_to} Might"]),
        *(
            f"{each}{f' (but not below {modifier.least})' * (modifier.least is not None)}"
            for each in sums
            if might
        ),
        *["the unit type"] * modifier.makes_unit,
        *(f"the tag {tag.title()}" for tag in modifier.tags),
        *(f"the domain {domain.title()}" for domain in modifier.domains),
        *map(keyword_text, modifier.keywords),
        *(f"no {name.title()}" for name in modifier.loses),
        *["no abilities"] * modifier.loses_all,
    ]


def _gained(modifier: Modifier, opening: str) -> Iterator[str]:
    if gains := _gains(modifier):
        yield f"{opening} {listed(gains)}."
    yield from map(ability_text, modifier.abilities)


def change_text(ability: Ability) -> str:
    """What an effect on one object does to it: "has Tank"."""
    if not isinstance(ability, Modifier):
        return f"has “{ability_text(ability)}”"
    quoted = [f"“{ability_text(each)}”" for each in ability.abilities]
    return f"has {listed([*_gains(ability), *quoted] or ['nothing new'])}"


def _nested(ability: Ability, writer: Writer) -> str:
    text = ability_text(ability, writer)
    return text if text.startswith("I ") else text[:1].lower() + text[1:]


def script_text(script: Script) -> str:
    return capital(Writer(_nested).script(script))


def effect_text(effect: Effect) -> str:
    if isinstance(effect, May) and effect.price:
        effect = PayTo(effect.price, effect.effects[len(effect.price.actions) + effect.price.exhausts :])
    return script_text(Script(effects=(effect,)))


def ability_text(ability: Ability, writer: Writer | None = None) -> str:
    """One ability, as its card prints it."""
    writer = writer or Writer(_nested)
    prefixes = "".join(f"{each.words}: " for each in ability.conditions if each.keyword)
    others = tuple(each for each in ability.conditions if not each.keyword)
    provided = f"if {conditions_text(others)}, " if others else ""
    limit = {None: "", 1: "Once a turn. "}.get(ability.times_a_turn, f"{ability.times_a_turn} times a turn. ")
    zone = f"From your {ability.zone}: " if ability.zone and not isinstance(ability, PlayFrom) else ""
    if isinstance(ability, Triggered):
        return f"{prefixes}{zone}{limit}{_triggered(ability, provided, writer)}"
    if isinstance(ability, Activated):
        return f"{prefixes}{limit}{_activated(ability, provided, writer)}"
    return f"{prefixes}{zone}{limit}{capital(provided + _passive(ability, writer))}"


def _triggered(ability: Triggered, provided: str, writer: Writer) -> str:
    if ability.keyword and not any(pattern.words for pattern in ability.patterns):
        return f"{ability.keyword.title()}."
    opening = listed([pattern.words for pattern in ability.patterns] or [""], "or")
    opening = (
        f"{ability.keyword.title()}: " if ability.keyword else f"{capital(opening)}, " if opening else ""
    )
    paying = f"pay {cost_text(ability.cost)} to " if ability.cost else ""
    effects = f"{provided}{'you may ' * ability.is_optional}{paying}{writer.script(ability.script)}"
    return f"{opening}{'that player follows this: ' * ability.is_theirs}{effects}{_repeat(ability.repeat)}"


def _activated(ability: Activated, provided: str, writer: Writer) -> str:
    if ability.keyword:
        return f"{ability.keyword.title()} for {cost_text(ability.cost)}."
    timing = (
        {Permit.IN_SHOWDOWNS: "Action. ", Permit.ON_A_CHAIN: "Reaction. "}[ability.timing]
        if ability.timing
        else ""
    )
    effects = f"{provided}{writer.script(ability.script)}{_repeat(ability.repeat)}"
    return f"{timing}{capital(cost_text(ability.cost))}: {effects}"


def _repeat(cost: Cost | None) -> str:
    return "" if cost is None else f" Repeat for {cost_text(cost)}."


def _plural(affects: Subject, writer: Writer) -> str:
    if isinstance(affects, Selector):
        return selector_text(affects, is_plural=True)
    return "I" if affects is Referent.ME else writer.subject(affects)


def _passive(ability: Ability, writer: Writer) -> str:
    match ability:
        case Modifier():
            return f"{_plural(ability.affects, writer)} have{change_text(ability).removeprefix('has')}."
        case CostChange():
            return _cost_change(ability, writer)
        case Replacement():
            return (
                f"if {ability.pattern.words}, {'you may ' * ability.is_optional}{_instead(ability, writer)}."
            )
        case Adds(resources, cost, unit):
            adding = f"add {amount(resources)}"
            effect = f"pay {any_amount_text(unit)} to {adding} for each" if unit else adding
            return f"Reaction. {capital(cost_text(replace(cost, exhausts=True)))}: {effect}."
        case AdditionalCost(cost, affects=Selector() as cards):
            placing = " If it is paid, the card is played here." * ability.plays_here
            return f"{_plural(cards, writer)} have an optional extra cost: {cost_text(cost)}.{placing}"
        case AdditionalCost(cost, is_optional):
            return f"{'optional ' * is_optional}extra cost: {cost_text(cost)}."
        case Restriction(pattern):
            return f"{pattern.words}."
        case AppliedCost(pattern, resources, is_first_free):
            sparing = " Of several at once, the first is free." * is_first_free
            return f"if {pattern.words}, that costs {price(resources)}.{sparing}"
        case BonusDamage(size, pattern):
            return f"{size} Bonus Damage {pattern.words}."
        case PlayFrom(terms):
            return f"I can be played{f' from your {ability.zone}' * bool(ability.zone)}{terms_text(terms)}."
        case PlayTo(battlefields, is_only, is_reaction, affects):
            timing = ", as a Reaction" * is_reaction
            places = f"{'only ' * is_only}to {selector_text(battlefields)}"
            return f"{_plural(affects, writer)} can be played {places}{timing}."
        case Ignore(ignored, affects):
            return f"ignore {ignored.title()} for {'me' if affects is Referent.ME else _plural(affects, writer)}."
        case VictoryScore(change):
            return f"a win takes {count(abs(change), 'point')} {'more' if change > 0 else 'less'}."
        case Permission(permit):
            return f"{permit}."
    raise AssertionError(ability)


def _cost_change(change: CostChange, writer: Writer) -> str:
    energy, changes = change.energy, []
    if isinstance(energy, Amount):
        changes.append(f"{'more' if energy.times > 0 else 'less'} Energy, by {energy.words}")
    elif energy:
        changes.append(f"{abs(energy)} Energy {'more' if energy > 0 else 'less'}")
    if change.power:
        changes.append(f"{abs(change.power)} Power {'more' if change.power > 0 else 'less'}")
    subject = _plural(change.affects, writer)
    subject = f"the optional costs of {subject}" if change.is_for_optional_costs else subject
    return f"{subject} cost {listed(changes)}{f', but not below {change.least}' * bool(change.least)}."


def _instead(ability: Replacement, writer: Writer) -> str:
    if not ability.keeps_event:
        return (
            f"instead {listed(list(writer.sentences(ability.effects)))}" if ability.effects else "skip that"
        )
    entering = {None: [], True: ["have it enter ready"], False: ["have it enter exhausted"]}[
        ability.enters_ready
    ]
    changes = [
        *[f"make it {ability.plus} more"] * bool(ability.plus),
        *[f"multiply it by {ability.times}"] * (ability.times > 1),
        *[f"prevent {'all' if ability.prevents == ALL else ability.prevents} of it"] * bool(ability.prevents),
        *entering,
        *[f"have it enter {ability.enters_at}"] * bool(ability.enters_at),
        *(
            [f"{'first' if ability.acts_first else 'also'} {writer.clause(ability.effects)}"]
            if ability.effects
            else []
        ),
    ]
    return listed(changes)


@remembered
def printed_text(card: Card) -> str:
    """All of a card's rules text and Effect Text."""
    lines = [f"{keyword_text(keyword)}." for keyword in card.keywords if not keyword.text]
    if card.attached:
        gives = listed([f"{card.attached.might:+} Might", *map(keyword_text, card.attached.keywords)])
        lines += [f"Gives {gives}.", *(f"Gives “{ability_text(each)}”" for each in card.attached.abilities)]
    lines += map(ability_text, card.abilities)
    lines += (f"{keyword_text(keyword)}." for keyword in card.keywords if keyword.text)
    return " ".join([*lines, *([script_text(card.script)] if card.script != NO_SCRIPT else [])])
