"""Who may do what, and when."""

from runebook_game.actions import Action, Decline, Exhaust, Pass, Pay, Perform, Place, Play, Recycle
from runebook_game.outcomes import Choice, Decision, Refusal
from runebook_game.phases import Phase
from runebook_game.phrases import whose
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.tasks import ChooseLocation, PayCosts, PhaseDuty
from runebook_game.turn import DUTY_RULES

_ONLY_WHEN_TOLD = {
    Phase.AWAKEN: Refusal(
        Rule.READYING_IS_LIMITED, "You ready cards in your Awaken Phase, or when an effect says so."
    ),
    Phase.CHANNEL: Refusal(
        Rule.CHANNELING_IS_LIMITED, "You channel only in your Channel Phase, or when an effect says so."
    ),
    Phase.DRAW: Refusal(
        Rule.DRAWING_IS_LIMITED, "You draw only in your Draw Phase, or when an effect says so."
    ),
}
_NOT_PAYING = Refusal(
    Rule.PAYING_IS_LIMITED, "There is no cost to pay right now. Start playing a card first."
)


def decision(state: State) -> Decision | None:
    """Who must choose what. None once the game is over, or while a task can still run by itself."""
    if state.winner is not None:
        return None
    match state.tasks[:1]:
        case (PhaseDuty(),):
            return Decision(state.turn.player, Choice.PHASE_DUTY, DUTY_RULES[state.turn.phase])
        case (ChooseLocation(),):
            return Decision(state.chain[-1].controller, Choice.LOCATION, Rule.CHOOSE_LOCATION)
        case (PayCosts(),):
            return Decision(state.chain[-1].controller, Choice.PAYMENT, Rule.ADD_WHILE_PAYING)
        case () if state.priority is not None:
            return Decision(state.priority, Choice.RESPONSE, Rule.ACT_OR_PASS)
        case ():
            return Decision(state.turn.player, Choice.MAIN_PHASE, Rule.MAIN_PHASE)
    return None


def check_timing(state: State, action: Action) -> Refusal | None:
    asked = decision(state)
    if asked is None:
        return Refusal(Rule.PLAY_ENDS_WITH_A_WIN, "The game is over.")
    is_asked = asked.player is action.player
    match action:
        case Perform():
            return _check_perform(state, action, asked)
        case Pay() | Decline():
            return None if is_asked and asked.choice is Choice.PAYMENT else _NOT_PAYING
        case Place():
            is_due = is_asked and asked.choice is Choice.LOCATION
            return (
                None
                if is_due
                else Refusal(Rule.CHOOSE_LOCATION, "No unit of yours is waiting for a location.")
            )
        case Exhaust() | Recycle() if is_asked and asked.choice is Choice.PAYMENT:
            return None
        case Play() if state.chain:
            text = f"{state.chain[-1].piece.name} is on the chain. Only a Reaction can be played until it is gone."
            return Refusal(Rule.CLOSED_STATE, text)
        case Pass() if not state.chain:
            return Refusal(Rule.PASS_PRIORITY, "There is no chain, so there is nothing to pass on.")
    return _check_priority(state, asked, is_asked=is_asked)


def _check_priority(state: State, asked: Decision, *, is_asked: bool) -> Refusal | None:
    if asked.choice is Choice.PHASE_DUTY:
        text = f"Nobody has priority in this {state.turn.phase.title}, so you cannot use runes or play cards yet."
        return Refusal(Rule.NOBODY_HAS_PRIORITY, text)
    if asked.choice in (Choice.LOCATION, Choice.PAYMENT):
        return Refusal(
            Rule.ONE_ACTION_AT_A_TIME, f"This step of playing {state.chain[-1].piece.name} comes first."
        )
    if is_asked:
        return None
    if asked.choice is Choice.MAIN_PHASE:
        text = (
            f"It is {whose(asked.player)} Main Phase and there is no chain, so only the turn player may act."
        )
        return Refusal(Rule.ONLY_TURN_PLAYER_ACTS, text)
    return Refusal(Rule.PRIORITY, "Only the player with priority may act.")


def _check_perform(state: State, action: Perform, asked: Decision) -> Refusal | None:
    if (action.player, action.phase) != (state.turn.player, state.turn.phase):
        in_order = (
            f"Phases come in a fixed order, and this is {whose(state.turn.player)} {state.turn.phase.title}."
        )
        return _ONLY_WHEN_TOLD.get(action.phase, Refusal(Rule.PHASES_ARE_RIGID, in_order))
    if asked.choice not in (Choice.PHASE_DUTY, Choice.MAIN_PHASE):
        text = f"A phase cannot end while {state.chain[-1].piece.name} is on the chain."
        return Refusal(Rule.PHASE_ENDS_ON_EMPTY_CHAIN, text)
    return None
