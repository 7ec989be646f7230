"""Gives a position a goal, and proves that it can be reached."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from runebook_board.playthrough import Playthrough
from runebook_board.sending.setups import Data, Setup, position_now
from runebook_game import (
    Board,
    Impossible,
    OutOfBudget,
    Player,
    Solved,
    Solver,
    listed,
    move_name,
    read_board,
    step,
)

# In positions. A larger puzzle may be too much for a search while its solver waits.
_SEARCHED_IN_A_MOMENT = 3_000


@dataclass(frozen=True)
class Wish:
    """What the maker asks for. It counts from the position on the table."""

    title: str = ""
    prompt: str = ""
    goal: Data = field(default_factory=dict)
    turns: int = 1
    # The game must also get to the turn after those.
    lasts: bool = False


def puzzle_of(setup: Setup, game: Playthrough, wish: Wish) -> Setup:
    """A goal counts from where its board is laid out, which may be some moves before the puzzle begins."""
    now = position_now(setup, game)
    start = read_board({"title": "", **now.board}, now.samples).start
    you, opponent = start.sides
    goal, last_turn = dict(wish.goal), start.turn.number + wish.turns - 1
    for key, done in (("played", you.played), ("killed", you.killed + opponent.killed)):
        if key in goal:
            goal[key] = [*(name for name in done if name in goal[key]), *goal[key]]
    if wish.lasts:
        last_turn += 1
        goal["reach"] = {"turn": last_turn, "phase": "awaken"}
    words = {"title": wish.title.strip() or "A puzzle", "prompt": wish.prompt.strip() or None}
    if not goal:
        return replace(now, board=words | now.board)
    board = {**words, **now.board, "goal": goal}
    laid_out = read_board({**board, "turns": 1}, now.samples).goal
    assert laid_out
    return replace(now, board={**board, "turns": last_turn - laid_out.last_turn + 1})


@lru_cache(maxsize=1)
def _search_for(written: str) -> tuple[Board, Solver]:
    """The solver keeps its positions, so a call with a larger budget carries on from the last one."""
    setup = Setup.read(written)
    board = read_board(setup.board, setup.samples)
    assert board.goal
    return board, Solver(board.goal, board.start)


def prove(puzzle: Setup, budget: int) -> Data:
    board, solver = _search_for(replace(puzzle, board=puzzle.board | {"title": "", "prompt": ""}).written())
    told = {"goal": listed(text for text, _ in solver.goal.parts(board.start))}
    match solver.solve(board.start, budget):
        case OutOfBudget(positions):
            return told | {"verdict": "out of budget", "positions": positions}
        case Impossible(positions):
            return told | {"verdict": "impossible", "positions": positions}
        case Solved(()):
            return told | {"verdict": "already met"}
        case Solved(actions):
            state, names = board.start, []
            for action in actions:
                names.append(move_name(state, action))
                state, _ = step(state, action)
            return told | {
                "verdict": "proved",
                "yourMoves": sum(action.player is Player.YOU for action in actions),
                "isLarge": budget > _SEARCHED_IN_A_MOMENT,
                "game": {"setup": replace(puzzle, solution=tuple(names)).written(), "moves": []},
            }
