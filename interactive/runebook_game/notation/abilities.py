"""Reads a card's abilities: triggered, activated, passive and replacing, and those that its effects make."""

from typing import TypeVar

from runebook_game.frozen import replace
from runebook_game.language.abilities import (
    ALL,
    Ability,
    Activated,
    Keyword,
    Modifier,
    Permission,
    Permit,
    PlayFrom,
    PlayTo,
    Replacement,
    Triggered,
)
from runebook_game.language.acts import Act
from runebook_game.language.costs import Cost
from runebook_game.language.effects import Delayed, Effect, Instruction, Reflexive
from runebook_game.language.patterns import Pattern
from runebook_game.language.selectors import Kind, Referent, Selector, Where
from runebook_game.language.terms import CardType, Duration, Zone
from runebook_game.notation.context import Context, Phrase, one_or_more
from runebook_game.notation.event_phrases import read_pattern
from runebook_game.notation.fields import Field
from runebook_game.notation.instructions import TokenFinder, read_keyword
from runebook_game.notation.passives import PASSIVE_KEYS, read_passive
from runebook_game.notation.pools import RUNE_NAMES
from runebook_game.notation.scripts import ScriptReader, check_replaceable
from runebook_game.notation.selector_phrases import read_described, read_subject, read_targeting
from runebook_game.notation.value_phrases import read_conditions, read_signed
from runebook_game.rules.keywords import deathknell
from runebook_game.rules.keywords.table import KEYWORDS
from runebook_game.rules.marks import is_for_plays
from runebook_game.text.card_text import change_text
from runebook_game.text.effect_text import duration_text

A = TypeVar("A", bound=Ability)
_SCRIPT = ("targets", "effects", "modes")
_LIMITS = ("if", "each_turn")
GAINED_KEYS = ("might", "keywords", "abilities", "passives", "instead")
_TIMINGS = {"action": Permit.IN_SHOWDOWNS, "reaction": Permit.ON_A_CHAIN}
_ENTERING = {"ready": True, "exhausted": False}
_DURATIONS = {duration.value: duration for duration in Duration}


