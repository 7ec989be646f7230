"""The phases of the turn and the job of each (rules 315 to 317)."""

from dataclasses import replace

from runebook_game import deck, runes
from runebook_game.outcomes import Event, Outcome
from runebook_game.phases import Phase
from runebook_game.phrases import count, does, whose
from runebook_game.pieces import readied
from runebook_game.rules import Rule
from runebook_game.state import State, Turn
from runebook_game.tasks import BeginNextTurn, BeginPhase, Cleanup, PhaseDuty

DUTY_RULES = {
    Phase.AWAKEN: Rule.AWAKEN,
    Phase.BEGINNING: Rule.SCORING_STEP,
    Phase.CHANNEL: Rule.CHANNEL_PHASE,
    Phase.DRAW: Rule.DRAW_PHASE,
    Phase.ENDING: Rule.EXPIRATION_STEP,
}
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
    return state.then(PhaseDuty()), ()


def begin_next_turn(state: State) -> Outcome:
    turn = Turn(state.turn.number + 1, state.turn.player.other, Phase.AWAKEN)
    began = Event(Rule.NEXT_TURN, f"Turn {turn.number} begins. It is {whose(turn.player)} turn.")
    return replace(state, turn=turn).then(BeginPhase(Phase.AWAKEN)), (began,)


def perform(state: State) -> Outcome:
    """Do the current phase's job and move on."""
    phase = state.turn.phase
    following = BeginNextTurn() if phase is Phase.ENDING else BeginPhase(Phase(phase + 1))
    return _JOBS[phase](replace(state, tasks=(Cleanup(), following)))


def _awaken(state: State) -> Outcome:
    player = state.turn.player
    side = state.sides[player]
    woken = sum(rune.exhausted for rune in side.runes) + sum(piece.exhausted for piece in side.permanents)
    text = (
        f"{does(player, 'ready')} {count(woken, 'card')}."
        if woken
        else f"{does(player, 'have')} nothing to ready."
    )
    side = replace(side, runes=readied(side.runes), permanents=readied(side.permanents))
    return state.with_side(player, side), (Event(Rule.AWAKEN, text),)


def _hold(state: State) -> Outcome:
    player = state.turn.player
    held = [battlefield.name for battlefield in state.battlefields if battlefield.controller is player]
    if not held:
        return state, (Event(Rule.SCORING_STEP, f"{does(player, 'control')} no battlefield to hold."),)
    side = state.sides[player]
    events = tuple(Event(Rule.HOLD, f"{does(player, 'hold')} {name} for 1 point.") for name in held)
    return state.with_side(player, replace(side, points=side.points + len(held))), events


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
    is_any_damaged = any(piece.damage for side in state.sides for piece in side.permanents)
    healed = (
        replace(side, permanents=tuple(replace(p, damage=0) for p in side.permanents)) for side in state.sides
    )
    state, emptied = runes.empty_pools(
        replace(state, sides=tuple(healed)), Rule.POOLS_EMPTY_AT_END, "as the turn ends"
    )
    healing = (Event(Rule.HEAL_AT_END_OF_TURN, "Every unit heals."),) if is_any_damaged else ()
    return state, healing + emptied


_JOBS = {
    Phase.AWAKEN: _awaken,
    Phase.BEGINNING: _hold,
    Phase.CHANNEL: _channel,
    Phase.DRAW: _draw,
    Phase.MAIN: _end_main_phase,
    Phase.ENDING: _expire,
}
