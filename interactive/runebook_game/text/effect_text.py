"""A script in sentences. Each instruction brings its own wording, with gaps for the objects that it names."""

from collections.abc import Callable, Iterator

from runebook_game.language.abilities import ALL, Ability
from runebook_game.language.conditions import Conditions
from runebook_game.language.costs import Cost
from runebook_game.language.effects import (
    ByPlayer,
    Delayed,
    Effect,
    Effects,
    If,
    Instruction,
    May,
    PayTo,
    Reflexive,
    Script,
    Targeting,
    Terms,
)
from runebook_game.language.english import capital, listed, price
from runebook_game.language.resources import Resources
from runebook_game.language.selectors import (
    Pick,
    PlayerOf,
    Referent,
    Selector,
    Subject,
    Target,
    Who,
    selector_text,
)
from runebook_game.language.terms import Duration

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_REFERENTS = {
    Referent.THIS: "this",
    Referent.WEARER: "my wearer",
    Referent.PICKED: "what was picked",
    Referent.SHOWN: "what was shown",
}
_PLAYERS = {
    Who.YOU: "you do",
    Who.OPPONENT: "your opponent does",
    Who.EACH: "each player does",
    Who.THEY: "that player does",
}


def duration_text(duration: Duration) -> str:
    """With a space before it, or nothing at all."""
    return "" if duration is Duration.FOR_GOOD else f" {duration}".replace(" i ", " I ")


def cost_text(cost: Cost) -> str:
    resources = [*([price(cost.resources)] if cost.resources else []), *["exhaust me"] * cost.exhausts]
    return ", ".join([*resources, *(action.words for action in cost.actions)]) or "nothing"


def any_amount_text(unit: Resources) -> str:
    return f"any amount of {'Energy' if unit.energy else 'Power'}"


def terms_text(terms: Terms) -> str:
    if terms.ignores_everything:
        return ", ignoring every cost"
    if terms.ignores_energy or terms.ignores_power:
        part = (
            ""
            if terms.ignores_energy == terms.ignores_power
            else "Energy "
            if terms.ignores_energy
            else "Power "
        )
        return f", ignoring its {part}cost"
    return "" if terms.cost is None else f" for {cost_text(terms.cost)}"


def conditions_text(conditions: Conditions) -> str:
    return listed(condition.words for condition in conditions)


def several(selector: Selector, most: int, *, is_up_to: bool) -> str:
    if most == ALL:
        return f"any number of {selector_text(selector, is_plural=True)}"
    if most == 1 and not is_up_to:
        return selector_text(selector)
    things = (
        selector_text(selector, is_plural=True) if most > 1 else selector_text(selector).partition(" ")[2]
    )
    return f"{'up to ' * is_up_to}{_NUMBERS[most] if most < len(_NUMBERS) else most} {things}"


def targeting_text(entry: Targeting) -> str:
    words = several(entry.selector, entry.most, is_up_to=entry.least < entry.most)
    words += " at the same location" * entry.is_at_one_location
    words += " with different names" * entry.has_different_names
    return (
        words
        if entry.most_total_might is None
        else f"{words} with {entry.most_total_might} Might or less in all"
    )


class Writer:
    """Spells a target out the first time that it comes up, and points back to it after that."""

    def __init__(self, nested: "NestedText") -> None:
        self.nested = nested
        self.targets: tuple[Targeting, ...] = ()
        self.named: set[int] = set()

    def script(self, script: Script) -> str:
        if script.modes:
            return "choose one: " + " Or: ".join(Writer(self.nested).script(mode) for mode in script.modes)
        outer, self.targets = self.targets, self.targets + script.targets
        direct = {
            part
            for effect in script.effects
            if isinstance(effect, Instruction)
            for part in (effect.subject, effect.other)
        }
        unused = [Target(i) for i in range(len(outer), len(self.targets)) if Target(i) not in direct]
        choices = [f"choose {self.subject(target)}" for target in unused]
        first, *rest = [*choices, *self.sentences(script.effects)] or ["do nothing"]
        self.targets = outer
        return ". ".join([first, *map(capital, rest)]) + "."

    def clause(self, effects: Effects) -> str:
        return ", then ".join(self.sentences(effects)) or "do nothing"

    def sentences(self, effects: Effects) -> Iterator[str]:
        return filter(None, map(self._sentence, effects))

    def _sentence(self, effect: Effect) -> str:
        match effect:
            case Instruction():
                return self._instruction(effect)
            case If(conditions, then, otherwise):
                other_case = f"; otherwise {self.clause(otherwise)}" if otherwise else ""
                return f"if {conditions_text(conditions)}, {self.clause(then)}{other_case}"
            case May(effects):
                return f"you may {self.clause(effects)}"
            case PayTo(Cost(unit), effects, is_any_amount=True):
                return f"pay {any_amount_text(unit)} to {self.clause(effects)}"
            case PayTo(cost, effects):
                asked = cost_text(cost) if isinstance(cost, Cost) else f"its {cost.keyword.title()} cost"
                paying = f"you may pay {asked}"
                return f"{paying} to {self.clause(effects)}" if effects else paying
            case ByPlayer(PlayerOf(subject, is_owner), effects):
                role = "owner" if is_owner else "controller"
                return f"the {role} of {self.subject(subject)} does this: {self.clause(effects)}"
            case ByPlayer(Who() as who, effects):
                return f"{_PLAYERS[who]} this: {self.clause(effects)}"
            case Reflexive(ability, times):
                return f"do this{f' {times} times' * (times > 1)}: {self.nested(ability, self)}".removesuffix(
                    "."
                )
            case Delayed(ability, duration, is_once):
                window = f"{'once' * is_once}{duration_text(duration)}".strip() or "from now on"
                return f"{window}: {self.nested(ability, self)}".removesuffix(".")
        return ""

    def _instruction(self, instruction: Instruction) -> str:
        words = instruction.words
        for gap, subject in sorted(
            (("<subject>", instruction.subject), ("<other>", instruction.other)),
            key=lambda pair: words.find(pair[0]),
        ):
            if subject is not None and gap in words:
                name = self.subject(subject)
                gets = "I get" if name == "me" else f"{name} get{'' if self._is_several(subject) else 's'}"
                words = words.replace(f"{gap} gets", gets).replace(gap, name)
        return (
            words.replace("<ability>", self.nested(instruction.ability, self))
            if instruction.ability and "<ability>" in words
            else words
        )

    def _is_several(self, subject: Subject) -> bool:
        if isinstance(subject, Target):
            return subject.index < len(self.targets) and self.targets[subject.index].most > 1
        return isinstance(subject, Selector) or (isinstance(subject, Pick) and subject.count > 1)

    def subject(self, subject: Subject) -> str:
        match subject:
            case Target(index) if index < len(self.targets) and index not in self.named:
                self.named.add(index)
                return targeting_text(self.targets[index])
            case Target(index):
                is_alone = len(self.targets) == 1
                return ("it" if self.targets[0].most == 1 else "them") if is_alone else f"target {index + 1}"
            case Selector():
                return f"all {selector_text(subject, is_plural=True)}"
            case Pick(among, number, is_up_to):
                return several(among, number, is_up_to=is_up_to) + " of your choice" * (not among.zone)
            case Referent():
                return _REFERENTS.get(subject, subject.value)
        return "it"


# Writes an ability that stands inside an effect.
NestedText = Callable[[Ability, Writer], str]
