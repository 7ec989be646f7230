"""Opening a showdown, passing Focus, and closing it (341 to 348)."""

from dataclasses import replace

from runebook_game import combat, scoring
from runebook_game.actions import Pass, Place
from runebook_game.decisions import Choice, Decision
from runebook_game.outcomes import Outcome, Refusal, followed_by, said
from runebook_game.phrases import does
from runebook_game.pieces import PLAYERS
from runebook_game.rules import Rule
from runebook_game.state import Showdown, State
from runebook_game.tasks import Cleanup


def staged(state: State) -> list[int]:
    """The battlefields at which one may open next. Those without a combat come first (323.11, 323.12)."""
    contested = [index for index, field in enumerate(state.battlefields) if field.contested_by is not None]
    return [index for index in contested if not combat.is_staged(state, index)] or contested


def open_next(state: State) -> Outcome | Decision:
    places = staged(state)
    if len(places) > 1:
        return Decision(state.turn.player, Choice.SHOWDOWN, Rule.CHOOSE_SHOWDOWN)
    return begin(state, Place(state.turn.player, places[0]))


def check_place(state: State, action: Place) -> Refusal | None:
    is_staged = action.battlefield in staged(state)
    return None if is_staged else Refusal(Rule.CHOOSE_SHOWDOWN, "No showdown is next in line there.")


def begin(state: State, action: Place) -> Outcome:
    index = action.battlefield
    assert index is not None
    battlefield = state.battlefields[index]
    assert battlefield.contested_by is not None
    state = replace(state.task_done(), showdown=Showdown(index, battlefield.contested_by)).then(Cleanup())
    text = f"A showdown begins at {battlefield.name}. {does(battlefield.contested_by, 'have')} Focus."
    return said(state, Rule.SHOWDOWN_BEGINS, text)


def after_chain(state: State) -> Outcome:
    """Focus moves on once a chain has emptied, unless a trigger opened it (346)."""
    showdown = state.showdown
    state = replace(state, owes_focus=False)
    assert showdown
    assert showdown.focus is not None
    state = replace(state, showdown=replace(showdown, focus=showdown.focus.other))
    return said(state, Rule.FOCUS_PASSES, f"The chain is empty. {does(showdown.focus.other, 'have')} Focus.")


def pass_focus(state: State, action: Pass) -> Outcome:
    assert state.showdown
    showdown = replace(state.showdown, focus=action.player.other, passes=state.showdown.passes + 1)
    outcome = said(
        replace(state, showdown=showdown), Rule.PASS_FOCUS, f"{does(action.player, 'pass')} Focus."
    )
    if showdown.passes < len(PLAYERS):
        return outcome
    outcome = followed_by(
        outcome,
        lambda state: said(state, Rule.SHOWDOWN_CLOSES, "Both players have passed, so the showdown closes."),
    )
    return followed_by(outcome, _close if showdown.attacker is None else combat.begin_damage_step)


def _close(state: State) -> Outcome:
    assert state.showdown
    index = state.showdown.battlefield
    state = state.with_battlefield(index, replace(state.battlefields[index], contested_by=None))
    state = replace(state, showdown=None).then(Cleanup())
    present = [player for player in PLAYERS if state.units_at(index, player)]
    return (
        scoring.take_control(state, index, present[0], Rule.CONTROL_AFTER_SHOWDOWN)
        if present
        else (state, ())
    )
