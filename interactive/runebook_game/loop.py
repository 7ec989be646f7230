"""Handles outstanding tasks, then finalizes, until someone must choose (333 to 340)."""

from dataclasses import replace

from runebook_game import (
    assignment,
    chain,
    choices,
    cleanup,
    combat,
    effects,
    hiding,
    showdown,
    tasks,
    triggers,
    turn,
)
from runebook_game.decisions import Choice, Decision
from runebook_game.outcomes import Event, Outcome
from runebook_game.rules import Rule
from runebook_game.state import State


def settle(state: State) -> Outcome:
    events: tuple[Event, ...] = ()
    while state.winner is None:
        result = _advance(state)
        if isinstance(result, Decision):
            return replace(state, asked=result), events
        state = result[0]
        events += result[1]
    return replace(state, asked=None), events


def _advance(state: State) -> Outcome | Decision:
    if state.triggered:
        return triggers.place_next(state)
    if state.tasks:
        return _run(state, state.tasks[0])
    if state.hiding:
        return hiding.next_choice(state.hiding)
    if state.chosen:
        return Decision(state.turn.player, Choice.MOVE, Rule.MOVE_TOGETHER)
    if item := state.pending:
        return choices.next_step(state, item)
    if state.priority is not None:
        return Decision(state.priority, Choice.RESPONSE, Rule.ACT_OR_PASS)
    if state.showdown and state.showdown.focus is not None:
        if state.owes_focus:
            return showdown.after_chain(state)
        return Decision(state.showdown.focus, Choice.FOCUS, Rule.ACT_WITH_FOCUS)
    if state.agenda[:1] == (tasks.PhaseDuty(),):
        return Decision(state.turn.player, Choice.PHASE_DUTY, turn.DUTY_RULES[state.turn.phase])
    if state.agenda:
        return replace(state, tasks=state.agenda[:1], agenda=state.agenda[1:]), ()
    return Decision(state.turn.player, Choice.MAIN_PHASE, Rule.MAIN_PHASE)


def _run(state: State, task: tasks.Task) -> Outcome | Decision:
    """A task that waits for a player stays in the list until they have answered."""
    match task:
        case tasks.Cleanup():
            return cleanup.clean_up(state.task_done(), task)
        case tasks.Execute(index):
            return effects.execute(state.task_done(), index)
        case tasks.FinishResolving():
            return chain.finish_resolving(state.task_done())
        case tasks.BeginPhase(phase):
            return turn.begin_phase(state.task_done(), phase)
        case tasks.BeginNextTurn():
            return turn.begin_next_turn(state.task_done())
        case tasks.OpenShowdown():
            return showdown.open_next(state)
        case tasks.AssignDamage():
            return assignment.next_step(state, task)
        case tasks.DealCombatDamage():
            return combat.deal_damage(state.task_done())
        case tasks.SettleControl():
            return combat.settle_control(state.task_done())
        case tasks.EndCombat():
            return combat.end(state.task_done())
        case tasks.Mulligan(player):
            return Decision(player, Choice.MULLIGAN, Rule.MULLIGAN)
        case tasks.Discard(player):
            return Decision(player, Choice.DISCARD, Rule.DISCARD)
        case tasks.Predict(player):
            return Decision(player, Choice.PREDICT, Rule.PREDICT)
    raise AssertionError(f"{task} belongs on the agenda")
