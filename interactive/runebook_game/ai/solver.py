"""Finds a shortest way to a goal against the opponent's best replies, or proves that there is none."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from runebook_game.ai.shortcuts import shortcuts_for
from runebook_game.engine.stepping import step_unchecked
from runebook_game.exercises.goals import Goal
from runebook_game.frozen import Frozen
from runebook_game.language.terms import Player
from runebook_game.model.actions import Action, Decline
from runebook_game.model.state import State

DEFAULT_BUDGET = 60_000
Actions = tuple[Action, ...]
T = TypeVar("T")


class Solved(Frozen):
    """A shortest solution, with the opponent's longest resistance."""

    actions: Actions


class Impossible(Frozen):
    """None of this many reachable positions lets you force the goal."""

    positions: int


class OutOfBudget(Frozen):
    """The search was cut short, so it proves nothing."""

    positions: int


Verdict = Solved | Impossible | OutOfBudget


class _Node:
    __slots__ = ("children", "is_goal", "state")

    def __init__(self, state: State, *, is_goal: bool) -> None:
        self.state, self.is_goal = state, is_goal
        self.children: list[_Node] | None = None

    @property
    def is_yours(self) -> bool:
        return not self.state.asked or self.state.asked.player is Player.YOU


class _ShortcutFailed(Exception):
    """The positions that were met so far may have been wrongly taken for alike."""


class Solver:
    """It sees every card, and keeps the positions that it has met for later questions about the same board."""

    def __init__(self, goal: Goal, start: State) -> None:
        self.goal, self._shortcuts = goal, shortcuts_for(start.before or start, goal)
        self._nodes: dict[Hashable, _Node] = {}

    def solve(self, state: State, budget: int = DEFAULT_BUDGET) -> Verdict:
        verdict = self._soundly(lambda: self._verdict(state, budget))
        # Taking back an action that began before the search is the one way to reach a position above it.
        if (before := state.before) and state.asked and state.asked.player is Player.YOU:
            back = self._soundly(lambda: self._verdict(before, budget))
            if isinstance(back, Solved) and (
                not isinstance(verdict, Solved) or len(back.actions) + 1 < len(verdict.actions)
            ):
                return Solved((Decline(Player.YOU), *back.actions))
            return back if isinstance(verdict, Impossible) else verdict
        return verdict

    def is_dead_end(self, state: State, budget: int) -> bool:
        """Whether the goal is out of reach unless something is taken back."""
        return isinstance(self._soundly(lambda: self._search(state, budget)), Impossible)

    def best_reply(self, state: State, budget: int) -> Actions:
        """One that defeats the goal if there is one, the quietest first; otherwise the longest resistance."""
        return self._soundly(lambda: self._best_reply(state, budget))

    def _soundly(self, search: Callable[[], T]) -> T:
        while True:
            try:
                return search()
            except _ShortcutFailed:
                self._nodes.clear()

    def _best_reply(self, state: State, budget: int) -> Actions:
        replies = list(self._turns(state))[::-1]
        if len(replies) == 1:
            return replies[0][0]
        lengths = []
        for line, after in replies:
            found = self._search(after, budget)
            if isinstance(found, Impossible):
                return line
            lengths.append(budget if isinstance(found, OutOfBudget) else found[self._node(after)])
        return replies[lengths.index(max(lengths))][0]

    def _node(self, state: State) -> _Node:
        key = self._shortcuts.key(state)
        if key not in self._nodes:
            self._nodes[key] = _Node(state, is_goal=self.goal.is_met(state))
        return self._nodes[key]

    def _step(self, state: State, action: Action) -> State:
        after, events = step_unchecked(state, action)
        shortcuts, self._shortcuts = self._shortcuts, self._shortcuts.after(state, after, events)
        if self._shortcuts is not shortcuts:
            raise _ShortcutFailed
        return after

    def _turns(self, state: State) -> Iterator[tuple[Actions, State]]:
        """Each action of yours. An opponent's action counts once it is complete, so a false start is no reply."""
        if not state.asked or self.goal.is_overdue(state):
            return
        is_yours, seen = state.asked.player is Player.YOU, set()
        waiting: deque[tuple[Actions, State]] = deque([((), state)])
        while waiting:
            line, current = waiting.popleft()
            for action in self._shortcuts.options(current):
                after = self._step(current, action)
                if is_yours or not after.before or not after.asked or after.asked.player is Player.YOU:
                    yield (*line, action), after
                elif (key := self._shortcuts.key(after)) not in seen:
                    seen.add(key)
                    waiting.append(((*line, action), after))

    def _verdict(self, state: State, budget: int) -> Verdict:
        found = self._search(state, budget)
        return Solved(tuple(self._line(state, found))) if isinstance(found, dict) else found

    def _search(self, state: State, budget: int) -> dict[_Node, int] | Impossible | OutOfBudget:
        """Breadth first. A proof of n steps lies within n steps of the start, so the first one found is shortest."""
        root = self._node(state)
        layer, seen, depth = [root], {root}, 0
        goals = [root] if root.is_goal else []
        parents: dict[_Node, list[_Node]] = defaultdict(list)
        while True:
            distances = _distances(goals, parents)
            if root in distances and (distances[root] <= depth or not layer):
                return distances
            if not layer:
                return Impossible(len(seen))
            following = []
            for node in (node for node in layer if not node.is_goal):
                if len(seen) > budget:
                    return distances if root in distances else OutOfBudget(len(seen))
                if node.children is None:
                    node.children = list(
                        dict.fromkeys(self._node(after) for _, after in self._turns(node.state))
                    )
                for child in node.children:
                    parents[child].append(node)
                    if child not in seen:
                        seen.add(child)
                        following.append(child)
            goals += (node for node in following if node.is_goal)
            layer, depth = following, depth + 1

    def _line(self, state: State, distances: dict[_Node, int]) -> Iterator[Action]:
        """Played out afresh, because a position that was met by another road has other ids."""
        while left := distances[self._node(state)]:
            turns = self._turns(state)
            line, state = next(turn for turn in turns if distances.get(self._node(turn[1])) == left - 1)
            yield from line


def _distances(goals: list[_Node], parents: dict[_Node, list[_Node]]) -> dict[_Node, int]:
    """Steps to the goal from each position that forces it: by one move of yours, or by every reply."""
    distances, waiting = dict.fromkeys(goals, 0), deque(goals)
    escapes: dict[_Node, int] = {}
    while waiting:
        node = waiting.popleft()
        for parent in (parent for parent in parents.get(node, ()) if parent not in distances):
            escapes[parent] = escapes.get(parent, len(parent.children or ())) - 1
            if parent.is_yours or not escapes[parent]:
                distances[parent] = distances[node] + 1
                waiting.append(parent)
    return distances


def solve(start: State, goal: Goal, budget: int = DEFAULT_BUDGET) -> Verdict:
    """Searches a position for a way to a goal."""
    return Solver(goal, start).solve(start, budget)
