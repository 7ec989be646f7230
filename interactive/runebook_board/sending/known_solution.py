"""A puzzle's link carries the line that proved it, so on that line no hint or reply waits for a search."""

from time import monotonic

from runebook_game import (
    DEFAULT_BUDGET,
    Action,
    CannotReplay,
    Goal,
    OutOfBudget,
    Solved,
    Solver,
    State,
    Verdict,
    position_check,
    saved_action,
    step,
)

# A puzzle can be far larger than a lesson's board, and the page gives Python up after a long silence.
_PATIENCE_SECONDS = 4
_STAGE = 400


class KnownSolution(Solver):
    """Off the line it searches for as long as a reader will wait. A line that misses the goal is not used."""

    def __init__(self, goal: Goal, start: State, names: list[str]) -> None:
        super().__init__(goal, start)
        self._names = names
        line = self._played(start, names)
        self._checks = [position_check(state) for state, _ in line]

    def solve(self, state: State, budget: int = DEFAULT_BUDGET) -> Verdict:
        rest = self._rest(state)
        return Solved(rest) if rest else self._in_time(state, budget)[0]

    def is_dead_end(self, state: State, budget: int) -> bool:
        if self._rest(state):
            return False
        _, afforded = self._in_time(state, budget)
        return super().is_dead_end(state, afforded)

    def best_reply(self, state: State, budget: int) -> tuple[Action, ...]:
        if rest := self._rest(state):
            return rest[:1]
        verdict, afforded = self._in_time(state, budget)
        # Each reply gets a search of its own, which is new work only if the whole one was cut short.
        return super().best_reply(state, afforded // 4 if isinstance(verdict, OutOfBudget) else afforded)

    def _in_time(self, state: State, budget: int) -> tuple[Verdict, int]:
        """The verdict, and the budget that it took. Each stage finds the earlier ones' positions kept."""
        deadline, afforded = monotonic() + _PATIENCE_SECONDS, 0
        while True:
            afforded = min(budget, afforded + _STAGE)
            verdict = super().solve(state, afforded)
            if not isinstance(verdict, OutOfBudget) or afforded == budget or monotonic() > deadline:
                return verdict, afforded

    def _rest(self, state: State) -> tuple[Action, ...]:
        """One check can stand for several steps, as while units are picked, so each is tried by playing on."""
        check = position_check(state)
        for index in reversed([index for index, each in enumerate(self._checks) if each == check]):
            line = self._played(state, self._names[index:])
            if [position_check(each) for each, _ in line] == self._checks[index:]:
                return tuple(action for _, action in line)
        return ()

    def _played(self, state: State, names: list[str]) -> list[tuple[State, Action]]:
        """Each position with the move made in it, or nothing unless they end at the goal."""
        line = []
        for name in names:
            try:
                action = saved_action(state, name)
            except CannotReplay:
                return []
            line.append((state, action))
            state, _ = step(state, action)
        return line if self.goal.is_met(state) else []
