"""Reads `targets`, `effects` and `modes`, and costs. An effect is a phrase, or a mapping around more effects."""

from collections.abc import Callable

from runebook_game.frozen import replace
from runebook_game.language.abilities import Replacement
from runebook_game.language.acts import Act
from runebook_game.language.costs import Cost
from runebook_game.language.effects import (
    ByPlayer,
    Destination,
    Effect,
    Effects,
    If,
    Instruction,
    May,
    PayTo,
    Script,
    Terms,
)
from runebook_game.language.english import listed, third_person
from runebook_game.language.patterns import Pattern
from runebook_game.language.selectors import (
    Allegiance,
    Kind,
    Pick,
    PlayerOf,
    Referent,
    Selector,
    Subject,
    Target,
    Who,
)
from runebook_game.language.terms import Duration, Zone
from runebook_game.notation.context import Context, Phrase, one_or_more
from runebook_game.notation.event_phrases import read_pattern
from runebook_game.notation.fields import Field
from runebook_game.notation.instructions import TokenFinder, read_instruction
from runebook_game.notation.pools import ANY_AMOUNT_OF, read_resources
from runebook_game.notation.selector_phrases import read_reference, read_targeting
from runebook_game.notation.value_phrases import read_conditions
from runebook_game.rules.actions.table import ACTIONS
from runebook_game.text.effect_text import duration_text

_MOST_TARGETS, _MOST_MODES = 6, 4
_PLAYERS = {
    "you": Who.YOU,
    "opponent": Who.OPPONENT,
    "your opponent": Who.OPPONENT,
    "each player": Who.EACH,
    "that player": Who.THEY,
}
_BY_PLAYER = (
    r"(opponent|your opponent|each player|that player|\S+(?: \d's)? (?:controller|owner)) (\w+)( .+)?"
)
_A_CARD_IN_HAND = Selector(Kind.CARD, Allegiance.FRIENDLY, zone=Zone.HAND)
# Reads the ability in a mapping that holds one, such as {when: …}.
NestedReader = Callable[[Field, Context], Effect]


