"""Builds an instruction from the parts of its phrase, and refuses one that could not work as written."""

from collections.abc import Callable

from runebook_game.frozen import replace
from runebook_game.language.abilities import ALL, Ability, Keyword, Modifier, PlayFrom
from runebook_game.language.acts import Act
from runebook_game.language.cards import Card
from runebook_game.language.effects import USUAL_TERMS, Instruction, Terms
from runebook_game.language.english import amount, count, listed, one, price
from runebook_game.language.resources import NOTHING, Resources
from runebook_game.language.selectors import (
    Allegiance,
    Kind,
    Pick,
    Referent,
    Selector,
    Subject,
    Target,
    Where,
    selector_text,
)
from runebook_game.language.terms import CardType, Duration
from runebook_game.language.values import Amount, Quantity, Value
from runebook_game.notation.context import Context, Phrase
from runebook_game.notation.fields import Field
from runebook_game.notation.instruction_phrases import Row, matching
from runebook_game.notation.pools import POWER_NAMES
from runebook_game.notation.selector_phrases import read_described, read_place, read_selector, read_subject
from runebook_game.notation.value_phrases import ABOUT_THIS_TURN, read_value, scaled
from runebook_game.rules.actions.table import ACTIONS
from runebook_game.rules.keywords.glossary import Form
from runebook_game.rules.keywords.table import KEYWORDS
from runebook_game.text.card_text import keyword_text
from runebook_game.text.effect_text import duration_text, terms_text

# Gives the token of that name, or None.
TokenFinder = Callable[[str], Card | None]
_IGNORING = {
    "its cost": Terms(ignores_energy=True, ignores_power=True),
    "its energy cost": Terms(ignores_energy=True),
    "its power cost": Terms(ignores_power=True),
    "all costs": Terms(ignores_everything=True),
}
_PLACES = {Where.ANYWHERE: "", Where.BASE: " to its base"}
_BROAD_KINDS = (Kind.CARD, Kind.PERMANENT, Kind.OBJECT, Kind.SPELL_OR_ABILITY)
_OFF_THE_BOARD_ONLY = (Act.PLAY, Act.DISCARD, Act.DRAW, Act.REVEAL, Act.LOOK)


def read_keyword(field: Field, types: tuple[CardType, ...], *, is_granted: bool = False) -> Keyword:
    """One that is written as its name, perhaps with a number."""
    name, _, value = " ".join(field.text().lower().split()).replace("show off", "show_off").partition(" ")
    entry = KEYWORDS.get(name.replace("_", " "))
    if entry is None:
        field.refuse(f"the keyword “{field.text()}” is not simulated")
    if entry.form not in (Form.PLAIN, Form.EACH, Form.VALUE):
        field.refuse(f"{entry.name} needs its text or cost; the manual shows how it is written")
    is_misplaced = not set(types) & set(entry.present_on) or (is_granted and entry.is_printed_only)
    if is_misplaced or (value and entry.form is not Form.VALUE):
        field.refuse(f"“{field.text()}” is not simulated in this place")
    return Keyword(name, Field(value or None, field.keys).number(1, least=1))


def read_instruction(phrase: Phrase, find_token: TokenFinder, *, is_cost: bool = False) -> Instruction:
    phrase, duration, each = _without_suffixes(phrase)
    found = matching(phrase)
    if found is None:
        phrase.field.refuse(
            f"the effect “{phrase.field.text()}” is not simulated; the manual lists those that are"
        )
    row, said = found
    if duration and not row.duration:
        phrase.refuse("has a duration, but is over at once")
    instruction = Instruction(
        row.act,
        subject=read_subject(phrase.part(said["subject"]), is_cost=is_cost) if "subject" in said else None,
        amount=_amount(row, said, phrase, each),
        other=read_subject(phrase.part(said["other"])) if "other" in said else None,
        place=read_place(phrase.part(said.get("place", ""))),
        duration=duration or row.duration or Duration.THIS_TURN,
        limit=int(said["limit"]) if "limit" in said else None,
        resources=_resources(phrase.part(said["resources"])) if "resources" in said else NOTHING,
        names=_names(said),
        token=_token(phrase, said["token"], find_token) if "token" in said else None,
        terms=_terms(phrase, said),
        ability=_lasting_ability(phrase, said),
        is_split="split" in said,
    )
    if row.act is Act.REMOVE_COUNTER and instruction.subject is None:
        instruction = replace(instruction, subject=Pick(Selector(Kind.PERMANENT, Allegiance.FRIENDLY)))
    _check(instruction, row, phrase)
    return replace(instruction, words=_wording(row, instruction, said))


