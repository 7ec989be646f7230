"""The phases of the turn and the job of each (rules 315 to 317)."""

from dataclasses import replace

from runebook_game import deck, runes, scoring
from runebook_game.abilities import Trigger
from runebook_game.outcomes import Event, Outcome, for_each, said
from runebook_game.phases import Phase
from runebook_game.phrases import count, does, whose
from runebook_game.pieces import Piece, readied
from runebook_game.rules import Rule
from runebook_game.state import State, Turn
from runebook_game.tasks import BeginNextTurn, BeginPhase, Cleanup, PhaseDuty
from runebook_game.triggers import fire

DUTY_RULES = {
    Phase.AWAKEN: Rule.AWAKEN,
    Phase.BEGINNING: Rule.SCORING_STEP,
    Phase.CHANNEL: Rule.CHANNEL_PHASE,
    Phase.DRAW: Rule.DRAW_PHASE,
    Phase.ENDING: Rule.EXPIRATION_STEP,
}
_OPENING_TRIGGERS = {Phase.BEGINNING: Trigger.YOUR_BEGINNING_PHASE, Phase.ENDING: Trigger.YOUR_TURN_ENDS}
_RUNES_A_TURN = 2
_SECOND_PLAYERS_FIRST_TURN = 2


def runes_due(turn: Turn) -> int:
    return _RUNES_A_TURN + (turn.number == _SECOND_PLAYERS_FIRST_TURN)


def begin_phase(state: State, phase: Phase) -> Outcome:
    state = replace(state, turn=replace(state.turn, phase=phase))
    if phase is Phase.MAIN:
        return runes.empty_pools(
            state, Rule.POOLS_EMPTY_AT_MAIN, f"as {whose(state.turn.player)} Main Phase starts"
        )
    if trigger := _OPENING_TRIGGERS.get(phase):
        state = fire(state, trigger, state.sides[state.turn.player].in_play)
    return replace(state, agenda=(PhaseDuty(),)), ()


def begin_next_turn(state: State) -> Outcome:
    turn = Turn(state.turn.number + 1, state.turn.player.other, Phase.AWAKEN)
    began = Event(Rule.NEXT_TURN, f"Turn {turn.number} begins. It is {whose(turn.player)} turn.")
    battlefields = tuple(
        replace(
            field, scored_by=(), facedown=field.facedown and replace(field.facedown, was_just_played=False)
        )
        for field in state.battlefields
    )
    sides = tuple(replace(side, finalized_this_turn=0) for side in state.sides)
    return replace(state, turn=turn, battlefields=battlefields, sides=sides).then(BeginPhase(Phase.AWAKEN)), (
        began,
    )


def perform(state: State) -> Outcome:
    """Do the current phase's job and move on."""
    phase = state.turn.phase
    following = BeginNextTurn() if phase is Phase.ENDING else BeginPhase(Phase(phase + 1))
    return _JOBS[phase](replace(state, tasks=(Cleanup(),), agenda=(following,)))


def _awaken(state: State) -> Outcome:
    player = state.turn.player
    side = state.sides[player]
    woken = sum(rune.exhausted for rune in side.runes) + sum(piece.exhausted for piece in side.in_play)
    text = (
        f"{does(player, 'ready')} {count(woken, 'card')}."
        if woken
        else f"{does(player, 'have')} nothing to ready."
    )
    side = replace(
        side,
        runes=readied(side.runes),
        permanents=readied(side.permanents),
        legend=side.legend and replace(side.legend, exhausted=False),
    )
    return state.with_side(player, side), (Event(Rule.AWAKEN, text),)


def _hold(state: State) -> Outcome:
    player = state.turn.player
    held = [
        i
        for i, field in enumerate(state.battlefields)
        if field.controller is player and player not in field.scored_by
    ]
    if not held:
        return said(state, Rule.SCORING_STEP, f"{does(player, 'have')} no battlefield to hold.")
    return for_each(state, held, scoring.hold)


def _channel(state: State) -> Outcome:
    player, due = state.turn.player, runes_due(state.turn)
    state, events = runes.channel(state, player, due, Rule.CHANNEL_PHASE)
    extra = Event(
        Rule.SECOND_PLAYERS_RUNE, "The player who goes second channels one extra rune on their first turn."
    )
    return state, ((extra, *events) if due > _RUNES_A_TURN else events)


def _draw(state: State) -> Outcome:
    return deck.draw(state, state.turn.player, 1, Rule.DRAW_PHASE)


def _end_main_phase(state: State) -> Outcome:
    return state, (Event(Rule.END_TURN, f"{does(state.turn.player, 'end')} the Main Phase."),)


def _expire(state: State) -> Outcome:
    def refreshed(piece: Piece) -> Piece:
        return replace(piece, damage=0, stunned=False, might_change=0, granted=(), was_just_played=False)

    events = []
    if any(piece.damage for piece in state.permanents):
        events.append(Event(Rule.HEAL_AT_END_OF_TURN, "Every unit heals."))
    if any(piece.stunned or piece.might_change or piece.granted for piece in state.permanents):
        events.append(Event(Rule.EFFECTS_EXPIRE, "Stuns and “this turn” effects end."))
    sides = tuple(replace(side, permanents=tuple(map(refreshed, side.permanents))) for side in state.sides)
    state, emptied = runes.empty_pools(
        replace(state, sides=sides), Rule.POOLS_EMPTY_AT_END, "as the turn ends"
    )
    return state, (*events, *emptied)


_JOBS = {
    Phase.AWAKEN: _awaken,
    Phase.BEGINNING: _hold,
    Phase.CHANNEL: _channel,
    Phase.DRAW: _draw,
    Phase.MAIN: _end_main_phase,
    Phase.ENDING: _expire,
}
