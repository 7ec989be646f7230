"""An opponent that sees only its own view. It tries each thing it could do, supposing that nobody responds."""

from collections.abc import Iterator
from itertools import islice

from runebook_game.actions import Action, Answer, Choose, Decline, Move, Pass, Perform, Place
from runebook_game.appraisal import appraise
from runebook_game.autopay import next_payment
from runebook_game.decisions import WITH_PRIORITY, Choice
from runebook_game.engine import check, step
from runebook_game.movement import locations
from runebook_game.options import distinct_options
from runebook_game.pieces import Player
from runebook_game.state import State
from runebook_game.traits import might
from runebook_game.view import View

_DEAD_END = -1e9
_DEAR = 4
# How many options are weighed at each further choice within one action.
_BREADTHS = (6, 3, 2)
_MOST_GROUPS = 4
_LONGEST_OUTLOOK = 80


def choose(seen: View) -> Action:
    """A view is a state whose hidden cards are blanks, which is the guess that the bot looks ahead with."""
    assert seen.asked
    player, choice = seen.asked.player, seen.asked.choice
    if choice is Choice.PAYMENT:
        return next_payment(seen, player) or Decline(player)
    if choice is Choice.MULLIGAN:
        dear = (
            Choose(player, piece.id) for piece in seen.sides[player].hand if piece.card.cost.energy >= _DEAR
        )
        return next((action for action in dear if not check(seen, action)), Answer(player, yes=True))
    if choice is Choice.PREDICT:
        return Answer(player, yes=seen.sides[player].deck[0].cost.energy > len(seen.sides[player].runes) + 2)
    # Passing comes first, so that it wins a tie.
    plans: list[tuple[Action, ...]] = [(a,) for a in distinct_options(seen) if not isinstance(a, Move)]
    plans.reverse()
    plans += _marches(seen, player) if choice in (Choice.MAIN_PHASE, Choice.MOVE) else ()
    if len(plans) < 2:
        return plans[0][0] if plans else Decline(player)
    return max(plans, key=lambda plan: _value_of(seen, plan, player))[0]


def _marches(state: State, player: Player) -> Iterator[tuple[Action, ...]]:
    """To each place: the weakest unit alone, the strongest few, and all together."""
    ready = [
        unit
        for unit in state.sides[player].permanents
        if unit.is_unit and not check(state, Move(player, unit.id))
    ]
    for destination in locations(state):
        arrive = Place(player, destination)
        able = [unit for unit in ready if not check(step(state, Move(player, unit.id))[0], arrive)]
        moves = [Move(player, unit.id) for unit in sorted(able, key=lambda unit: -might(state, unit))]
        groups = [moves[-1:], *(moves[:size] for size in range(1, _MOST_GROUPS)), moves]
        for group in dict.fromkeys(map(tuple, groups[:1] if destination is None else groups)):
            if group:
                yield (*group, arrive)


def _value_of(state: State, plan: tuple[Action, ...], player: Player) -> float:
    if not isinstance(plan[0], Perform):
        for action in plan:
            state, _ = step(state, action)
    return _outlook(state, player, 0)


def _outlook(state: State, player: Player, depth: int) -> float:
    """Plays on until the game is quiet again."""
    for _ in range(_LONGEST_OUTLOOK):
        asked = state.asked
        if not asked or asked.choice in (Choice.MAIN_PHASE, Choice.PHASE_DUTY):
            break
        if asked.choice in WITH_PRIORITY:
            options: list[Action] = [Pass(asked.player)]
        elif asked.choice is Choice.PAYMENT:
            payment = next_payment(state, asked.player)
            options = [payment] if payment else [] if state.before else [Decline(asked.player)]
        else:
            is_weighed = (
                asked.player is player and depth < len(_BREADTHS) and asked.choice is not Choice.PREDICT
            )
            options = list(islice(distinct_options(state), _BREADTHS[depth] if is_weighed else 1))
        if len(options) != 1:
            return max(
                (_outlook(step(state, action)[0], player, depth + 1) for action in options), default=_DEAD_END
            )
        state, _ = step(state, options[0])
    return appraise(state, player)
