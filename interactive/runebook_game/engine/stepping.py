"""The calls that boards, the solver and the bot use, and the tables that they dispatch by."""

from collections.abc import Callable, Iterator
from typing import Any

from runebook_game.engine.loop import Outcome, settle
from runebook_game.frozen import Id
from runebook_game.language.resources import ways_to_pay
from runebook_game.language.terms import Player
from runebook_game.model.actions import (
    Action,
    Activate,
    Answer,
    Choose,
    ChooseLocation,
    ChooseOption,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Play,
    Recycle,
)
from runebook_game.model.decisions import WITH_PRIORITY, Choice, Decision
from runebook_game.model.events import NOT_ASKED, IllegalAction, Refusal
from runebook_game.model.state import State
from runebook_game.model.tasks import Predict
from runebook_game.model.zones import battlefield_id
from runebook_game.rules import (
    chain,
    combat_damage,
    mistargeting,
    movement,
    picking,
    replacement_effects,
    resolving,
    runes,
    setup,
    showdown,
    splitting,
    triggered_abilities,
    turn,
)
from runebook_game.rules.actions import discard, hide, pay, predict
from runebook_game.rules.movement import locations
from runebook_game.rules.playing import beginning, choices, other_costs, showing_off, undoing
from runebook_game.rules.priority import check_timing

# What may refuse an action once its timing is right, and what it does.
_Handler = tuple[Callable[[State, Any], Refusal | None] | None, Callable[[State, Any], State]]


def _only_yes(state: State, action: Answer) -> Refusal | None:
    return None if action.yes else NOT_ASKED


def _only_no(state: State, action: Answer) -> Refusal | None:
    return NOT_ASKED if action.yes else None


_ACTIONS: dict[type, _Handler] = {
    Exhaust: (runes.check_add, runes.exhaust_to_add),
    Recycle: (runes.check_add, runes.recycle_to_add),
    Play: (beginning.check_play, beginning.begin_play),
    Activate: (beginning.check_activate, beginning.begin_activation),
    Hide: (hide.check_hide, hide.begin),
    Move: (movement.check_mover, movement.add_mover),
    Pay: (pay.check_pay, pay.pay),
    Decline: (undoing.check_decline, undoing.decline),
    Perform: (None, turn.perform),
}
# These actions mean what the open decision makes of them.
_ANSWERS: dict[tuple[type, Choice], _Handler] = {
    (Pass, Choice.RESPONSE): (None, chain.pass_priority),
    (Pass, Choice.FOCUS): (None, showdown.pass_focus),
    (Answer, Choice.MULLIGAN): (_only_yes, setup.finish_mulligan),
    (Answer, Choice.OPTION): (choices.check_answer, choices.answer),
    (Answer, Choice.SHOW_OFF): (_only_no, showing_off.pass_up),
    (Answer, Choice.TARGET): (choices.check_enough_targets, choices.stop_targeting),
    (Answer, Choice.MAY): (None, resolving.answer_may),
    (Answer, Choice.PICK): (picking.check_stop, picking.stop),
    (Answer, Choice.PREDICT): (None, predict.answer_for_one),
    (Answer, Choice.PREDICT_SEVERAL): (_only_yes, predict.keep_the_rest),
    (Answer, Choice.OPTIONAL_REPLACEMENT): (None, replacement_effects.answer),
    (Choose, Choice.MULLIGAN): (setup.check_set_aside, setup.set_aside),
    (Choose, Choice.SHOW_OFF): (showing_off.check_object, showing_off.choose_object),
    (Choose, Choice.TARGET): (choices.check_target, choices.choose_target),
    (Choose, Choice.EXTRA_COST): (choices.check_payer, choices.choose_payer),
    (Choose, Choice.TRIGGER_ORDER): (triggered_abilities.check_place, triggered_abilities.place),
    (Choose, Choice.PICK): (picking.check_pick, picking.pick),
    (Choose, Choice.SUBSET): (mistargeting.check_kept_target, picking.pick),
    (Choose, Choice.SPLIT): (splitting.check_unit, picking.pick),
    (Choose, Choice.DISCARD): (discard.check_card, discard.choose_card),
    (Choose, Choice.PREDICT_SEVERAL): (predict.check_card, predict.recycle_card),
    (Choose, Choice.DECK_ORDER): (predict.check_card, predict.put_next),
    (Choose, Choice.DAMAGE): (combat_damage.check_unit, combat_damage.assign),
    (ChooseOption, Choice.MODE): (choices.check_mode, choices.choose_mode),
    (ChooseOption, Choice.NAME): (None, resolving.choose_name),
    (ChooseOption, Choice.AMOUNT): (None, resolving.choose_amount),
    (ChooseOption, Choice.COST_ORDER): (None, other_costs.pay_next),
    (ChooseOption, Choice.REPLACEMENT_ORDER): (None, replacement_effects.choose),
    (ChooseLocation, Choice.LOCATION): (choices.check_location, choices.choose_location),
    (ChooseLocation, Choice.DESTINATION): (choices.check_destination, choices.choose_destination),
    (ChooseLocation, Choice.CREATION_PLACE): (
        resolving.check_creation_place,
        resolving.choose_creation_place,
    ),
    (ChooseLocation, Choice.MOVE): (movement.check_destination, movement.declare),
    (ChooseLocation, Choice.HIDING_PLACE): (hide.check_place, hide.choose_place),
    (ChooseLocation, Choice.SHOWDOWN): (showdown.check_place, showdown.begin),
}