class ScriptReader:
    """Collects the moves that need a destination as it goes."""

    def __init__(
        self, context: Context, find_token: TokenFinder, read_nested: NestedReader, *, is_played: bool = True
    ) -> None:
        self.context, self.find_token, self.read_nested, self.is_played = (
            context,
            find_token,
            read_nested,
            is_played,
        )
        self.movers: list[Subject] = []

    def script(self, field: Field) -> Script:
        if field["modes"]:
            return self._modes(field)
        if len(list(field["targets"])) > _MOST_TARGETS:
            field["targets"].refuse(f"expected at most {_MOST_TARGETS} targets")
        targets = []
        for item in field["targets"]:
            targets.append(read_targeting(Phrase(item, self.context)))
            self.context = replace(self.context, targets=(*self.context.targets, targets[-1]))
        effects = self.effects(field["effects"])
        return Script(tuple(targets), effects, tuple(self.movers))

    def _modes(self, field: Field) -> Script:
        modes = [mode.having("targets", "effects") for mode in field["modes"]]
        if field["targets"] or field["effects"] or not 2 <= len(modes) <= _MOST_MODES:
            field["modes"].refuse(
                f"expected 2 to {_MOST_MODES} modes, which hold all the `targets` and `effects`"
            )
        return Script(
            modes=tuple(
                ScriptReader(self.context, self.find_token, self.read_nested).script(mode) for mode in modes
            )
        )

    def effects(self, field: Field) -> Effects:
        nodes = (
            self._mapping(item) if isinstance(item.value, dict) else self._phrase(Phrase(item, self.context))
            for item in field
        )
        return sum(nodes, ())

    def _mapping(self, field: Field) -> Effects:
        if field["then"] or field["else"]:
            conditions = read_conditions(field.having("if", "then", "else")["if"], self.context)
            if not conditions:
                field["if"].refuse("is required")
            return (If(conditions, self.effects(field["then"]), self.effects(field["else"])),)
        if isinstance(field["may"].value, list):
            return (May(self.effects(field.having("may")["may"])),)
        if field["pay"]:
            return (self._pay_to(field.having("pay", "to")),)
        if field["player"]:
            return (
                ByPlayer(
                    _player(Phrase(field.having("player", "effects")["player"], self.context)),
                    self.effects(field["effects"]),
                ),
            )
        if field["name"]:
            names = tuple(name.text() for name in field.having("name")["name"]) or field["name"].refuse(
                "lists no names"
            )
            return (Instruction(Act.NAME, names=names, words=f"name {listed(names, 'or')}"),)
        return (self.read_nested(field, self.context),)

    def _pay_to(self, field: Field) -> PayTo:
        if isinstance(field["pay"].value, str) and field["pay"].text().lower().startswith("any amount"):
            price = field["pay"].one_of(
                {f"any amount of {name}": each for name, each in ANY_AMOUNT_OF.items()}
            )
            return PayTo(Cost(price), self.effects(field["to"]), is_any_amount=True)
        return PayTo(self.cost(field["pay"]), self.effects(field["to"]))

    def _phrase(self, phrase: Phrase) -> Effects:
        words = phrase.words.removeprefix("you ")
        verb, _, rest = words.partition(" ")
        if verb == "may":
            return (May(self._phrase(phrase.part(rest))),)
        if verb == "replay":
            return self._replay(phrase.part(f"banish {rest}"))
        if verb == "skip":
            return (_skip(phrase.part(rest)),)
        if " fights " in words:
            first, second = words.split(" fights ", 1)
            return tuple(self._blow(phrase, *pair) for pair in ((first, second), (second, first)))
        names_a_player = (
            verb in ("opponent", "your", "each", "that") or " controller " in words or " owner " in words
        )
        if names_a_player and (found := phrase.part(words).match(_BY_PLAYER)):
            doing = next(
                (each for each in _plain_forms(found[2]) if third_person(each) == found[2]), found[2]
            )
            effects = self._phrase(phrase.part(doing + (found[3] or "")))
            return (ByPlayer(_player(phrase.part(found[1])), effects),)
        return (self._with_destination(read_instruction(phrase.part(words), self.find_token), phrase),)

    def _replay(self, banishing: Phrase) -> Effects:
        banish = read_instruction(banishing, self.find_token)
        again = Terms(ignores_energy=True, ignores_power=True, is_by_owner=True)
        words = "banish <subject>, then its owner plays it again, ignoring its cost"
        return replace(banish, words=words), Instruction(Act.PLAY, Referent.AFFECTED, terms=again)

    def _blow(self, phrase: Phrase, dealer: str, victim: str) -> Instruction:
        blow = read_instruction(
            phrase.part(f"have {dealer} deal {dealer}'s might to {victim}"), self.find_token
        )
        return replace(blow, words="have <other> deal its Might in damage to <subject>")

    def _with_destination(self, instruction: Instruction, phrase: Phrase) -> Instruction:
        if instruction.act is not Act.MOVE or instruction.place:
            return instruction
        subject = instruction.subject
        if not self.is_played or not (isinstance(subject, Target) or subject in (Referent.ME, Referent.IT)):
            phrase.refuse("needs a destination: “to base” or “here”")
        assert subject is not None
        self.movers.append(subject)
        return replace(instruction, place=Destination(len(self.movers) - 1))

    def cost(self, field: Field) -> Cost:
        """A pool with `exhaust` and `also`, or just the phrases that `also` would hold."""
        if not isinstance(field.value, dict):
            return Cost(actions=tuple(map(self._cost_action, one_or_more(field))))
        field.having("energy", "power", "exhaust", "also")
        return Cost(
            read_resources(field),
            field["exhaust"].flag(),
            tuple(map(self._cost_action, one_or_more(field["also"]))),
        )

    def _cost_action(self, field: Field) -> Instruction:
        phrase = Phrase(field, replace(self.context, targets=()))
        action = read_instruction(phrase, self.find_token, is_cost=True)
        if action.act is Act.DISCARD and action.subject is None and isinstance(action.amount, int):
            action = replace(action, subject=Pick(_A_CARD_IN_HAND, action.amount))
        if action.act is Act.PAY:
            phrase.refuse("is written with `energy` and `power` in a cost")
        if (isinstance(action.subject, Pick) and action.subject.is_up_to) or (
            action.act is Act.MOVE and not action.place
        ):
            phrase.refuse("is not simulated as a cost")
        return replace(action, words=phrase.in_print)


def _plain_forms(verb: str) -> tuple[str, ...]:
    return verb[:-1], verb[:-2], f"{verb[:-3]}y", "have"


def _player(phrase: Phrase) -> Who | PlayerOf:
    if phrase.words in _PLAYERS and (phrase.words != "that player" or phrase.context.has_event):
        return _PLAYERS[phrase.words]
    subject, _, role = phrase.words.rpartition(" ")
    of = read_reference(phrase.part(subject)) if role in ("controller", "owner") else None
    if of is None:
        phrase.refuse("names no player; write “opponent”, “each player” or “target's controller”")
    return PlayerOf(of, is_owner=role == "owner")


def _skip(phrase: Phrase) -> Instruction:
    words = phrase.words.removeprefix("the next time ")
    pattern = read_pattern(phrase.part(words.removesuffix(" this turn")), "would")
    duration = Duration.THIS_TURN if words.endswith(" this turn") else Duration.FOR_GOOD
    check_replaceable(pattern, phrase.field, keeps_event=False)
    said = f"the next time {pattern.words}{duration_text(duration)}, skip that"
    return Instruction(Act.SKIP, duration=duration, ability=Replacement(pattern), words=said)


def check_replaceable(pattern: Pattern, field: Field, *, keeps_event: bool) -> None:
    """Only what is proposed before it takes place can be replaced or forbidden."""
    acts = set(pattern.acts)
    if not acts <= ACTIONS.keys() or Act.BURN_OUT in acts or (Act.ENTER in acts and not keeps_event):
        field.refuse(
            f"“{field.text()}” can trigger an ability, but replacing or forbidding it is not simulated"
        )