def _without_suffixes(phrase: Phrase) -> tuple[Phrase, Duration | None, Amount | None]:
    possible = () if phrase.words.endswith(ABOUT_THIS_TURN) else Duration
    duration = next((each for each in possible if phrase.words.endswith(f" {each}")), None)
    words, _, counted = phrase.words.removesuffix(f" {duration}").partition(" for each ")
    each = (
        Amount(Quantity.NUMBER, read_described(phrase.part(counted)), words=f"each {counted}")
        if counted
        else None
    )
    return phrase.part(words), duration, each


def _amount(row: Row, said: dict[str, str], phrase: Phrase, each: Amount | None) -> Value:
    if "all" in said or ("limit" in said and "amount" not in said):
        return ALL
    has_default = row.act in (Act.PREDICT, Act.PUT_COUNTER, Act.REMOVE_COUNTER)
    value = read_value(phrase.part(said["amount"])) if "amount" in said else int(has_default)
    if value == 0 and "amount" in said and row.act is not Act.CHANGE_MIGHT:
        phrase.refuse("is not simulated; an amount is at least 1")
    if each and (not isinstance(value, int) or not value):
        phrase.refuse("says “for each”, which needs a number to multiply")
    if each and isinstance(value, int):
        value = replace(each, times=value, words=f"{value} for {each.words}")
    if "limit" in said and (said.get("sign") == "-") != (" min " in phrase.words):
        phrase.refuse(
            "has a minimum, which only a decrease can have, or a maximum, which only an increase can"
        )
    return scaled(value, -1) if said.get("sign") == "-" else value


def _names(said: dict[str, str]) -> tuple[str, ...]:
    if "name" not in said:
        return ()
    return (Act.FINISH_PLAYING if said["name"] == "play" else said["name"],)


def _resources(phrase: Phrase) -> Resources:
    total = NOTHING
    for part in phrase.words.split(" and "):
        found = phrase.part(part).match(r"([1-9]) (?:energy|(\w+) power)")
        if not found or (found[2] and found[2] not in POWER_NAMES):
            phrase.refuse("is not simulated; write something like “add 1 energy and 1 fury power”")
        total += (
            Resources(power=(POWER_NAMES[found[2]],) * int(found[1]))
            if found[2]
            else Resources(int(found[1]))
        )
    return total


def _token(phrase: Phrase, name: str, find_token: TokenFinder) -> Card:
    return find_token(name.title()) or phrase.refuse("is not simulated: the rules define no such token")


def _granted(phrase: Phrase, words: str) -> Keyword:
    return read_keyword(Field(words, phrase.field.keys), (CardType.UNIT, CardType.GEAR), is_granted=True)


def _terms(phrase: Phrase, said: dict[str, str]) -> Terms:
    terms = _IGNORING.get(said.get("ignored", ""), USUAL_TERMS)
    if "may_go" in said:
        terms = replace(terms, may_go=read_place(phrase.part(said["may_go"])))
    if "places" in said:
        terms = replace(terms, places=read_selector(phrase.part(said["places"])))
    if "state" in said:
        terms = replace(terms, enters_ready=said["state"] == "ready")
    return (
        replace(terms, gives=Modifier(keywords=(_granted(phrase, said["given"]),)))
        if "given" in said
        else terms
    )


def _lasting_ability(phrase: Phrase, said: dict[str, str]) -> Ability | None:
    if "permitted" in said:
        return PlayFrom(_terms(phrase, said))
    if "gained" in said:
        return Modifier(keywords=(_granted(phrase, said["gained"]),))
    if "base" in said:
        return Modifier(base_might=int(said["base"]), makes_unit="unit" in said)
    if "lost" in said:
        is_all = said["lost"] == "all abilities"
        if not is_all and said["lost"] not in KEYWORDS:
            phrase.refuse("removes a keyword that is not simulated")
        return Modifier(loses=() if is_all else (said["lost"],), loses_all=is_all)
    return Modifier(tags=(said["tag"],)) if "tag" in said else None


