"""A card's printed text, made from its data so that the two cannot disagree."""

from collections.abc import Iterator
from functools import lru_cache

from runebook_game.abilities import (
    VALUED_KEYWORDS,
    Ability,
    Aura,
    Condition,
    CostChange,
    Effect,
    Keyword,
    Keywords,
    Kind,
    Script,
    Selector,
    Trigger,
    Verb,
    Where,
)  # fmt: skip
from runebook_game.cards import TOKENS, Card, CardType
from runebook_game.phrases import amount, count, listed, price

_TRIGGERS = {
    Trigger.PLAYED: "When you play me,",
    Trigger.DIES: "Deathknell:",
    Trigger.ATTACKS: "When I attack,",
    Trigger.DEFENDS: "When I defend,",
    Trigger.CONQUERS: "When I conquer,",
    Trigger.HOLDS: "When I hold,",
    Trigger.MOVES: "When I move,",
    Trigger.YOU_PLAY_A_SPELL: "When you play a spell,",
    Trigger.YOU_CONQUER: "When you conquer,",
    Trigger.YOU_HOLD: "When you hold,",
    Trigger.YOUR_BEGINNING_PHASE: "As your Beginning Phase starts,",
    Trigger.YOUR_TURN_ENDS: "As your turn ends,",
}
_DESTINATIONS = {Where.ANYWHERE: "", Where.BASE: " to its base", Where.HERE: " here"}


def keyword_text(keyword: Keyword, value: int) -> str:
    return f"{keyword.title()} {value}" if keyword in VALUED_KEYWORDS and value > 1 else keyword.title()


def _keywords_text(keywords: Keywords) -> list[str]:
    return [keyword_text(*keyword) for keyword in keywords]


def selector_text(selector: Selector, *, is_plural: bool = False) -> str:
    if selector.kind is Kind.ME:
        return "me"
    noun = selector.kind + ("s" if is_plural and selector.kind is not Kind.GEAR else "")
    limit = "" if selector.most_might is None else f"with {selector.most_might} Might or less"
    words = " ".join(filter(None, (selector.allegiance, noun, selector.where, limit)))
    if is_plural:
        return f"other {words}" if selector.is_other else words
    return f"{'another' if selector.is_other else 'an' if words.startswith('enemy') else 'a'} {words}"


def _instruction(effect: Effect, subject: str) -> str:
    match effect.verb:
        case Verb.DEAL:
            return f"deal {effect.amount} to {subject}"
        case Verb.GIVE_MIGHT:
            least = "" if effect.least is None else f", but not below {effect.least}"
            gets = "get" if subject == "I" or subject.startswith("all ") else "gets"
            return f"{subject} {gets} {effect.amount:+} Might this turn{least}"
        case Verb.GIVE_KEYWORD if effect.keyword:
            return f"give {subject} {keyword_text(effect.keyword, effect.amount)} this turn"
        case Verb.MOVE:
            return f"move {subject}{_DESTINATIONS[effect.where]}"
        case Verb.RETURN:
            return f"return {subject} to hand"
        case Verb.REPLAY:
            return f"banish {subject}, then its owner plays it again, ignoring its cost"
        case Verb.CHANNEL:
            return f"channel {count(effect.amount, 'rune')}{' exhausted' * effect.is_turned}"
        case Verb.SCORE:
            return f"score {count(effect.amount, 'point')}"
        case Verb.PLAY_TOKEN:
            token = TOKENS[effect.token]
            traits = listed([f"{token.might} Might", *_keywords_text(token.keywords)])
            return f"play a {'ready ' * effect.is_turned}{token.name} token ({traits}){_DESTINATIONS[effect.where]}"
    return " ".join(filter(None, (effect.verb, subject, str(effect.amount or ""))))


def _sentences(script: Script) -> Iterator[str]:
    named = set()
    if script.targets and script.targets[0].kind is Kind.BATTLEFIELD:
        yield "choose a battlefield"
    for effect in script.effects:
        subject = ""
        if isinstance(effect.subject, int):
            again = "it" if len(script.targets) == 1 else f"target {effect.subject + 1}"
            subject = again if effect.subject in named else selector_text(script.targets[effect.subject])
            named.add(effect.subject)
        elif effect.subject and effect.subject.kind is Kind.ME:
            subject = "I" if effect.verb is Verb.GIVE_MIGHT else "me"
        elif effect.subject:
            subject = f"all {selector_text(effect.subject, is_plural=True)}"
        yield _instruction(effect, subject)


def _script_text(script: Script) -> str:
    first, *rest = list(_sentences(script)) or ["do nothing"]
    return ". ".join([first, *map(_capital, rest)]) + "."


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ability_text(ability: Ability, *, is_battlefield: bool = False) -> str:
    legion = "Legion: " * (ability.condition is Condition.LEGION)
    mighty = "if I am Mighty, " * (ability.condition is Condition.MIGHTY)
    effects = f"{mighty}{'you may ' * ability.is_optional}{_script_text(ability.script)}"
    if ability.trigger:
        opening = _TRIGGERS[ability.trigger]
        return f"{legion}{opening.replace(',', ' here,') if is_battlefield else opening} {effects}"
    costs = [*([price(ability.cost)] if ability.cost else []), *(["exhaust me"] * ability.exhausts)]
    timing = f"{ability.timing.title()}. " if ability.timing else ""
    return f"{legion}{timing}{_capital(', '.join(costs) or 'free')}: {effects}"


def _passive_text(passive: Aura | CostChange) -> str:
    is_me = passive.affects.kind is Kind.ME
    subject = "I" if is_me else _capital(selector_text(passive.affects, is_plural=True))
    if isinstance(passive, Aura):
        might = [f"{passive.might:+} Might"] if passive.might else []
        return f"{subject} have {listed([*might, *_keywords_text(passive.keywords)])}."
    change = f"{abs(passive.energy)} Energy {'more' if passive.energy > 0 else 'less'}"
    least = f", but not below {passive.least}" if passive.least else ""
    return f"{'Legion: ' * (passive.condition is Condition.LEGION)}{subject} cost {change}{least}."


@lru_cache(maxsize=512)
def printed_text(card: Card) -> str:
    lines = [f"{keyword}." for keyword in _keywords_text(card.keywords)]
    if card.repeat is not None:
        lines.append(f"Repeat for {price(card.repeat)}.")
    if card.equip is not None:
        gives = listed([f"{card.bonus:+} Might", *_keywords_text(card.grants)])
        lines.append(f"Equip for {price(card.equip)}. Gives {gives}.")
    if card.extra_cost:
        lines.append(f"Extra cost: {card.extra_cost}.")
    if card.adds:
        lines.append(f"Reaction. Exhaust me: add {amount(card.adds)}.")
    lines += map(_passive_text, card.passives)
    lines += (
        ability_text(ability, is_battlefield=card.type is CardType.BATTLEFIELD) for ability in card.abilities
    )
    return " ".join([*lines, *([_capital(_script_text(card.script))] if card.script.effects else [])])