def decision(state: State) -> Decision | None:
    """Who must choose what. None once the game is over."""
    return state.asked


def _handler(state: State, action: Action) -> _Handler | None:
    return _ACTIONS.get(type(action)) or (
        _ANSWERS.get((type(action), state.asked.choice)) if state.asked else None
    )


def check(state: State, action: Action) -> Refusal | None:
    """Why an action is not allowed, or None. Turn and timing come before location, target and cost."""
    if refusal := check_timing(state, action):
        return refusal
    handler = _handler(state, action)
    if not handler or (isinstance(action, ChooseLocation) and action.location not in locations(state)):
        return NOT_ASKED
    if isinstance(action, ChooseOption) and not 0 <= action.option < _option_count(state):
        return NOT_ASKED
    return handler[0](state, action) if handler[0] else None


def legal(state: State) -> tuple[Action, ...]:
    """Every action that `check` accepts."""
    return tuple([action for action in candidates(state) if check(state, action) is None])


def step(state: State, action: Action) -> Outcome:
    """The next position, and the events that led to it. Raises IllegalAction."""
    if refusal := check(state, action):
        raise IllegalAction(refusal)
    return step_unchecked(state, action)


def step_unchecked(state: State, action: Action) -> Outcome:
    handler = _handler(state, action)
    assert handler
    return settle(state, handler[1](state, action))


def _option_count(state: State) -> int:
    assert state.asked
    if state.asked.choice is Choice.MODE:
        return len(choices.pending(state).script.modes)
    if state.asked.choice is Choice.NAME:
        return len(resolving.names_offered(state))
    if state.asked.choice is Choice.AMOUNT:
        return resolving.most_payable(state) + 1
    if state.asked.choice is Choice.COST_ORDER:
        return len(other_costs.unordered(state, choices.pending(state)))
    return len(replacement_effects.options(state, replacement_effects.proposal(state)))


def candidates(state: State) -> Iterator[Action]:
    """The legal actions and the near misses. Their order is the solver's taste among equally short lines."""
    if (asked := state.asked) is None:
        return
    player, side, choice = asked.player, state.sides[asked.player], asked.choice
    if choice in WITH_PRIORITY:
        yield from _plays(state, player)
    if choice in (Choice.MAIN_PHASE, Choice.MOVE):
        yield from (Move(player, unit.id) for unit in side.permanents if unit.is_unit and not unit.exhausted)
    if choice is Choice.PAYMENT:
        yield from (Pay(player, power) for power in ways_to_pay(pay.due(state).cost.power, side.pool.power))
    if (Choose, choice) in _ANSWERS:
        yield from (Choose(player, thing) for thing in _choosable(state, asked))
    if (ChooseLocation, choice) in _ANSWERS:
        yield from (ChooseLocation(player, location) for location in locations(state))
    if (ChooseOption, choice) in _ANSWERS:
        yield from (ChooseOption(player, option) for option in range(_option_count(state)))
    if (Answer, choice) in _ANSWERS:
        yield from (Answer(player, yes=True), Answer(player, yes=False))
    if choice in WITH_PRIORITY or choice is Choice.PAYMENT:
        yield from (Exhaust(player, rune.id) for rune in side.runes if not rune.exhausted)
        yield from (Exhaust(player, thing.id) for thing in side.in_play if runes.add_ability(state, thing))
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


def _plays(state: State, player: Player) -> Iterator[Action]:
    for card in beginning.playable(state, player):
        yield from (
            Play(player, card.id, way) for way in range(len(beginning.ways_to_play(state, player, card)))
        )
    for thing in beginning.usable(state, player):
        yield from (
            Activate(player, thing.id, i) for i in range(len(beginning.activated_abilities(state, thing)))
        )
    yield from (Hide(player, card.id) for card in state.sides[player].at_hand if hide.can_be_hidden(card))


def _choosable(state: State, asked: Decision) -> list[Id]:
    """What lies in plain view, and from other zones what the decision takes."""
    things = (*state.permanents, *state.sides[asked.player].hand)
    in_view = [*(thing.id for thing in things), *(item.id for item in (*state.chain, *state.triggered))]
    in_view += map(battlefield_id, range(len(state.battlefields)))
    further: list[Id] = []
    if asked.choice is Choice.TARGET:
        further = choices.targets_on_offer(state)
    elif asked.choice is Choice.EXTRA_COST:
        further = other_costs.could_pay(state, choices.pending(state))
    elif asked.choice is Choice.PICK:
        further = picking.pickable(state)
    elif state.tasks and isinstance(state.tasks[0], Predict):
        further = list(state.tasks[0].cards)
    return list(dict.fromkeys(in_view + further))
