"""Assigning combat damage: one unit at a time, each exactly its lethal damage (467.2.c)."""

from functools import reduce
from itertools import permutations

from runebook_game.frozen import Id, replace
from runebook_game.language import cite
from runebook_game.language.abilities import ALL, Ignore, Permission, Permit
from runebook_game.language.acts import Act
from runebook_game.language.terms import Player
from runebook_game.model.actions import Choose
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.events import Event, Refusal
from runebook_game.model.objects import GameObject, Objects, find
from runebook_game.model.state import State
from runebook_game.model.tasks import AssignDamage
from runebook_game.rules.combat import blow, under_way
from runebook_game.rules.damage import lethal_amount
from runebook_game.rules.presence import active, permission
from runebook_game.rules.replacement_effects import applicable, changed_amount
from runebook_game.rules.restrictions import forbidder

_MOST_ORDERED = 4
_ORDERING = (Permit.DAMAGED_FIRST, Permit.DAMAGED_LAST)


def _waiting(state: State, player: Player) -> Objects:
    """A unit that cannot be dealt damage is left out (467.2.c.10)."""
    showdown = under_way(state)[0]
    units = (
        unit
        for unit in state.units_at(showdown.battlefield, player.other)
        if unit.id not in dict(showdown.assigned)
    )
    return tuple(unit for unit in units if not forbidder(state, blow(state, unit, 1)))


def lethal_assignment(state: State, unit: GameObject) -> int:
    """Effects on the damage count already, in the order that is best for the unit (467.2.c.5)."""
    needed = max(1, lethal_amount(state, unit, unit.controller.other) - unit.damage)
    changes = [
        each.ability for each in applicable(state, blow(state, unit, needed)) if each.ability.keeps_event
    ]
    if not changes:
        return needed
    orders = list(permutations(changes)) if len(changes) <= _MOST_ORDERED else [tuple(changes)]
    lethal = (
        n for n in range(1, ALL // 4) if all(reduce(changed_amount, order, n) >= needed for order in orders)
    )
    return next(lethal, ALL)


def next_step(state: State, task: AssignDamage) -> State | Decision:
    """The player is asked only when it matters which units get the damage."""
    waiting = _waiting(state, task.player)
    if not task.remaining or not waiting:
        return state.task_done()
    if len(waiting) > 1 and task.remaining < sum(lethal_assignment(state, unit) for unit in waiting):
        return Decision(task.player, Choice.DAMAGE, cite.ASSIGN_DAMAGE)
    actions = (Choose(task.player, unit.id) for unit in waiting)
    return assign(state, next(action for action in actions if not check_unit(state, action)))


def _demanding(state: State, player: Player, permit: Permit) -> dict[Id, Permission]:
    """The enemy units that make this demand, but for a keyword that the player ignores here (766)."""
    index = under_way(state)[0].battlefield
    ignored = [
        each.ability.ignored
        for each in active(state, Ignore)
        if each.scope.player is player and each.scope.source.location == index
    ]
    demands = ((unit.id, permission(state, unit, permit)) for unit in state.units_at(index, player.other))
    return {unit: demand for unit, demand in demands if demand and demand.keyword not in ignored}


def check_unit(state: State, action: Choose) -> Refusal | None:
    waiting = _waiting(state, action.player)
    if not (unit := find(waiting, action.thing)):
        return Refusal(
            cite.ASSIGN_DAMAGE, "Choose an enemy unit in this combat that has no damage assigned yet."
        )
    firsts, lasts = (_demanding(state, action.player, permit) for permit in _ORDERING)
    enemies = state.units_at(under_way(state)[0].battlefield, action.player.other)
    done = {enemy.id for enemy in enemies if enemy.id in dict(under_way(state)[0].assigned)}
    # A unit with both demands comes first if the assigner says so, before any other unit (467.2.c.8).
    if unit.id in firsts and (unit.id not in lasts or done <= firsts.keys()):
        return None
    if first := next((other for other in waiting if other.id in firsts.keys() - lasts.keys()), None):
        return _refusal(first, firsts[first.id], "must be assigned lethal damage first")
    if unit.id in lasts and any(other.id not in lasts for other in waiting):
        return _refusal(unit, lasts[unit.id], "is assigned damage last")
    return None


def _refusal(unit: GameObject, demand: Permission, consequence: str) -> Refusal:
    return Refusal(
        demand.rule or cite.ASSIGN_DAMAGE, f"{unit.name} has {demand.keyword.title()}, so it {consequence}."
    )


def assign(state: State, action: Choose) -> State:
    task, waiting, showdown = state.tasks[0], _waiting(state, action.player), under_way(state)[0]
    unit = find(waiting, action.thing)
    assert isinstance(task, AssignDamage) and unit
    damage = task.remaining if len(waiting) == 1 else min(task.remaining, lethal_assignment(state, unit))
    keyword = _ordering_keyword(state, action.player, unit)
    state = replace(state, showdown=replace(showdown, assigned=(*showdown.assigned, (unit.id, damage))))
    state = state.task_done(replace(task, remaining=task.remaining - damage))
    return state.telling(Event(Act.ASSIGN, cite.ASSIGN_DAMAGE, action.player, unit, damage, word=keyword))


def _ordering_keyword(state: State, player: Player, unit: GameObject) -> str:
    """What gives a unit its place in line, where there is a line."""
    if len(state.units_at(under_way(state)[0].battlefield, player.other)) < 2:
        return ""
    demands = (_demanding(state, player, permit).get(unit.id) for permit in _ORDERING)
    return next((demand.keyword for demand in demands if demand), "")
