"""A combat, from its designations to its end (465 to 468). Assigning damage has a module of its own."""

from dataclasses import replace

from runebook_game import scoring, units
from runebook_game.abilities import Trigger
from runebook_game.movement import recall
from runebook_game.outcomes import Event, Outcome, followed_by, for_each, said
from runebook_game.phrases import does
from runebook_game.pieces import PLAYERS, Piece, Player, Role
from runebook_game.rules import Rule
from runebook_game.state import Showdown, State
from runebook_game.tasks import AssignDamage, Cleanup, DealCombatDamage, EndCombat, SettleControl
from runebook_game.traits import might
from runebook_game.triggers import fire


def is_staged(state: State, index: int) -> bool:
    return all(state.units_at(index, player) for player in PLAYERS)


def current(state: State) -> tuple[Showdown, Player]:
    assert state.showdown
    assert state.showdown.attacker is not None
    return state.showdown, state.showdown.attacker


def begin(state: State) -> Outcome:
    """The attacker is whoever contested the battlefield, whoever's turn it is (466.2.c.1)."""
    assert state.showdown
    battlefield = state.battlefields[state.showdown.battlefield]
    attacker = battlefield.contested_by
    assert attacker is not None
    state = designate(replace(state, showdown=replace(state.showdown, attacker=attacker)), first=attacker)
    return said(
        state, Rule.COMBAT_BEGINS, f"It is a combat. {does(attacker, 'attack')} at {battlefield.name}."
    )


def designate(state: State, first: Player | None = None) -> State:
    """Attack and defend triggers fire once a combat for each unit (383.4.e.2.a).

    The attacker's come `first` only as the combat opens (466.2.d.1). Later ones go in turn order (383.3.d.1).
    """
    showdown, attacker = current(state)
    joining: list[Piece] = []
    for unit in (piece for piece in state.permanents if piece.is_unit):
        role = (
            None
            if unit.battlefield != showdown.battlefield
            else Role.ATTACKER
            if unit.owner is attacker
            else Role.DEFENDER
        )
        if role is not unit.role:
            designated = replace(unit, role=role, has_joined_combat=True)
            state = state.with_piece(designated)
            joining += [] if unit.has_joined_combat else [designated]
    for trigger, role in ((Trigger.ATTACKS, Role.ATTACKER), (Trigger.DEFENDS, Role.DEFENDER)):
        state = fire(state, trigger, [unit for unit in joining if unit.role is role], first=first)
    return state


def combat_damage(state: State, units: list[Piece]) -> int:
    return sum(might(state, unit) for unit in units if not unit.stunned)


def begin_damage_step(state: State) -> Outcome:
    showdown, attacker = current(state)
    state = replace(
        state, showdown=replace(showdown, focus=None), agenda=(SettleControl(), EndCombat(), *state.agenda)
    )
    state = state.then(Cleanup(is_combat=True))
    if not is_staged(state, showdown.battlefield):
        return state, ()
    fighters = {player: state.units_at(showdown.battlefield, player) for player in (attacker, attacker.other)}
    assignments = (AssignDamage(player, combat_damage(state, side)) for player, side in fighters.items())
    stunned = (unit for side in fighters.values() for unit in side if unit.stunned)
    events = tuple(
        Event(Rule.STUNNED_DEALS_NOTHING, f"{unit.name} is stunned and deals no damage.") for unit in stunned
    )
    return state.then(*assignments, DealCombatDamage()), events


def deal_damage(state: State) -> Outcome:
    assigned = dict(current(state)[0].assigned)
    struck = [unit for unit in state.permanents if unit.id in assigned]
    return for_each(
        state, struck, lambda state, unit: units.deal(state, unit, assigned[unit.id], Rule.COMBAT_DAMAGE)
    )


def heal_and_recall(state: State) -> Outcome:
    """The steps that a combat adds to its cleanup. Units heal everywhere, not only where they fought."""
    showdown, attacker = current(state)
    damaged = [unit for unit in state.permanents if unit.damage]
    for unit in damaged:
        state = state.with_piece(replace(unit, damage=0))
    outcome = said(state, Rule.HEAL_AFTER_COMBAT, "Every unit heals.") if damaged else (state, ())
    repelled = (
        state.units_at(showdown.battlefield, attacker) if is_staged(state, showdown.battlefield) else []
    )
    return followed_by(
        outcome, lambda s: for_each(s, repelled, lambda s, unit: recall(s, unit, Rule.ATTACKERS_RECALLED))
    )


def settle_control(state: State) -> Outcome:
    index = current(state)[0].battlefield
    if is_staged(state, index):
        return state, ()  # it stays contested, and another combat follows (468.3.d.1)
    battlefield = replace(state.battlefields[index], contested_by=None)
    state = state.with_battlefield(index, battlefield).then(Cleanup())
    for player in PLAYERS:
        if state.units_at(index, player):
            return scoring.take_control(state, index, player, Rule.CONTROL_AFTER_COMBAT)
    state = state.with_battlefield(index, replace(battlefield, controller=None))
    return said(state, Rule.NOBODY_REMAINS, f"No unit is left at {battlefield.name}, so nobody controls it.")


def end(state: State) -> Outcome:
    for unit in (piece for piece in state.permanents if piece.has_joined_combat):
        state = state.with_piece(replace(unit, role=None, has_joined_combat=False))
    return said(replace(state, showdown=None).then(Cleanup()), Rule.COMBAT_ENDS, "The combat ends.")
