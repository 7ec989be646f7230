"""A combat, from its designations to its end (461 to 468). Assigning damage is in combat_damage.py."""

from collections.abc import Iterable

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.terms import PLAYERS, Designation, Duration, Player
from runebook_game.model.events import Event
from runebook_game.model.objects import GameObject
from runebook_game.model.state import Showdown, State
from runebook_game.model.tasks import (
    AssignDamage,
    Cleanup,
    DealCombatDamage,
    DetermineResult,
    EndCombat,
    SettleControl,
)
from runebook_game.rules import lasting_effects, scoring
from runebook_game.rules.actions.heal import heal_all
from runebook_game.rules.layers import layered
from runebook_game.rules.recalls import recall

_ACTS = {Designation.ATTACKER: Act.ATTACK, Designation.DEFENDER: Act.DEFEND}


def is_staged(state: State, index: int) -> bool:
    return all(state.units_at(index, player) for player in PLAYERS)


def under_way(state: State) -> tuple[Showdown, Player]:
    """The combat, and its attacker."""
    assert state.showdown and state.showdown.attacker is not None
    return state.showdown, state.showdown.attacker


def begin(state: State) -> State:
    """The attacker is whoever contested the battlefield, whoever's turn it is (466.2.c.1)."""
    assert state.showdown
    index = state.showdown.battlefield
    attacker = state.battlefields[index].contested_by
    assert attacker is not None
    event = Event(Act.BEGIN_COMBAT, cite.COMBAT_BEGINS, attacker, destination=state.spot(index, attacker))
    state = designate(replace(state, showdown=replace(state.showdown, attacker=attacker)).telling(event))
    state = state.with_side(attacker, attacks=state.sides[attacker].attacks + 1)
    attack = replace(event, act=Act.ATTACK, is_quiet=True)
    return state.telling(attack, replace(attack, act=Act.DEFEND, player=attacker.other)).then(Cleanup())


def designate(state: State) -> State:
    """Attack and defend triggers fire once a combat for each unit (383.4.e.2.a)."""
    showdown, attacker = under_way(state)
    joining = []
    for unit in state.permanents:
        side = Designation.ATTACKER if unit.controller is attacker else Designation.DEFENDER
        designation = side if unit.is_unit and unit.location == showdown.battlefield else None
        if designation is not unit.designation:
            designated = replace(unit, designation=designation, has_joined_combat=True)
            state = state.with_object(designated)
            joining += [] if unit.has_joined_combat else [designated]
    for side, act in _ACTS.items():
        for unit in (unit for unit in joining if unit.designation is side):
            spot = state.spot(unit.location, unit.controller)
            state = state.telling(
                Event(act, cite.DESIGNATION, unit.controller, unit, destination=spot, is_quiet=True)
            )
    return state


def summed_might(state: State, units: Iterable[GameObject]) -> int:
    """The combat damage that these units deal together (467.2.a)."""
    return sum(layered(state).might(unit) for unit in units if not unit.stunned)


def begin_damage_step(state: State) -> State:
    showdown, attacker = under_way(state)
    agenda = (DetermineResult(), SettleControl(), EndCombat(), *state.agenda)
    state = replace(state, showdown=replace(showdown, focus=None), agenda=agenda).then(
        Cleanup(is_combat=True)
    )
    if not is_staged(state, showdown.battlefield):
        return state
    fighters = {player: state.units_at(showdown.battlefield, player) for player in (attacker, attacker.other)}
    assignments = (AssignDamage(player, summed_might(state, units)) for player, units in fighters.items())
    stunned = (unit for units in fighters.values() for unit in units if unit.stunned)
    idle = (
        Event(Act.NEGATE, cite.STUNNED_DEALS_NOTHING, unit.controller, unit, word=Act.ASSIGN)
        for unit in stunned
    )
    return state.then(*assignments, DealCombatDamage()).telling(*idle)


def blow(state: State, unit: GameObject, amount: int) -> Event:
    """Its sources are all the units on the other side (418.6.c)."""
    enemy = unit.controller.other
    sources = tuple(state.units_at(under_way(state)[0].battlefield, enemy))
    return Event(
        Act.DEAL,
        cite.COMBAT_DAMAGE,
        enemy,
        unit,
        amount,
        others=sources,
        origin=state.spot(unit.location, enemy),
    )


def deal_damage(state: State) -> State:
    assigned = dict(under_way(state)[0].assigned)
    return state.proposing(
        *(blow(state, unit, assigned[unit.id]) for unit in state.permanents if unit.id in assigned)
    )


def heal_and_recall(state: State) -> State:
    """The steps that a combat adds to its cleanup. Units heal everywhere, not only where they fought."""
    showdown, attacker = under_way(state)
    state = heal_all(state, cite.HEAL_AFTER_COMBAT)
    if not is_staged(state, showdown.battlefield):
        return state
    for unit in state.units_at(showdown.battlefield, attacker):
        state = recall(state, Event(Act.RECALL, cite.ATTACKERS_RECALLED, thing=unit))
    return replace(state, showdown=replace(showdown, was_repelled=True))


def determine_result(state: State) -> State:
    showdown, _ = under_way(state)
    present = [player for player in PLAYERS if state.units_at(showdown.battlefield, player)]
    if showdown.was_repelled or len(present) != 1:
        return state
    (winner,) = present
    won = Event(
        Act.WIN_COMBAT,
        cite.COMBAT_RESULT,
        winner,
        destination=state.spot(showdown.battlefield, winner),
        is_quiet=True,
    )
    by_units = (replace(won, thing=unit) for unit in state.units_at(showdown.battlefield, winner))
    return state.telling(*by_units, won, replace(won, act=Act.LOSE_COMBAT, player=winner.other))


def settle_control(state: State) -> State:
    index = under_way(state)[0].battlefield
    if is_staged(state, index):
        return state  # it stays contested, and another combat follows (468.3.d.1)
    state = state.with_battlefield(index, contested_by=None).then(Cleanup())
    for player in PLAYERS:
        if state.units_at(index, player):
            return scoring.establish_control(state, index, player, cite.CONTROL_AFTER_COMBAT)
    deserted = Event(Act.LOSE_CONTROL, cite.NOBODY_REMAINS, destination=state.spot(index, state.turn.player))
    return state.with_battlefield(index, controller=None).telling(deserted)


def end(state: State) -> State:
    spot = state.spot(under_way(state)[0].battlefield, state.turn.player)
    for unit in [unit for unit in state.permanents if unit.has_joined_combat]:
        state = state.with_object(replace(unit, designation=None, has_joined_combat=False))
    state = lasting_effects.end(state, lambda each: each.duration is Duration.THIS_COMBAT)
    return (
        replace(state, showdown=None)
        .then(Cleanup())
        .telling(Event(Act.END_COMBAT, cite.COMBAT_ENDS, destination=spot))
    )
