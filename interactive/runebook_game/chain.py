"""Finalizing, passing priority and resolving (337 to 340)."""

from dataclasses import replace

from runebook_game import deck, units
from runebook_game.abilities import ExtraCost, Trigger
from runebook_game.actions import Choose, Pass
from runebook_game.movement import contest
from runebook_game.outcomes import Event, Outcome, followed_by, said
from runebook_game.phrases import does
from runebook_game.pieces import PLAYERS
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.tasks import Cleanup, Execute, FinishResolving
from runebook_game.triggers import fire


def remove(state: State, item: ChainItem) -> State:
    """Whoever controls the newest item that is left gets priority (340.4)."""
    rest = tuple(other for other in state.chain if other.id != item.id)
    state = replace(state, chain=rest, priority=rest[-1].controller if rest else None, passes=0)
    return replace(state, tasks=(*state.tasks, Cleanup()))


def finalize(state: State, item: ChainItem) -> Outcome:
    if item.sacrifice and (victim := state.piece(item.sacrifice)):
        # A step of its own, so that a Deathknell is on the chain before any play effect (429.1.a.1.b).
        return units.kill(state.with_item(replace(item, is_paid=True)), [victim], Rule.KILL)
    state, events = _pay_other_costs(state, item)
    if not (item.is_paid or item.ability or item.ignores_cost or item.source.card.is_token):
        events += (Event(Rule.NOTHING_TO_PAY, f"{item.name} needs no Energy or Power."),)
    item = replace(item, is_pending=False)
    state = replace(state.with_item(item), before=None, priority=state.chain[-1].controller, passes=0)
    if not item.ability and not item.source.card.is_token:
        side = state.sides[item.controller]
        state = state.with_side(
            item.controller, replace(side, finalized_this_turn=side.finalized_this_turn + 1)
        )
    if not item.ability and not item.is_spell:
        return followed_by((state, events), lambda state: _enter_board(state, item))  # no response (337.2)
    if not state.pending and not state.triggered:
        text = f"{item.name} waits on the chain. {does(state.chain[-1].controller, 'have')} priority first."
        events += (Event(Rule.CONTROLLER_KEEPS_PRIORITY, text),)
    return state.then(Cleanup()), events


def _pay_other_costs(state: State, item: ChainItem) -> Outcome:
    if item.ability and item.ability.exhausts and (source := state.piece(item.source.id)):
        state = state.with_piece(replace(source, exhausted=True))
        return said(state, Rule.EXHAUST, f"{source.name} is exhausted as the cost.")
    if item.sacrifice and item.source.card.extra_cost is ExtraCost.DISCARD:
        return deck.discard(state, Choose(item.controller, item.sacrifice))
    return state, ()


def _enter_board(state: State, item: ChainItem) -> Outcome:
    is_ready = not item.source.is_unit or item.enters_ready or bool(item.option)
    state, (piece_id,) = state.new_ids(1)
    piece = replace(
        item.source, id=piece_id, exhausted=not is_ready, was_just_played=not item.source.card.is_token
    )
    side = state.sides[item.controller]
    side = replace(side, permanents=(*side.permanents, piece), played=(*side.played, piece.name))
    state = fire(state.with_side(item.controller, side), Trigger.PLAYED, [piece], hidden_at=item.hidden_at)
    rule = (
        Rule.ACCELERATE if item.option else Rule.TOKEN if piece.card.is_token else Rule.UNIT_ENTERS_EXHAUSTED
    )
    text = f"{piece.name} enters the board {'ready' if is_ready else 'exhausted'}."
    outcome = said(state, rule if piece.is_unit else Rule.GEAR_ENTERS_READY, text)
    if piece.is_unit:
        outcome = followed_by(outcome, lambda state: contest(state, piece.battlefield, piece.owner))
    return followed_by(outcome, lambda state: (remove(state, item), ()))


def pass_priority(state: State, action: Pass) -> Outcome:
    state = replace(state, priority=action.player.other, passes=state.passes + 1)
    passed = Event(Rule.PASS_PRIORITY, f"{does(action.player, 'pass')} priority.")
    if state.passes < len(PLAYERS):
        return state, (passed,)
    item = state.chain[-1]
    instructions = (Execute(index) for index in range(len(item.script.effects) * item.rounds))
    state = replace(state, resolving=item.id).then(*instructions, FinishResolving())
    return state, (passed, Event(Rule.RESOLVE, f"Both players have passed, so {item.name} resolves."))


def finish_resolving(state: State) -> Outcome:
    item = state.item(state.resolving)
    assert item
    state = remove(replace(state, resolving=None), item)
    if not item.is_spell:
        return state, ()
    side = state.sides[item.controller]
    side = replace(side, trash=(*side.trash, item.source.card), played=(*side.played, item.name))
    state = fire(state.with_side(item.controller, side), Trigger.YOU_PLAY_A_SPELL, side.in_play)
    return said(state, Rule.SPELL_GOES_TO_TRASH, f"{item.name} goes to the trash.")


def counter(state: State, item: ChainItem) -> Outcome:
    side = state.sides[item.controller]
    state = remove(
        state.with_side(item.controller, replace(side, trash=(*side.trash, item.source.card))), item
    )
    return said(
        state, Rule.COUNTER, f"{item.name} is countered. It goes to the trash, and its cost is not refunded."
    )