def _selector_behind(subject: Subject | None, context: Context) -> Selector | None:
    if isinstance(subject, Target):
        return context.targets[subject.index].selector
    return subject.among if isinstance(subject, Pick) else subject if isinstance(subject, Selector) else None


def _check(instruction: Instruction, row: Row, phrase: Phrase) -> None:
    selector, act = _selector_behind(instruction.subject, phrase.context), instruction.act
    kinds: tuple[str, ...] = (
        (selector.kind,) if selector else phrase.context.types if instruction.subject is Referent.ME else ()
    )
    if kinds and not set(kinds) & {*row.kinds, *_BROAD_KINDS}:
        phrase.refuse(f"works only on a {' or '.join(row.kinds)}")
    if selector and selector.zone and not ACTIONS[act].reaches_any_zone:
        phrase.refuse("works only on the board")
    if (
        selector
        and act in _OFF_THE_BOARD_ONLY
        and not selector.zone
        and not selector.tests
        and not isinstance(instruction.subject, Target)
    ):
        phrase.refuse("needs cards off the board, such as “a unit in your hand”")
    if selector and selector.kind is Kind.SPELL and not selector.zone and act in (Act.RETURN, Act.PLAY):
        phrase.refuse(f"works only on a {' or '.join(row.kinds[:2])}, or on a card in a trash")
    if isinstance(instruction.other, Pick):
        phrase.refuse("picks its second object; `pick` it first, and then say “picked”")
    if instruction.is_split and not isinstance(instruction.subject, Target):
        phrase.refuse("splits damage, which is done among targets")
    is_battlefield = instruction.token is not None and instruction.token.type is CardType.BATTLEFIELD
    if instruction.token and act is not Act.CREATE and is_battlefield != (Kind.BATTLEFIELD in kinds):
        phrase.refuse("mixes a battlefield with a permanent")


def _wording(row: Row, instruction: Instruction, said: dict[str, str]) -> str:
    value, token = instruction.amount, instruction.token
    size = str(abs(value)) if isinstance(value, int) else value.words
    is_loss = (value if isinstance(value, int) else value.times) < 0

    def counted(noun: str) -> str:
        return count(value, noun) if isinstance(value, int) else f"{noun}s: {size}"

    gaps: dict[str, str] = {
        "amount": size,
        "optional amount": f" {size}" * (value != 1),
        "damage": size if isinstance(value, int) or size[0].isdigit() else f"damage equal to {size}",
        "might": f"{'-' if is_loss else '+'}{size} Might"
        if isinstance(value, int)
        else f"{'less' if is_loss else 'more'} Might, by {size},",
        "prevented": "all damage" if "all" in said else f"the next {size} damage",
        "limit": f", but not {'below' if is_loss else 'above'} {instruction.limit}" * ("limit" in said),
        "number": str(instruction.limit),
        "duration": duration_text(instruction.duration),
        "place": _place_wording(instruction),
        "state": f" {said['state']}" if "state" in said else "",
        "terms": terms_text(instruction.terms),
        "resources": amount(instruction.resources),
        "price": price(instruction.resources),
        "to hand": ", sending it to its owner's hand" * ("name" in said),
        "token": _token_wording(token, said) if "<token>" in row.words else "",
        "counters": counted(f"{said.get('name')} counter"),
        **{f"{noun}s": counted(noun) for noun in ("rune", "point", "card")},
        **{name: said[name].title() for name in ("gained", "tag", "base") if name in said},
        **{name: said[name] for name in ("lost", "name") if name in said},
    }
    words = row.words
    for gap, filling in gaps.items():
        words = words.replace(f"<{gap}>", filling)
    return words


def _place_wording(instruction: Instruction) -> str:
    place, terms = instruction.place, instruction.terms
    if terms.places:
        return f" to {selector_text(terms.places)}"
    if terms.may_go:
        return f" ({terms.may_go}, if you like)"
    return _PLACES.get(place, f" {place}") if isinstance(place, Where) else ""


def _token_wording(token: Card | None, said: dict[str, str]) -> str:
    state, given = (
        f"{said['state']} " if "state" in said else "",
        f" with {said['given'].title()}" if "given" in said else "",
    )
    if token is None:
        return f"{one(f'{state}token')} copy of <other>{given}"
    traits = [*[f"{token.might} Might"] * (token.type is CardType.UNIT), *map(keyword_text, token.keywords)]
    return f"{one(state + token.name)} token{f' ({listed(traits)})' if traits else ''}{given}"
