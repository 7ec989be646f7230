"""An object's traits: as printed, and with a given list of continuous effects applied (479)."""

from typing import NamedTuple

from runebook_game.frozen import Id, remembered
from runebook_game.language import cite
from runebook_game.language.abilities import Ability, Keyword, Modifier, Permission, Permit, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.cards import Card
from runebook_game.language.cite import RuleNumber
from runebook_game.model.objects import GameObject, Step, Traits
from runebook_game.model.state import State
from runebook_game.rules.keywords.table import merged, spelled_out


class Applying(NamedTuple):
    """A continuous effect as it applies to one object."""

    timestamp: int
    cause: str
    modifier: Modifier
    might: int


class Layered:
    """A position, with the traits of each object that some effect changes."""

    __slots__ = ("changed", "state")

    def __init__(self, state: State, changed: dict[Id, Traits]) -> None:
        self.state, self.changed = state, changed

    def traits(self, thing: GameObject) -> Traits:
        return thing.noted or self.changed.get(thing.id) or printed(thing.card)

    def might(self, thing: GameObject) -> int:
        """Below zero it reads as zero (143.2.c)."""
        return max(0, self.traits(thing).might)

    def permission(self, thing: GameObject, permit: Permit) -> Permission | None:
        abilities = self.traits(thing).abilities
        return next((a for a in abilities if isinstance(a, Permission) and a.permit is permit), None)


@remembered
def printed(card: Card) -> Traits:
    keywords = merged(card.keywords)
    return Traits(
        card.might, card.tags, card.domains, keywords, card.abilities + _all_spelled_out(keywords), ()
    )


def _all_spelled_out(keywords: tuple[Keyword, ...]) -> tuple[Ability, ...]:
    return tuple([ability for keyword in keywords for ability in spelled_out(keyword)])


def with_effects(thing: GameObject, effects: list[Applying]) -> Traits:
    """The second, third and fourth layers. Within each, effects apply oldest first (482.3)."""
    effects = sorted(effects, key=lambda effect: effect.timestamp)
    tags = thing.card.tags + tuple([tag for effect in effects for tag in effect.modifier.tags])
    domains = thing.card.domains + tuple([each for effect in effects for each in effect.modifier.domains])
    keywords, abilities = _alter_abilities(thing, [effect.modifier for effect in effects])
    steps = _arithmetic(thing.card.might, effects)
    return Traits(steps[-1].total if steps else thing.card.might, tags, domains, keywords, abilities, steps)


def alters_abilities(modifier: Modifier) -> bool:
    return bool(modifier.keywords or modifier.abilities or modifier.loses or modifier.loses_all)


def _alter_abilities(
    thing: GameObject, modifiers: list[Modifier]
) -> tuple[tuple[Keyword, ...], tuple[Ability, ...]]:
    card = thing.card
    if not thing.attached_to and not any(map(alters_abilities, modifiers)):
        return printed(card).keywords, printed(card).abilities
    keywords, abilities = card.keywords, card.abilities
    inactive: tuple[Keyword, ...] = ()
    if thing.attached_to:  # its own text is inactive, but for what triggers on attaching (718.2, 725.1)
        inactive, keywords, abilities = keywords, (), tuple(filter(_triggers_on_attaching, abilities))
    for modifier in modifiers:
        if modifier.loses_all:
            keywords, abilities = (), ()
        keywords = (
            *(keyword for keyword in keywords if keyword.name not in modifier.loses),
            *modifier.keywords,
        )
        abilities = (
            *(ability for ability in abilities if ability.keyword not in modifier.loses),
            *modifier.abilities,
        )
    return merged(inactive + keywords), abilities + _all_spelled_out(merged(keywords))


def _triggers_on_attaching(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and any(Act.ATTACH in pattern.acts for pattern in ability.patterns)


def _arithmetic(might: int, effects: list[Applying]) -> tuple[Step, ...]:
    """Base Might, increases, then decreases (479.4.e). One with a limit depends on the others, and follows (481)."""
    steps: list[Step] = []

    def reach(effect: Applying, total: int, rule: RuleNumber) -> None:
        so_far = steps[-1].total if steps else might
        steps.append(Step(effect.cause, total - so_far, total, effect.modifier.rule or rule))

    for effect in effects:
        if effect.modifier.base_might is not None:
            reach(effect, effect.modifier.base_might, cite.TRAIT_LAYER)
    sums = [effect for effect in effects if effect.might or effect.modifier.raises_to is not None]
    for effect in sorted(sums, key=_place_in_the_sum):
        so_far, modifier = steps[-1].total if steps else might, effect.modifier
        floor = modifier.raises_to or (
            so_far + effect.might if modifier.least is None else min(so_far, modifier.least)
        )
        reach(effect, max(so_far + effect.might, floor), cite.CHANGE_MIGHT)
    return tuple(steps)


def _place_in_the_sum(effect: Applying) -> tuple[bool, bool]:
    return effect.might < 0, effect.modifier.raises_to is not None or effect.modifier.least is not None
