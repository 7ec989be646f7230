"""Has the rules core prove boards and questions. What it has proved is kept in the user's cache."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import runebook_game
from runebook.errors import BadInput, Place
from runebook.files import write_whole
from runebook.lessons import quizzes
from runebook.paths import cache_folder
from runebook.rulebooks import citations
from runebook.site.samples import Samples
from runebook_game import Goal, Impossible, OutOfBudget, RuleNumber, Solved, State, solve, step


def _digest_of_code() -> str:
    ours = [Path(__file__), Path(quizzes.__file__), Path(citations.__file__)]
    core = sorted(Path(runebook_game.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in ours + core)).hexdigest()[:16]


# Read as the code is loaded, so that an edit under `serve` cannot lend its hash to the old code's proofs.
_CODE = _digest_of_code()


def prove_board(
    start: State, goal: Goal, written: object, samples: Samples, place: Place
) -> list[RuleNumber]:
    """Gives the rules that a shortest solution applies. `written` is what the board's file holds."""

    def prove() -> list[str]:
        return list(dict.fromkeys(_rules_applied(start, goal, place)))

    return list(map(RuleNumber, _kept(["board", written, samples.digest], prove)))


def prove_question(quiz: quizzes.Quiz, samples: Samples, place: Place) -> None:
    def prove() -> list[str]:
        quizzes.check_quiz(quiz, samples.named, place)
        return []

    _kept(["question", quiz.model_dump(), samples.digest], prove)


def _rules_applied(state: State, goal: Goal, place: Place) -> Iterator[str]:
    match solve(state, goal):
        case Solved(()):
            raise BadInput("the goal is already met at the start", place)
        case Impossible():
            raise BadInput("the goal cannot be reached", place)
        case OutOfBudget(positions):
            cause = f"no solution was found in {positions:,} positions; make the board smaller"
            raise BadInput(cause, place)
        case Solved(actions):
            for action in actions:
                state, events = step(state, action)
                yield from (event.rule for event in events)


def _kept(inputs: object, prove: Callable[[], list[str]]) -> list[str]:
    """A proof that fails raises, and so is never kept. A cache that cannot be used only costs time."""
    name = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32]
    path = cache_folder() / f"proofs-{_CODE}" / f"{name}.json"
    with suppress(OSError, ValueError):
        return list(json.loads(path.read_bytes()))
    proof = prove()
    with suppress(BadInput):
        write_whole(path, json.dumps(proof).encode())
    return proof
