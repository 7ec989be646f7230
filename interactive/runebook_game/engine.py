"""The calls that boards and the solver use. Only this module dispatches on actions and tasks."""

from collections.abc import Iterator

from runebook_game import chain, cleanup, play, runes, turn
from runebook_game.actions import Action, Decline, Exhaust, Pass, Pay, Perform, Place, Play, Recycle
from runebook_game.costs import ways_to_pay
from runebook_game.outcomes import Choice, Event, IllegalAction, Outcome, Refusal
from runebook_game.state import State
from runebook_game.tasks import BeginNextTurn, BeginPhase, Cleanup, Finalize, Resolve, Task
from runebook_game.timing import check_timing, decision

__all__ = ["check", "decision", "legal", "run_tasks", "step"]


def check(state: State, action: Action) -> Refusal | None:
    """Timing is checked before the card and the cost, so that the cited rule is predictable."""
    if refusal := check_timing(state, action):
        return refusal
    match action:
        case Exhaust() | Recycle():
            return runes.check_add(state, action)
        case Play():
            return play.check_play(state, action)
        case Place():
            return play.check_place(state, action)
        case Pay():
            return play.check_pay(state, action)
    return None


def legal(state: State) -> tuple[Action, ...]:
    return tuple(action for action in _candidates(state) if check(state, action) is None)


def step(state: State, action: Action) -> Outcome:
    if refusal := check(state, action):
        raise IllegalAction(refusal)
    state, events = _apply(state, action)
    state, consequences = run_tasks(state)
    return state, events + consequences


def run_tasks(state: State) -> Outcome:
    """Handle outstanding tasks until someone must choose."""
    events: tuple[Event, ...] = ()
    while state.winner is None and decision(state) is None:
        state, happened = _run(state.task_done(), state.tasks[0])
        events += happened
    return state, events


def _candidates(state: State) -> Iterator[Action]:
    """The order is the solver's taste among equally short lines: begin the play, then Energy, then Power."""
    if (asked := decision(state)) is None:
        return
    player, side = asked.player, state.sides[asked.player]
    yield from (Play(player, piece.id) for piece in side.hand)
    if asked.choice is Choice.PAYMENT:
        cost = state.chain[-1].piece.card.cost
        yield from (Pay(player, power) for power in ways_to_pay(cost.power, side.pool.power))
    if asked.choice is Choice.LOCATION:
        yield from (Place(player, where) for where in (None, *range(len(state.battlefields))))
    yield from (Exhaust(player, rune.id) for rune in side.runes)
    yield from (Exhaust(player, piece.id) for piece in side.permanents)
    yield from (Recycle(player, rune.id) for rune in sorted(side.runes, key=lambda rune: not rune.exhausted))
    yield from (Pass(player), Perform(player, state.turn.phase), Decline(player))


def _apply(state: State, action: Action) -> Outcome:
    match action:
        case Exhaust():
            return runes.exhaust(state, action)
        case Recycle():
            return runes.recycle(state, action)
        case Play():
            return play.begin_play(state, action)
        case Place():
            return play.place(state, action)
        case Pay():
            return play.pay(state, action)
        case Decline():
            return play.decline(state)
        case Pass():
            return chain.pass_priority(state, action)
        case Perform():
            return turn.perform(state)


def _run(state: State, task: Task) -> Outcome:
    match task:
        case BeginPhase(phase):
            return turn.begin_phase(state, phase)
        case BeginNextTurn():
            return turn.begin_next_turn(state)
        case Cleanup():
            return cleanup.clean_up(state)
        case Finalize():
            return chain.finalize(state)
        case Resolve():
            return chain.resolve(state)
    raise AssertionError(f"{task} waits for a player")
