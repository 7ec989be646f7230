"""How a Might or a cost comes about, step by step, and what else is in force."""

from runebook_game.frozen import Frozen, Id, remembered
from runebook_game.language import cite
from runebook_game.language.abilities import ALL, Modifier, Replacement
from runebook_game.language.cite import RuleNumber
from runebook_game.language.english import count, does, price
from runebook_game.language.terms import Zone
from runebook_game.model.actions import Activate, Play
from runebook_game.model.objects import BUFF, GameObject
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute
from runebook_game.rules.layers import layered
from runebook_game.rules.playing.beginning import supposed_item
from runebook_game.rules.playing.total_cost import CostStep, cost_steps
from runebook_game.text.card_text import ability_text, keyword_text
from runebook_game.text.effect_text import duration_text


class Line(Frozen):
    """One step of an account: what it is, the figure after it, and its rule."""

    words: str
    total: str
    rule: RuleNumber


def might_account(state: State, unit: GameObject) -> tuple[Line, ...]:
    """From a unit's printed Might to its Might now, in the order of the layers."""
    lines = [Line("Printed Might", str((unit.own_card or unit.card).might), cite.PRINTED_MIGHT)]
    if unit.own_card and unit.own_card.name != unit.name:
        lines.append(Line(f"A copy of {unit.name}", str(unit.card.might), cite.COPY_LAYER))
    steps = layered(state).traits(unit).steps
    return (*lines, *(Line(f"{step.cause}: {step.change:+}", str(step.total), step.rule) for step in steps))


def cost_account(state: State, action: Play | Activate | None = None) -> tuple[Line, ...]:
    """From the base cost to the total: of the pending item, or of an action before any of its choices."""
    item = supposed_item(state, action) if action else state.pending
    steps = cost_steps(state, item) if item else []
    if (
        item and item.total_cost is not None and item.total_cost != steps[-1].total
    ):  # a discount has been used up
        steps.append(CostStep("As it was fixed", item.total_cost, cite.DISCOUNT))
    return tuple(Line(step.cause, price(step.total), step.rule) for step in steps)


def statuses(state: State, thing: GameObject) -> list[str]:
    """What has happened to an object, in a word or two each."""
    found = list(_own_statuses(thing))
    for ability in (lasting.ability for lasting in state.lasting if lasting.on == thing.id):
        if isinstance(ability, Modifier):
            found += [*map(keyword_text, ability.keywords), *(f"No {name.title()}" for name in ability.loses)]
            found += ["No abilities" * ability.loses_all, "Gained an ability" * bool(ability.abilities)]
        elif isinstance(ability, Replacement):
            found.append(f"Prevent {'all' if ability.prevents == ALL else ability.prevents}")
    return [status for status in found if status]


@remembered
def _own_statuses(thing: GameObject) -> list[str]:
    counters = dict.fromkeys(thing.counters)
    found = [
        f"{thing.damage} damage" if thing.damage else "",
        *(_counters(name, thing.counters.count(name)) for name in counters),
        "Stunned" * thing.stunned,
        "Empowered" * bool(thing.empowered) + f" {thing.empowered} times" * (thing.empowered > 1),
        "Facedown" * (thing.zone is Zone.FACEDOWN),
        "Taken over" * (thing.controller is not thing.owner),
        f"Was {thing.own_card.name}" if thing.own_card and thing.own_card.name != thing.name else "",
        "A unit" * thing.is_made_unit,
    ]
    return [status for status in found if status]


def _counters(name: str, number: int) -> str:
    return "Buffed" if (name, number) == (BUFF, 1) else count(number, name)


def standing_effects(state: State) -> list[str]:
    """The delayed abilities and Additional Turns that no object on the table shows."""
    delayed = (lasting for lasting in state.lasting if lasting.on is None)
    effects = [
        f"{each.scope.source.name}{duration_text(each.duration)}: {ability_text(each.ability)}"
        for each in delayed
    ]
    return effects + [
        f"{does(player, 'have')} an Additional Turn to come." for player in state.queued_turns[:-1]
    ]


def chosen_so_far(state: State) -> tuple[Id, ...]:
    """Where several objects are being chosen one at a time: those that have been."""
    task = next(iter(state.tasks), None)
    return task.choosing if isinstance(task, Execute) else state.pending.choosing if state.pending else ()
