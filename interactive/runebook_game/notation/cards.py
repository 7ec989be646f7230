"""Cards as board files write them. A card that needs an unsimulated rule is refused, never played wrongly."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import Ability, AdditionalCost, Adds, Keyword, Modifier, Triggered
from runebook_game.language.cards import EQUIPMENT, FILLER, Card
from runebook_game.language.resources import NOTHING, Domain
from runebook_game.language.selectors import Referent
from runebook_game.language.terms import CardType
from runebook_game.notation.abilities import GAINED_KEYS, AbilityReader, read_show_off
from runebook_game.notation.context import Context, one_or_more
from runebook_game.notation.fields import Field, NotationError
from runebook_game.notation.instructions import read_keyword
from runebook_game.notation.pools import ANY_AMOUNT_OF, RUNE_NAMES, read_resources
from runebook_game.notation.tokens import TOKENS
from runebook_game.rules.keywords.glossary import Entry, Form
from runebook_game.rules.keywords.table import KEYWORDS

Samples = Mapping[str, object]
_TYPES: dict[str, CardType] = {
    kind.value: kind for kind in CardType if kind not in (CardType.FILLER, CardType.RUNE, CardType.ABILITY)
}
_TEXT = ("abilities", "passives", "instead")
_COSTED = ("energy", "power", "keywords", "extra_cost", "optional_cost", *_TEXT)
_KEYS = {
    CardType.UNIT: (*_COSTED, "might", "adds"),
    CardType.GEAR: (*_COSTED, "adds", "bonus", "grants", "effect_text"),
    CardType.SPELL: (*_COSTED, "targets", "effects", "modes"),
    CardType.LEGEND: (*_TEXT, "adds"),
    CardType.BATTLEFIELD: _TEXT,
}
# Sample cards that once bore a real card's name.
RENAMED = {"Hush": "Still the Air", "Last Rites": "Final Verdict", "Trophy Hunter": "Antler Chaser"}


def read_card(field: Field, samples: Samples, *types: CardType, other_keys: tuple[str, ...] = ()) -> Card:
    """A name, a card written out, or `{card: name}` with `other_keys`. The first of `types` is the default."""
    if isinstance(field.value, dict) and not field["card"]:
        own = {key: value for key, value in field.value.items() if key not in other_keys}
        card = replace(_written_card(field, types[0], other_keys), notation=json.dumps(own, default=str))
    else:
        card = _named_card(
            field.having("card", *other_keys)["card"] if field["card"] else field, samples, types[0]
        )
    if not set(card.types) & set(types):
        field.refuse(f"{card.name} is a {card.type}, and only a {' or '.join(types)} can be here")
    return card


def _named_card(field: Field, samples: Samples, usual: CardType) -> Card:
    name = field.text()
    if isinstance(sample := samples.get(name), dict):
        try:
            return _sample(name, json.dumps(sample, default=str), usual)
        except NotationError:
            return _written_card(
                Field({"name": name, **sample}, field.keys), usual, ()
            )  # to say where it is used
    if built_in := FILLER if name == FILLER.name else token_named(name):
        return built_in
    if name in RENAMED:
        field.refuse(f"the sample card “{name}” is now called “{RENAMED[name]}”")
    return field.refuse(f"no sample card is named “{name}”; write the card out, as in {{name: …, might: 2}}")


@lru_cache(maxsize=512)
def _sample(name: str, written: str, usual: CardType) -> Card:
    return _written_card(Field({"name": name, **json.loads(written)}), usual, ())


@lru_cache(maxsize=32)
def token_named(name: str) -> Card | None:
    if name not in TOKENS:
        return None
    return replace(_written_card(Field({"name": name, **TOKENS[name]}), CardType.UNIT, ()), is_token=True)


_READER = AbilityReader(token_named)


def _written_card(field: Field, usual: CardType, other_keys: tuple[str, ...]) -> Card:
    name, types = field["name"].text(), _types(field["type"], usual)
    entries = [entry for entry in KEYWORDS.values() if entry.key and set(entry.present_on) & set(types)]
    keys = [*(key for kind in types for key in _KEYS[kind]), *(entry.key for entry in entries)]
    field.having(*dict.fromkeys(("name", "type", "domain", "tag", *keys, *other_keys)))
    context, cost = Context(types), read_resources(field)
    domains = tuple(each.one_of(RUNE_NAMES) for each in one_or_more(field["domain"])) or _domains_of(
        field["power"]
    )
    is_equipment = any(field[key] for key in ("equip", "bonus", "grants", "effect_text"))
    if is_equipment and not field["equip"]:
        field.refuse(f"{name} gives a bonus, so it needs an `equip` cost")
    abilities = (*_costs_and_adds(field, context), *_READER.all_of(field, context))
    if types == (CardType.SPELL,) and not all(map(_works_on_a_spell, abilities)):
        field.refuse(
            f"{name} is a spell and is never on the board, so it cannot have such an ability; put it in `effects`"
        )
    return Card(
        name=name,
        types=types,
        cost=cost.on_card_of(domains),
        domains=domains,
        might=field["might"].number(),
        tags=(*(tag.text().lower() for tag in one_or_more(field["tag"])), *[EQUIPMENT] * is_equipment),
        keywords=(
            *(read_keyword(item, types) for item in field["keywords"]),
            *(
                _keyed(entry, each, context)
                for entry in entries
                for each in _instances(field[entry.key], entry)
            ),
        ),
        abilities=abilities,
        script=_READER.scripts(context).script(field),
        attached=_effect_text(field) if is_equipment else None,
    )


def _types(field: Field, usual: CardType) -> tuple[CardType, ...]:
    types = {each.one_of(_TYPES) for each in one_or_more(field)} or {usual}
    if len(types) > 1 and types != {CardType.UNIT, CardType.GEAR}:
        field.refuse("of several types, only [unit, gear] is simulated")
    return tuple(kind for kind in CardType if kind in types)


def _domains_of(power: Field) -> tuple[Domain, ...]:
    named = (item.text().lower() for item in power)
    return tuple(dict.fromkeys(RUNE_NAMES[name] for name in named if name in RUNE_NAMES))


def _works_on_a_spell(ability: Ability) -> bool:
    patterns = ability.patterns if isinstance(ability, Triggered) else [vars(ability).get("pattern")]
    is_about_itself = vars(ability).get("affects") is Referent.ME or any(
        each and each.thing is Referent.ME for each in patterns
    )
    return bool(ability.zone) or (is_about_itself and not isinstance(ability, Modifier))


def _costs_and_adds(field: Field, context: Context) -> Iterator[Ability]:
    for key in ("extra_cost", "optional_cost"):
        if field[key]:
            yield AdditionalCost(_READER.cost(field[key], context), is_optional=key == "optional_cost")
    if added := read_resources(field["adds"].having("energy", "power", "also", "per")):
        price = field["adds"]["per"].one_of(ANY_AMOUNT_OF, NOTHING)
        yield Adds(added, _READER.cost(field["adds"]["also"], context), price)


def _instances(field: Field, entry: Entry) -> list[Field]:
    """A list of phrases is one cost, and any other list is several instances of the keyword."""
    is_one_cost = (
        entry.form is Form.COST
        and isinstance(field.value, list)
        and not any(isinstance(each, dict) for each in field.value)
    )
    return [field] if is_one_cost else one_or_more(field)


def _keyed(entry: Entry, field: Field, context: Context) -> Keyword:
    if entry.form is Form.COST:
        return Keyword(entry.name, cost=_READER.cost(field, context))
    if entry.form is Form.OBJECTS:
        return read_show_off(field, context)
    threshold = (entry.threshold,) if entry.threshold else ()
    if threshold and not field.having(*threshold, *GAINED_KEYS)[entry.threshold]:
        field[entry.threshold].refuse("is required")
    return Keyword(
        entry.name, field[entry.threshold].number(1, least=1), text=_READER.text(field, context, *threshold)
    )


def _effect_text(field: Field) -> Modifier:
    wearer = Context((CardType.UNIT,))
    abilities = _READER.all_of(field["effect_text"].having(*_TEXT), wearer)
    keywords = tuple(read_keyword(item, wearer.types, is_granted=True) for item in field["grants"])
    return Modifier(
        might=field["bonus"].number(), keywords=keywords, abilities=abilities, rule=cite.ATTACHED_BONUS
    )


def read_gained(field: Field, types: tuple[CardType, ...]) -> Modifier:
    gained = _READER.text(field, Context(types))
    return gained if isinstance(gained.might, int) else field["might"].refuse("expected a whole number")
