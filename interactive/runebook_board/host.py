"""What a board does around the reader's moves: the opponent's play, and the chores of a duel."""

from dataclasses import dataclass

from runebook_board.paying import owes_for_deflect, payer, what_is_due
from runebook_board.playthrough import Playthrough
from runebook_game import (
    Action,
    Activate,
    Choice,
    Hide,
    IllegalAction,
    Mode,
    Pass,
    Pay,
    Perform,
    Play,
    Player,
    Refusal,
    Solver,
    advise,
    check,
    cite,
    distinct_options,
    least_cost,
    means,
    next_payment,
    price,
    shortfall,
    view,
)

# A reader is waiting, and Python is slower in the browser.
BUDGET = 12_000


def is_assisted(game: Playthrough) -> bool:
    return game.board.mode is Mode.DUEL and not game.is_manual


def is_paid_for_reader(game: Playthrough) -> bool:
    """A cost is due, and the reader has only to say whether it is paid."""
    return is_assisted(game) and payer(game.state) is Player.YOU


def _leaves_runes_to_us(game: Playthrough, action: Action) -> bool:
    """The reader has selected Pay, though their pool does not cover the cost yet."""
    return isinstance(action, Pay) and is_paid_for_reader(game) and check(game.state, action) is not None


def awaits_opponent(game: Playthrough) -> bool:
    """In a lesson, the reader steps through the opponent's phases too."""
    asked, mode = game.state.asked, game.board.mode
    if not asked or asked.player is Player.YOU or mode is Mode.SANDBOX:
        return False
    return mode is Mode.DUEL or asked.choice is not Choice.PHASE_DUTY


def refusal_of(game: Playthrough, action: Action) -> Refusal | None:
    state = game.state
    if action.player is Player.OPPONENT and awaits_opponent(game):
        return Refusal(cite.PRIORITY, "That is your opponent's choice.")
    if _leaves_runes_to_us(game, action):
        return None if next_payment(state, Player.YOU) else Refusal(cite.PAY_COSTS, what_is_due(game))
    return check(state, action) or (beyond_means(game, action) if is_assisted(game) else None)


def beyond_means(game: Playthrough, action: Action) -> Refusal | None:
    if not isinstance(action, Play | Activate | Hide):
        return None
    cost = least_cost(game.state, action)
    missing = shortfall(cost, means(game.state, action.player))
    return (
        Refusal(cite.PAY_COSTS, f"That costs {price(cost)}, and your runes are {price(missing)} short.")
        if missing
        else None
    )


def _paid_with_runes(game: Playthrough) -> Playthrough:
    while is_paid_for_reader(game) and (payment := next_payment(game.state, Player.YOU)):
        game = game.taking(payment)
        if isinstance(payment, Pay):
            break
    return game


@dataclass(frozen=True)
class Host:
    solver: Solver | None

    def move(self, game: Playthrough, action: Action) -> Playthrough:
        if refusal := refusal_of(game, action):
            raise IllegalAction(refusal)
        game = game.begun(is_readers=True)
        if _leaves_runes_to_us(game, action):
            return self._carry_on(_paid_with_runes(game))
        return self._carry_on(game.taking(action))

    def let_opponent_act(self, game: Playthrough) -> Playthrough:
        """One whole action, so that the reader can follow a bot's turn."""
        if not awaits_opponent(game):
            return game
        game = game.begun(is_readers=game.board.mode is Mode.LESSON).taking(*self._reply(game))
        while awaits_opponent(game) and game.state.before:
            game = game.taking(*self._reply(game))
        return self._carry_on(game)

    def _carry_on(self, game: Playthrough) -> Playthrough:
        while actions := self._unasked(game):
            game = game.taking(*actions)
        return game

    def _unasked(self, game: Playthrough) -> tuple[Action, ...]:
        state = game.state
        if not state.asked or game.is_just_solved:
            return ()
        player, choice = state.asked.player, state.asked.choice
        if game.board.mode is Mode.LESSON:
            return self._reply(game) if awaits_opponent(game) and choice is not Choice.MAIN_PHASE else ()
        if game.board.mode is Mode.SANDBOX or (player is Player.YOU and game.is_manual):
            return ()
        if choice is Choice.PHASE_DUTY:
            return (Perform(player, state.turn.phase),)
        if player is Player.OPPONENT:
            return ()
        if choice is Choice.PAYMENT and state.before and (payment := next_payment(state, player)):
            # Deflect is on no cost that the reader has seen, so they are asked first.
            return () if owes_for_deflect(game) else (payment,)
        is_forced = choice in (Choice.RESPONSE, Choice.FOCUS) and all(
            isinstance(option, Pass) for option in distinct_options(state)
        )
        return (Pass(player),) if is_forced else ()

    def _reply(self, game: Playthrough) -> tuple[Action, ...]:
        state = game.state
        if self.solver and not game.is_solved and not self.solver.goal.is_overdue(state):
            return self.solver.best_reply(state, BUDGET)
        return (advise(view(state, Player.OPPONENT)).action,)
