"""What a board does around the reader's moves: the opponent's play, and the chores of a duel."""

from dataclasses import dataclass

from runebook_board.sitting import Sitting
from runebook_game import bot
from runebook_game.actions import Action, Activate, Hide, Pass, Perform, Play
from runebook_game.autopay import means, next_payment
from runebook_game.costs import shortfall
from runebook_game.decisions import Choice
from runebook_game.engine import check
from runebook_game.notation import Mode
from runebook_game.options import distinct_options, least_cost
from runebook_game.outcomes import IllegalAction, Refusal
from runebook_game.phrases import price
from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.solver import Solver
from runebook_game.view import view

# A reader is waiting, and Python is slower in the browser.
BUDGET = 12_000


def is_assisted(sitting: Sitting) -> bool:
    return sitting.board.mode is Mode.DUEL and not sitting.is_manual


def awaits_opponent(sitting: Sitting) -> bool:
    """In a lesson, the reader steps through the opponent's phases too."""
    asked, mode = sitting.state.asked, sitting.board.mode
    if not asked or asked.player is Player.YOU or mode is Mode.SANDBOX:
        return False
    return mode is Mode.DUEL or asked.choice is not Choice.PHASE_DUTY


def refusal_of(sitting: Sitting, action: Action) -> Refusal | None:
    state = sitting.state
    if action.player is Player.OPPONENT and awaits_opponent(sitting):
        return Refusal(Rule.PRIORITY, "That is your opponent's choice.")
    return check(state, action) or (beyond_means(sitting, action) if is_assisted(sitting) else None)


def beyond_means(sitting: Sitting, action: Action) -> Refusal | None:
    if not isinstance(action, Play | Activate | Hide):
        return None
    cost = least_cost(sitting.state, action)
    missing = shortfall(cost, means(sitting.state.sides[action.player]))
    return (
        Refusal(Rule.PAY_COSTS, f"That costs {price(cost)}, and your runes are {price(missing)} short.")
        if missing
        else None
    )


@dataclass(frozen=True)
class Host:
    solver: Solver | None

    def move(self, sitting: Sitting, action: Action) -> Sitting:
        if refusal := refusal_of(sitting, action):
            raise IllegalAction(refusal)
        return self._carry_on(sitting.begun(is_readers=True).taking(action))

    def let_opponent_act(self, sitting: Sitting) -> Sitting:
        """One whole action, so that the reader can follow a bot's turn."""
        if not awaits_opponent(sitting):
            return sitting
        sitting = sitting.begun(is_readers=sitting.board.mode is Mode.LESSON).taking(*self._reply(sitting))
        while awaits_opponent(sitting) and sitting.state.before:
            sitting = sitting.taking(*self._reply(sitting))
        return self._carry_on(sitting)

    def _carry_on(self, sitting: Sitting) -> Sitting:
        while actions := self._unasked(sitting):
            sitting = sitting.taking(*actions)
        return sitting

    def _unasked(self, sitting: Sitting) -> tuple[Action, ...]:
        state = sitting.state
        if not state.asked or sitting.is_just_solved:
            return ()
        player, choice = state.asked.player, state.asked.choice
        if sitting.board.mode is Mode.LESSON:
            return (
                self._reply(sitting) if awaits_opponent(sitting) and choice is not Choice.MAIN_PHASE else ()
            )
        if sitting.board.mode is Mode.SANDBOX or (player is Player.YOU and sitting.is_manual):
            return ()
        if choice is Choice.PHASE_DUTY:
            return (Perform(player, state.turn.phase),)
        if player is Player.OPPONENT:
            return ()
        if choice is Choice.PAYMENT and state.before and (payment := next_payment(state, player)):
            return (payment,)
        is_forced = choice in (Choice.RESPONSE, Choice.FOCUS) and list(distinct_options(state)) == [
            Pass(player)
        ]
        return (Pass(player),) if is_forced else ()

    def _reply(self, sitting: Sitting) -> tuple[Action, ...]:
        state = sitting.state
        if self.solver and not sitting.is_solved and not self.solver.goal.is_overdue(state):
            return self.solver.best_reply(state, BUDGET)
        return (bot.choose(view(state, Player.OPPONENT)),)
