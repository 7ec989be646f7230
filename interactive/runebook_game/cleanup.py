"""The game's check of itself after every change (rule 323)."""

from dataclasses import replace

from runebook_game.outcomes import Event, Outcome
from runebook_game.phrases import does
from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.state import State


def clean_up(state: State) -> Outcome:
    for player in Player:
        if state.has_winning_score(player):
            text = f"{does(player, 'win')} with {state.sides[player].points} points."
            return replace(state, winner=player), (Event(Rule.VICTORY, text),)
    return (state, ()) if state.chain else _give_up_empty_battlefields(state)


def _give_up_empty_battlefields(state: State) -> Outcome:
    battlefields, events = list(state.battlefields), []
    for index, battlefield in enumerate(state.battlefields):
        holder = battlefield.controller
        if holder is not None and not any(
            unit.battlefield == index for unit in state.sides[holder].permanents
        ):
            battlefields[index] = replace(battlefield, controller=None)
            text = f"{does(holder, 'lose')} control of {battlefield.name}, having no unit there."
            events.append(Event(Rule.ABANDONED_BATTLEFIELD, text))
    return replace(state, battlefields=tuple(battlefields)), tuple(events)
