"""A quick answer to "could any ability here care?". For most events it is no, and nothing more is looked at."""

from collections.abc import Iterator
from typing import Any

from runebook_game.frozen import Frozen, parts, remembered, remembered_for_parts
from runebook_game.language.abilities import Ability, AdditionalCost, Keyword, Modifier, PlayTo, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.cards import Card
from runebook_game.language.conditions import Compare, Holds
from runebook_game.language.selectors import Chooses, Kind, Referent, Selector
from runebook_game.language.terms import Zone
from runebook_game.language.values import Amount
from runebook_game.model.state import State
from runebook_game.rules.keywords.table import spelled_out

# A kind of ability, and an act that it watches for.
Mark = tuple[type, str | None]
REACHES_THE_CHAIN: Mark = (Modifier, "reaches the chain")
LOOKS_BEYOND_THE_BOARD: Mark = (Modifier, "looks beyond the board")


@remembered
def marks(text: Frozen) -> frozenset[Mark]:
    """Every kind of ability that a card or an ability has or can give."""
    found: set[Mark] = set()
    for part in parts(text):
        if isinstance(part, Keyword):
            found.update(*map(marks, spelled_out(part)))
        elif isinstance(part, Ability):
            patterns = part.patterns if isinstance(part, Triggered) else (vars(part).get("pattern"),)
            found.add((type(part), None))
            found.update((type(part), act) for pattern in patterns if pattern for act in pattern.acts)
        if isinstance(part, PlayTo | AdditionalCost) and part.affects is not Referent.ME:
            found.add((type(part), Act.PLAY))
        if isinstance(part, Modifier):
            found.update(_reach(part))
    return frozenset(found)


def _reach(modifier: Modifier) -> Iterator[Mark]:
    if is_for_plays(modifier):
        yield REACHES_THE_CHAIN
    read = parts((modifier.affects, modifier.conditions, modifier.might))
    if any(isinstance(part, Compare | Holds | Amount | Chooses) for part in read):
        yield LOOKS_BEYOND_THE_BOARD


def is_for_plays(modifier: Modifier) -> bool:
    affects = modifier.affects
    return isinstance(affects, Selector) and (affects.zone is Zone.CHAIN or affects.kind is Kind.SPELL)


@remembered
def trash_abilities(card: Card) -> list[Ability]:
    return [ability for ability in card.abilities if ability.zone is Zone.TRASH]


@remembered
def marks_in_force(state: State) -> frozenset[Mark]:
    you, them = state.sides
    in_play = (you.permanents, them.permanents, you.legends, them.legends)
    return _marks_among(*in_play, state.battlefields, state.lasting, you.trash, them.trash)


@remembered_for_parts
def _marks_among(*held: Any) -> frozenset[Mark]:
    *in_play, lasting, your_trash, their_trash = held
    texts = [thing.card for zone in in_play for thing in zone]
    texts += [each.ability for each in lasting]
    texts += [ability for thing in your_trash + their_trash for ability in trash_abilities(thing.card)]
    return frozenset().union(*map(marks, texts))
