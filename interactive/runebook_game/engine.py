"""The calls that boards, the solver and the bot use. Only this module and the task loop dispatch."""

from collections.abc import Callable, Iterator
from typing import Any

from runebook_game import (
    assignment,
    chain,
    choices,
    deck,
    hiding,
    movement,
    payment,
    play,
    runes,
    setup,
    showdown,
    triggers,
    turn,
)
from runebook_game.abilities import Keyword
from runebook_game.actions import (
    Action,
    Activate,
    Answer,
    Choose,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Place,
    Play,
    Recycle,
)  # fmt: skip
from runebook_game.costs import ways_to_pay
from runebook_game.decisions import WITH_PRIORITY, Choice, Decision
from runebook_game.loop import settle
from runebook_game.outcomes import GONE, IllegalAction, Outcome, Refusal, followed_by
from runebook_game.pieces import Piece, battlefield_id, find
from runebook_game.pricing import due
from runebook_game.state import ChainItem, State
from runebook_game.timing import NOT_ASKED, check_timing

# For each kind of action: what may refuse it once its timing is right, and what it does.
_Handler = tuple[Callable[[State, Any], Refusal | None] | None, Callable[[State, Any], Outcome]]


def _check_discard(state: State, action: Choose) -> Refusal | None:
    return None if find(state.sides[action.player].hand, action.piece) else GONE


def _check_trigger(state: State, action: Choose) -> Refusal | None:
    return None if any(item.id == action.piece for item in triggers.orderable(state)) else NOT_ASKED


_ACTIONS: dict[type, _Handler] = {
    Exhaust: (runes.check_add, runes.exhaust),
    Recycle: (runes.check_add, runes.recycle),
    Play: (play.check_play, play.begin_play),
    Activate: (play.check_activate, play.begin_activation),
    Hide: (hiding.check_hide, hiding.begin),
    Move: (movement.check_mover, movement.add_mover),
    Pay: (payment.check_pay, payment.pay),
    Decline: (payment.check_decline, payment.decline),
    Perform: (None, lambda state, _: turn.perform(state)),
}
# These actions mean what the open decision makes of them.
_ANSWERS: dict[tuple[type, Choice], _Handler] = {
    (Pass, Choice.RESPONSE): (None, chain.pass_priority),
    (Pass, Choice.FOCUS): (None, showdown.pass_focus),
    (Answer, Choice.MULLIGAN): (lambda _, action: None if action.yes else NOT_ASKED, setup.finish_mulligan),
    (Answer, Choice.OPTION): (None, choices.answer),
    (Answer, Choice.PREDICT): (None, lambda state, action: deck.predict(state.task_done(), action)),
    (Choose, Choice.MULLIGAN): (setup.check_set_aside, setup.set_aside),
    (Choose, Choice.TARGET): (choices.check_target, choices.choose_target),
    (Choose, Choice.EXTRA_COST): (choices.check_sacrifice, choices.choose_sacrifice),
    (Choose, Choice.TRIGGER_ORDER): (_check_trigger, triggers.place),
    (Choose, Choice.DISCARD): (_check_discard, lambda state, action: deck.discard(state.task_done(), action)),
    (Choose, Choice.DAMAGE): (assignment.check_unit, assignment.assign),
    (Place, Choice.LOCATION): (choices.check_location, choices.choose_location),
    (Place, Choice.DESTINATION): (choices.check_destination, choices.choose_destination),
    (Place, Choice.MOVE): (movement.check_destination, movement.standard_move),
    (Place, Choice.HIDING_PLACE): (hiding.check_place, hiding.place),
    (Place, Choice.SHOWDOWN): (showdown.check_place, showdown.begin),
}


def decision(state: State) -> Decision | None:
    """Who must choose what. None once the game is over."""
    return state.asked


def _handler(state: State, action: Action) -> _Handler | None:
    return _ACTIONS.get(type(action)) or (
        _ANSWERS.get((type(action), state.asked.choice)) if state.asked else None
    )


def check(state: State, action: Action) -> Refusal | None:
    """Turn and timing are checked before location, target and cost, so that the cited rule is predictable."""
    if refusal := check_timing(state, action):
        return refusal
    handler = _handler(state, action)
    if not handler or (isinstance(action, Place) and action.battlefield not in movement.locations(state)):
        return NOT_ASKED
    return handler[0](state, action) if handler[0] else None


def legal(state: State) -> tuple[Action, ...]:
    return tuple(action for action in candidates(state) if check(state, action) is None)


def step(state: State, action: Action) -> Outcome:
    if refusal := check(state, action):
        raise IllegalAction(refusal)
    handler = _handler(state, action)
    assert handler
    return followed_by(handler[1](state, action), settle)


def candidates(state: State) -> Iterator[Action]:
    """The order is the solver's taste among equally short lines: begin the play, then Energy, then Power."""
    if (asked := state.asked) is None:
        return
    player, side, choice = asked.player, state.sides[asked.player], asked.choice
    if choice in WITH_PRIORITY:
        yield from (Play(player, piece.id) for piece in play.playable_pieces(state, player))
        for piece in side.in_play:
            yield from (
                Activate(player, piece.id, i) for i in range(len(play.activated_abilities(state, piece)))
            )
        yield from (Hide(player, piece.id) for piece in side.at_hand if piece.card.has(Keyword.HIDDEN))
    if choice in (Choice.MAIN_PHASE, Choice.MOVE):
        yield from (
            Move(player, piece.id) for piece in side.permanents if piece.is_unit and not piece.exhausted
        )
    if choice is Choice.PAYMENT:
        yield from (Pay(player, power) for power in ways_to_pay(due(state)[1].power, side.pool.power))
    if (Choose, choice) in _ANSWERS:
        things: tuple[Piece | ChainItem, ...] = (
            *state.permanents,
            *side.hand,
            *state.chain,
            *state.triggered,
        )
        yield from (Choose(player, thing.id) for thing in things)
        yield from (Choose(player, battlefield_id(index)) for index in range(len(state.battlefields)))
    if (Place, choice) in _ANSWERS:
        yield from (Place(player, location) for location in movement.locations(state))
    if (Answer, choice) in _ANSWERS:
        yield from (Answer(player, yes=True), Answer(player, yes=False))
    if choice in WITH_PRIORITY or choice is Choice.PAYMENT:
        yield from (Exhaust(player, rune.id) for rune in side.runes if not rune.exhausted)
        yield from (Exhaust(player, piece.id) for piece in side.in_play if piece.card.adds)
        yield from (
            Recycle(player, rune.id) for rune in sorted(side.runes, key=lambda rune: not rune.exhausted)
        )
    if choice in (Choice.RESPONSE, Choice.FOCUS):
        yield Pass(player)
    else:
        yield (
            Perform(player, state.turn.phase)
            if choice in (Choice.MAIN_PHASE, Choice.PHASE_DUTY)
            else Decline(player)
        )