class AbilityReader:
    def __init__(self, find_token: TokenFinder) -> None:
        self.find_token = find_token

    def scripts(self, context: Context, *, is_played: bool = True) -> ScriptReader:
        return ScriptReader(context, self.find_token, self._made_by_an_effect, is_played=is_played)

    def cost(self, field: Field, context: Context) -> Cost:
        return self.scripts(context).cost(field)

    def all_of(self, field: Field, context: Context) -> tuple[Ability, ...]:
        return (
            *(self.passive(item, context) for item in field["passives"]),
            *(self.replacement(item, context) for item in field["instead"]),
            *(self.ability(item, context) for item in field["abilities"]),
        )

    def text(self, field: Field, context: Context, *other_keys: str) -> Modifier:
        """What a card gains."""
        field.having(*other_keys, *GAINED_KEYS)
        keywords = tuple(read_keyword(item, context.types, is_granted=True) for item in field["keywords"])
        return Modifier(
            might=read_signed(field["might"], context),
            keywords=keywords,
            abilities=self.all_of(field, context),
        )

    def ability(self, field: Field, context: Context) -> Ability:
        if field["when"]:
            field.having("when", "may", "cost", "repeat", "from", "by", *_LIMITS, *_SCRIPT)
            return deathknell.marked(self._triggered(field, field["when"], context))
        cost = self.cost(field.having("cost", "timing", "repeat", *_LIMITS, *_SCRIPT)["cost"], context)
        if not cost:
            field.refuse("an ability needs `when`, or a `cost` of energy, power or exhaust")
        timing = field["timing"].one_of(_TIMINGS) if field["timing"] else None
        ability = Activated(cost, self.scripts(context).script(field), timing, self._repeat(field, context))
        if timing is Permit.ON_A_CHAIN and any(
            isinstance(each, Instruction) and each.act is Act.ADD for each in ability.script.effects
        ):
            field.refuse("a Reaction that adds resources is written with the card's `adds`")
        return limited(ability, field, context)

    def _repeat(self, field: Field, context: Context) -> Cost | None:
        return self.cost(field["repeat"], context) if field["repeat"] else None

    def _triggered(self, field: Field, when: Field, context: Context) -> Triggered:
        patterns = tuple(read_pattern(Phrase(each, context)) for each in one_or_more(when))
        for each, pattern in zip(one_or_more(when), patterns, strict=True):
            if pattern.thing is Referent.ME and not _can_happen_to(pattern, context):
                each.refuse(f"“{each.text()}” cannot happen to a {context.types[0]}")
        context = replace(context, has_event=context.has_event or bool(patterns))
        cost = self.cost(field["cost"], context)
        is_optional = field["may"].flag() or bool(
            cost.actions or cost.exhausts
        )  # a trigger's cost may go unpaid (405.2)
        ability = Triggered(
            patterns,
            self.scripts(context).script(field),
            is_optional,
            cost,
            self._repeat(field, context),
            is_theirs=field["by"].one_of({"that player": True}, default=False),
        )
        return limited(ability, field, context)

    def replacement(self, field: Field, context: Context, *other_keys: str) -> Replacement:
        field.having(
            "of",
            "effects",
            "also",
            "first",
            "prevent",
            "plus",
            "times",
            "enters",
            "may",
            "from",
            *_LIMITS,
            *other_keys,
        )
        pattern, context = (
            read_pattern(Phrase(field["of"], context), "would"),
            replace(context, has_event=True),
        )
        keeps_event = any(field[key] for key in ("also", "first", "prevent", "plus", "times", "enters"))
        if keeps_event == bool(field["effects"]) or (field["also"] and field["first"]):
            field.refuse(
                "needs either `effects`, or some of `also` or `first`, `prevent`, `plus`, `times` and `enters`"
            )
        if pattern.acts == (Act.PAY,) and (field["plus"] or field["times"]):
            field.refuse("changes how much is paid, which `cost_of` does")
        check_replaceable(pattern, field["of"], keeps_event=keeps_event)
        if (field["prevent"] and pattern.acts != (Act.DEAL,)) or (
            field["enters"] and pattern.acts != (Act.ENTER,)
        ):
            field.refuse("`prevent` goes with taking damage, and `enters` with entering")
        enters = field["enters"].one_of(
            {word: word for word in (*_ENTERING, "in a base", "here", "where they are")}, ""
        )
        ability = Replacement(
            pattern,
            self.scripts(context, is_played=False).effects(
                field["effects"] or field["also"] or field["first"]
            ),
            field["may"].flag(),
            keeps_event,
            field["plus"].number(),
            field["times"].number(1, least=1, most=9),
            ALL if field["prevent"].value == "all" else field["prevent"].number(),
            _ENTERING.get(enters),
            Where.ANYWHERE if enters in _ENTERING else Where(enters),
            acts_first=bool(field["first"]),
        )
        return limited(ability, field, context)

    def passive(self, field: Field, context: Context, *other_keys: str) -> Ability:
        if field["affects"] or not (
            ability := read_passive(field, context, self.cost, (*_LIMITS, *other_keys))
        ):
            ability = self._modifier(field, context, *other_keys)
        return limited(ability, field, replace(context, has_event="pattern" in vars(ability)))

    def _modifier(self, field: Field, context: Context, *other_keys: str) -> Modifier:
        keys = (
            "affects",
            "if",
            "base_might",
            "raise_to",
            "min",
            "tags",
            "domains",
            "loses",
            "repeat",
            "show_off",
            *other_keys,
        )
        affects = read_described(Phrase(field.having(*keys, *GAINED_KEYS)["affects"], context))
        kind = affects.kind if isinstance(affects, Selector) else None
        if kind in (Kind.RUNE, Kind.BATTLEFIELD, Kind.ABILITY) or (
            isinstance(affects, Selector) and affects.zone not in (None, Zone.CHAIN)
        ):
            field["affects"].refuse("is not simulated; write something like “other friendly units here”")
        types = (
            context.types
            if affects is Referent.ME
            else (CardType(kind),)
            if kind in ("gear", "spell", "legend")
            else (CardType.UNIT,)
        )
        text = self.text(field, replace(context, types=types), *keys)
        repeat = (Keyword("repeat", cost=self.cost(field["repeat"], context)),) if field["repeat"] else ()
        shows = (read_show_off(field["show_off"], context),) if field["show_off"] else ()
        modifier = replace(
            text,
            affects=affects,
            might=read_signed(field["might"], context),
            keywords=text.keywords + repeat + shows,
            base_might=field["base_might"].number() if field["base_might"] else None,
            raises_to=field["raise_to"].number(least=1) if field["raise_to"] else None,
            least=field["min"].number() if field["min"] else None,
            tags=tuple(tag.text().lower() for tag in field["tags"]),
            domains=tuple(item.one_of(RUNE_NAMES) for item in field["domains"]),
            loses=tuple(
                item.one_of({name: name for name in KEYWORDS})
                for item in field["loses"]
                if item.value != "all"
            ),
            loses_all=any(item.value == "all" for item in field["loses"]),
        )
        if shows and not is_for_plays(modifier):
            field["show_off"].refuse("is given to spells, or to cards “being played”")
        return (
            field.refuse("gives nothing; add `might` or `keywords`")
            if modifier == Modifier(affects)
            else modifier
        )

    def _made_by_an_effect(self, field: Field, context: Context) -> Effect:
        if field["do"]:
            inner = field.having("do", "times")["do"].having("may", "cost", *_SCRIPT)
            return Reflexive(
                self._triggered(inner, Field(None), context), field["times"].number(1, least=1, most=6)
            )
        lasts = field["lasts"].one_of(_DURATIONS) if field["lasts"] else None
        if field["give"]:
            return self._gift(field, context, lasts or Duration.THIS_TURN)
        is_once = field["once"].flag()
        ability: Ability | None = None
        if when := field["when"] or field["next"]:
            field.having("when", "next", "may", "cost", "if", "lasts", "once", *_SCRIPT)
            trigger = self._triggered(field, when, context)
            waits_for_a_phase = field["next"] and any(
                p.phase is not None and "turn ends" not in p.words for p in trigger.patterns
            )
            return Delayed(
                trigger,
                lasts or (Duration.FOR_GOOD if waits_for_a_phase else Duration.THIS_TURN),
                is_once or bool(field["next"]),
            )
        if field["of"] and not field["bonus_damage"]:
            ability = self.replacement(field, context, "lasts", "once")
        elif any(field[key] for key in PASSIVE_KEYS):
            ability = self.passive(field, context, "lasts", "once")
        is_own = isinstance(ability, PlayTo) and ability.affects is Referent.ME
        if ability is None or is_own or isinstance(ability, PlayFrom | Permission):
            field.refuse("is not an effect that is simulated; the manual lists the mappings that are")
        return Delayed(ability, lasts or Duration.THIS_TURN, is_once)

    def _gift(self, field: Field, context: Context, lasts: Duration) -> Instruction:
        subject = read_subject(Phrase(field["give"], context))
        text = self.text(field, Context((CardType.UNIT, CardType.GEAR)), "give", "lasts")
        if not isinstance(text.might, int):
            field["might"].refuse("expected a number; a phrase can give an amount that is worked out")
        words = f"<subject> {change_text(text).replace('has', 'gets', 1)}{duration_text(lasts)}"
        return Instruction(Act.MODIFY, subject, duration=lasts, ability=text, words=words)


def read_show_off(field: Field, context: Context) -> Keyword:
    objects = read_targeting(Phrase(field, context))
    return Keyword("show off", objects=objects) if objects.least else field.refuse("needs a fixed number")


def limited(ability: A, field: Field, context: Context) -> A:
    return replace(
        ability,
        conditions=read_conditions(field["if"], context),
        times_a_turn=field["each_turn"].number(least=1) if field["each_turn"] else None,
        zone=field["from"].one_of({"trash": Zone.TRASH}) if field["from"] else ability.zone,
    )


def _can_happen_to(pattern: Pattern, context: Context) -> bool:
    if pattern.acts[0] in (Act.ATTACK, Act.DEFEND, Act.CONQUER, Act.HOLD, Act.DEAL):
        return CardType.UNIT in context.types
    return pattern.acts[0] not in (Act.KILL, Act.FINISH_PLAYING, Act.MOVE) or context.types[0] in (
        CardType.UNIT,
        CardType.GEAR,
    )
