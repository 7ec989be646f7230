"""The game's check of itself after every change, in the order of rule 323."""

from dataclasses import replace

from runebook_game import combat, units
from runebook_game.movement import contest, recall
from runebook_game.outcomes import Outcome, followed_by, for_each, said
from runebook_game.phrases import does
from runebook_game.pieces import PLAYERS
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.tasks import Cleanup, OpenShowdown


def clean_up(state: State, task: Cleanup) -> Outcome:
    for player in PLAYERS:
        if state.has_winning_score(player):
            text = f"{does(player, 'win')} with {state.sides[player].points} points."
            return said(replace(state, winner=player), Rule.VICTORY, text)
    if state.showdown and state.showdown.attacker is not None:
        state = combat.designate(state)
        if state.triggered:
            return state.then(task), ()  # these go on the chain before any Deathknell (323.2, 323.4)
    outcome = _kill_lethally_damaged(state)
    if task.is_combat:
        outcome = followed_by(outcome, combat.heal_and_recall)
    for duty in (_give_up_empty_battlefields, _recall_loose_gear, _discard_stranded_cards, _update_contests):
        outcome = followed_by(outcome, duty)
    state, events = outcome
    if events:
        return state.then(Cleanup()), events  # it repeats until nothing changes, as a normal one (322, 324.2)
    return _begin_what_is_staged(state)


def _kill_lethally_damaged(state: State) -> Outcome:
    return units.kill(
        state, [unit for unit in state.permanents if units.has_lethal_damage(state, unit)], Rule.LETHAL_DAMAGE
    )


def _peaceful(state: State) -> list[int]:
    return [
        index
        for index in range(len(state.battlefields))
        if not state.showdown or state.showdown.battlefield != index
    ]


def _give_up_empty_battlefields(state: State) -> Outcome:
    def give_up(state: State, index: int) -> Outcome:
        battlefield = state.battlefields[index]
        holder = battlefield.controller
        if holder is None or state.units_at(index, holder):
            return state, ()
        state = state.with_battlefield(index, replace(battlefield, controller=None))
        return said(
            state,
            Rule.ABANDONED_BATTLEFIELD,
            f"{does(holder, 'lose')} control of {battlefield.name}, having no unit there.",
        )

    return for_each(state, [] if state.is_closed else _peaceful(state), give_up)


def _recall_loose_gear(state: State) -> Outcome:
    loose = [p for p in state.permanents if p.battlefield is not None and not p.is_unit and not p.attached_to]
    return for_each(state, loose, lambda state, gear: recall(state, gear, Rule.LOOSE_GEAR))


def _discard_stranded_cards(state: State) -> Outcome:
    def discard(state: State, index: int) -> Outcome:
        battlefield = state.battlefields[index]
        piece = battlefield.facedown
        if piece is None or piece.owner is battlefield.controller:
            return state, ()
        side = state.sides[piece.owner]
        state = state.with_side(piece.owner, replace(side, trash=(*side.trash, piece.card)))
        state = state.with_battlefield(index, replace(battlefield, facedown=None))
        return said(
            state, Rule.HIDDEN_CARD_LOST, f"{piece.name}, facedown at {battlefield.name}, goes to the trash."
        )

    return for_each(state, range(len(state.battlefields)), discard)


def _update_contests(state: State) -> Outcome:
    def update(state: State, index: int) -> Outcome:
        battlefield = state.battlefields[index]
        if battlefield.contested_by is not None and not state.units_at(index, battlefield.contested_by):
            state = state.with_battlefield(index, replace(battlefield, contested_by=None))
        present = [player for player in PLAYERS if state.units_at(index, player)]
        return for_each(state, present, lambda state, player: contest(state, index, player))

    return for_each(state, _peaceful(state), update)


def _begin_what_is_staged(state: State) -> Outcome:
    # A cleanup that is still to come will do it.
    if state.is_closed or any(isinstance(task, Cleanup | OpenShowdown) for task in state.tasks):
        return state, ()
    if state.showdown:
        is_due = state.showdown.attacker is None and combat.is_staged(state, state.showdown.battlefield)
        return combat.begin(state) if is_due else (state, ())
    is_due = any(battlefield.contested_by is not None for battlefield in state.battlefields)
    return (state.then(OpenShowdown()) if is_due else state), ()
