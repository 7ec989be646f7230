"""Finds a shortest way to a goal against the opponent's best replies, or proves that there is none."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from runebook_game.abilities import Effect, Verb
from runebook_game.actions import Action, Decline
from runebook_game.engine import step
from runebook_game.goal import Goal
from runebook_game.options import distinct_options, essence
from runebook_game.phases import Phase
from runebook_game.pieces import Player
from runebook_game.state import State

DEFAULT_BUDGET = 60_000
_MOST_RUNES_A_TURN = 3
Line = tuple[Action, ...]


@dataclass(frozen=True)
class Solved:
    """With the opponent's longest resistance."""

    actions: Line


@dataclass(frozen=True)
class Impossible:
    positions: int


@dataclass(frozen=True)
class OutOfBudget:
    positions: int


Verdict = Solved | Impossible | OutOfBudget


@dataclass(eq=False)
class _Node:
    state: State
    is_goal: bool
    children: "list[_Node] | None" = None

    @property
    def is_yours(self) -> bool:
        return not self.state.asked or self.state.asked.player is Player.YOU


@dataclass
class Solver:
    """It sees every card, and keeps the positions that it has met for later questions about the same board."""

    goal: Goal
    start: State
    _nodes: dict[Hashable, _Node] = field(default_factory=dict)

    def __post_init__(self) -> None:
        turns = self.goal.last_turn - self.start.turn.number + 1
        can_channel = any(effect.verb is Verb.CHANNEL for effect in _effects(self.start))
        self._horizon = (
            12
            if can_channel
            else _MOST_RUNES_A_TURN * turns * (turns > 1 or self.start.turn.phase <= Phase.CHANNEL)
        )
        # Adding ahead of need helps only to fill the pool, or to restock a Rune Deck that could run out.
        may_run_out = len(self.start.sides[Player.YOU].rune_deck) < (6 if can_channel else self._horizon)
        self._adds_freely = bool(self.goal.pool) or may_run_out

    def solve(self, state: State, budget: int = DEFAULT_BUDGET) -> Verdict:
        verdict, _ = self._search(state, budget)
        # Taking back an action that began before the search is the one way to reach a position above it.
        if state.before and state.asked and state.asked.player is Player.YOU:
            back, _ = self._search(state.before, budget)
            if isinstance(back, Solved) and (
                not isinstance(verdict, Solved) or len(back.actions) + 1 < len(verdict.actions)
            ):
                return Solved((Decline(Player.YOU), *back.actions))
            return back if isinstance(verdict, Impossible) else verdict
        return verdict

    def is_dead_end(self, state: State, budget: int) -> bool:
        """Whether the goal is out of reach unless something is taken back."""
        return isinstance(self._search(state, budget)[0], Impossible)

    def best_reply(self, state: State, budget: int) -> Line:
        """One that defeats the goal if there is one, the quietest first; otherwise the longest resistance."""
        replies = list(self._turns(state))[::-1]
        if len(replies) == 1:
            return replies[0][0]
        lengths = []
        for line, after in replies:
            verdict, length = self._search(after, budget)
            if isinstance(verdict, Impossible):
                return line
            lengths.append(length if isinstance(verdict, Solved) else budget)
        return replies[lengths.index(max(lengths))][0]

    def _node(self, state: State) -> _Node:
        key = essence(state, self._horizon)
        if key not in self._nodes:
            self._nodes[key] = _Node(state, self.goal.is_met(state))
        return self._nodes[key]

    def _turns(self, state: State) -> Iterator[tuple[Line, State]]:
        """Each action of yours. An opponent's action counts once it is complete, so a false start is no reply."""
        if not state.asked or self.goal.is_overdue(state):
            return
        is_yours, seen = state.asked.player is Player.YOU, set()
        waiting: deque[tuple[Line, State]] = deque([((), state)])
        while waiting:
            line, current = waiting.popleft()
            for action in distinct_options(current, adds_freely=is_yours and self._adds_freely):
                after, _ = step(current, action)
                if is_yours or not after.before:
                    yield (*line, action), after
                elif (key := essence(after, self._horizon)) not in seen:
                    seen.add(key)
                    waiting.append(((*line, action), after))

    def _search(self, state: State, budget: int) -> tuple[Verdict, int]:
        """Breadth first. A proof of n steps lies within n steps of the start, so the first one found is shortest."""
        root = self._node(state)
        layer, seen, depth = [root], {root}, 0
        goals = [root] if root.is_goal else []
        parents: dict[_Node, list[_Node]] = defaultdict(list)
        while True:
            distances = _distances(goals, parents)
            if root in distances and (distances[root] <= depth or not layer):
                return Solved(tuple(self._line(state, distances))), distances[root]
            if not layer:
                return Impossible(len(seen)), 0
            following = []
            for node in (node for node in layer if not node.is_goal):
                if len(seen) > budget:
                    return (
                        (Solved(tuple(self._line(state, distances))), distances[root])
                        if root in distances
                        else (OutOfBudget(len(seen)), 0)
                    )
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


def _effects(state: State) -> Iterator[Effect]:
    """Of every card that you could come to use."""
    side = state.sides[Player.YOU]
    facedown = (battlefield.facedown for battlefield in state.battlefields if battlefield.facedown)
    pieces = (*side.at_hand, *side.in_play, *facedown, *(item.source for item in state.chain))
    for card in (
        *(piece.card for piece in pieces),
        *(place.card for place in state.battlefields),
        *side.deck,
        *side.trash,
    ):
        for script in (card.script, *(ability.script for ability in card.abilities)):
            yield from script.effects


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
    return Solver(goal, start).solve(start, budget)
