"""The phases of the turn and the job of each (314 to 317)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.resources import NOTHING
from runebook_game.language.terms import PLAYERS, Duration, Phase
from runebook_game.model.actions import Perform
from runebook_game.model.events import Event
from runebook_game.model.scopes import Lasting
from runebook_game.model.state import State, Turn
from runebook_game.model.tasks import BeginNextTurn, BeginPhase, Cleanup, PhaseDuty, Task
from runebook_game.rules import lasting_effects, scoring
from runebook_game.rules.actions.heal import heal_all
from runebook_game.rules.game_actions import GameAction

DUTY_RULES = {
    Phase.AWAKEN: cite.AWAKEN,
    Phase.BEGINNING: cite.SCORING_STEP,
    Phase.CHANNEL: cite.CHANNEL_PHASE,
    Phase.DRAW: cite.DRAW_PHASE,
    Phase.ENDING: cite.EXPIRATION_STEP,
}
_RUNES_A_TURN = 2


def runes_due(state: State) -> int:
    return _RUNES_A_TURN + (state.owed_a_rune is state.turn.player)


def _after(phase: Phase) -> Task:
    return BeginNextTurn() if phase is Phase.ENDING else BeginPhase(Phase(phase + 1))


def propose_phase(state: State, phase: Phase) -> State:
    """The agenda is set for the case that it is skipped."""
    event = Event(Act.BEGIN_PHASE, cite.BEGIN_PHASE, state.turn.player, phase=phase, is_quiet=True)
    return replace(state, agenda=(_after(phase),)).proposing(event)


def _begin_phase(state: State, event: Event) -> State:
    assert event.phase is not None
    is_main = event.phase is Phase.MAIN
    state = replace(
        state, turn=replace(state.turn, phase=event.phase), agenda=() if is_main else (PhaseDuty(),)
    )
    if event.phase is Phase.ENDING:
        until_now = Duration.UNTIL_YOUR_ENDING_PHASE
        state = lasting_effects.end(
            state, lambda each: each.duration is until_now and each.scope.player is event.player
        )
    return (_empty_pools(state, cite.POOLS_EMPTY_AT_MAIN) if is_main else state).telling(event)


def propose_next_turn(state: State) -> State:
    if _has_leftovers(
        state
    ):  # something happened after the Expiration Step, so it is gone through again (317.2.f)
        return replace(_expire(state), agenda=(BeginNextTurn(),)).then(Cleanup())
    player, *waiting = state.queued_turns or (state.turn.player.other,)
    state = replace(state, queued_turns=tuple(waiting) or (player.other,), agenda=(BeginNextTurn(),))
    return state.proposing(Event(Act.BEGIN_TURN, cite.NEXT_TURN, player, result=state.turn.number + 1))


def _begin_turn(state: State, event: Event) -> State:
    player = event.actor
    for each in PLAYERS:
        state = state.with_side(each, finalized_this_turn=0, energy_paid=0, paid_for_a_spell=0, attacks=0)
        for thing in state.sides[each].permanents + state.sides[each].facedown:
            state = state.with_object(replace(thing, is_new=False)) if thing.is_new else state
    state = replace(
        state,
        turn=Turn(event.result, player, Phase.AWAKEN),
        battlefields=tuple(
            replace(field, scored_by=()) if field.scored_by else field for field in state.battlefields
        ),
        queued_turns=() if state.queued_turns == (player.other,) else state.queued_turns,
        used_this_turn=(),
    )
    return state.then(BeginPhase(Phase.AWAKEN)).telling(event)


def perform(state: State, action: Perform) -> State:
    """Does the current phase's job and moves on."""
    return _JOBS[action.phase](replace(state, tasks=(Cleanup(),), agenda=(_after(action.phase),)))


def _awaken(state: State) -> State:
    player = state.turn.player
    asleep = [thing for thing in state.sides[player].runes + state.sides[player].in_play if thing.exhausted]
    state = state.telling(Event(Act.READY, cite.AWAKEN, player, amount=len(asleep)))
    return state.proposing(*(Event(Act.READY, cite.AWAKEN, player, thing, is_quiet=True) for thing in asleep))


def _channel(state: State) -> State:
    player, due = state.turn.player, runes_due(state)
    if due > _RUNES_A_TURN:
        state = replace(state, owed_a_rune=None).telling(Event(Act.SET_UP, cite.SECOND_PLAYERS_RUNE, player))
    return state.proposing(Event(Act.CHANNEL, cite.CHANNEL_PHASE, player, amount=due, is_ready=True))


def _draw(state: State) -> State:
    return state.proposing(Event(Act.DRAW, cite.DRAW_PHASE, state.turn.player, amount=1))


def _end_main_phase(state: State) -> State:
    return state.telling(Event(Act.END_PHASE, cite.END_TURN, state.turn.player, phase=Phase.MAIN))


def _is_for_this_turn(lasting: Lasting) -> bool:
    return lasting.duration is Duration.THIS_TURN


def _has_leftovers(state: State) -> bool:
    is_marked = any(unit.damage or unit.stunned for unit in state.permanents)
    return is_marked or any(map(_is_for_this_turn, state.lasting)) or any(side.pool for side in state.sides)


def _expire(state: State) -> State:
    state = heal_all(state, cite.HEAL_AT_END_OF_TURN)
    stunned = [unit for unit in state.permanents if unit.stunned]
    if stunned or any(map(_is_for_this_turn, state.lasting)):
        state = state.telling(Event(Act.EXPIRE, cite.EFFECTS_EXPIRE))
    for unit in stunned:
        state = state.with_object(replace(unit, stunned=False))
    return _empty_pools(lasting_effects.end(state, _is_for_this_turn), cite.POOLS_EMPTY_AT_END)


def _empty_pools(state: State, rule: RuleNumber) -> State:
    lost = tuple(side.pool for side in state.sides)
    for player in PLAYERS:
        state = state.with_side(player, pool=NOTHING) if lost[player] else state
    return state.telling(Event(Act.EMPTY_POOLS, rule, state.turn.player, pools=lost))


_JOBS = {
    Phase.AWAKEN: _awaken,
    Phase.BEGINNING: scoring.hold_all,
    Phase.CHANNEL: _channel,
    Phase.DRAW: _draw,
    Phase.MAIN: _end_main_phase,
    Phase.ENDING: _expire,
}
BEGIN_PHASE = GameAction(Act.BEGIN_PHASE, cite.BEGIN_PHASE, _begin_phase)
BEGIN_TURN = GameAction(Act.BEGIN_TURN, cite.NEXT_TURN, _begin_turn)
