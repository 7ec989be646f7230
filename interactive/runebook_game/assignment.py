"""Assigning combat damage: one unit at a time, each exactly its lethal damage (467.2.c)."""

from dataclasses import replace

from runebook_game.abilities import Keyword
from runebook_game.actions import Choose
from runebook_game.combat import current
from runebook_game.decisions import Choice, Decision
from runebook_game.outcomes import Outcome, Refusal, said
from runebook_game.phrases import does
from runebook_game.pieces import Piece, Player, find
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.tasks import AssignDamage
from runebook_game.traits import keywords, might


def _waiting(state: State, player: Player) -> tuple[Piece, ...]:
    showdown = current(state)[0]
    return tuple(
        unit
        for unit in state.units_at(showdown.battlefield, player.other)
        if unit.id not in dict(showdown.assigned)
    )


def _lethal(state: State, unit: Piece) -> int:
    return max(1, might(state, unit) - unit.damage)


def next_step(state: State, task: AssignDamage) -> Outcome | Decision:
    """The player is asked only when it matters which units get the damage."""
    waiting = _waiting(state, task.player)
    if not task.remaining or not waiting:
        return state.task_done(), ()
    if len(waiting) > 1 and task.remaining < sum(_lethal(state, unit) for unit in waiting):
        return Decision(task.player, Choice.DAMAGE, Rule.ASSIGN_DAMAGE)
    actions = (Choose(task.player, unit.id) for unit in waiting)
    return assign(state, next(action for action in actions if not check_unit(state, action)))


def check_unit(state: State, action: Choose) -> Refusal | None:
    waiting = _waiting(state, action.player)
    if not (unit := find(waiting, action.piece)):
        return Refusal(
            Rule.ASSIGN_DAMAGE, "Choose an enemy unit in this combat that has no damage assigned yet."
        )
    enemies = state.units_at(current(state)[0].battlefield, action.player.other)
    held = {enemy.id: keywords(state, enemy) for enemy in enemies}
    tanks = {i for i in held if Keyword.TANK in held[i]}
    backs = {i for i in held if Keyword.BACKLINE in held[i]}
    # A unit with both is a Tank if the assigner says so, which they can only do before the others (467.2.c.8).
    if unit.id in tanks and (unit.id not in backs or set(held) - {other.id for other in waiting} <= tanks):
        return None
    if first := next((other for other in waiting if other.id in tanks - backs), None):
        return Refusal(Rule.TANK, f"{first.name} has Tank, so it must be assigned lethal damage first.")
    if unit.id in backs and any(other.id not in backs for other in waiting):
        return Refusal(Rule.BACKLINE, f"{unit.name} has Backline, so it is assigned damage last.")
    return None


def assign(state: State, action: Choose) -> Outcome:
    task, waiting, showdown = state.tasks[0], _waiting(state, action.player), current(state)[0]
    unit = find(waiting, action.piece)
    assert isinstance(task, AssignDamage)
    assert unit
    damage = task.remaining if len(waiting) == 1 else min(task.remaining, _lethal(state, unit))
    state = replace(
        state.task_done(), showdown=replace(showdown, assigned=(*showdown.assigned, (unit.id, damage)))
    )
    state = state.then(replace(task, remaining=task.remaining - damage))
    return said(state, Rule.ASSIGN_DAMAGE, f"{does(action.player, 'assign')} {damage} damage to {unit.name}.")
