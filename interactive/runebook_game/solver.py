"""Finds a shortest way to a goal, or proves that there is none."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from runebook_game.actions import Action, Decline, Exhaust, Pass, Perform, Recycle
from runebook_game.cards import Channel
from runebook_game.engine import decision, legal, step
from runebook_game.goal import Goal
from runebook_game.pieces import Piece, Player, Side
from runebook_game.state import State

DEFAULT_BUDGET = 60_000
_MOST_RUNES_A_TURN = 3


@dataclass(frozen=True)
class Solved:
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Impossible:
    positions: int


@dataclass(frozen=True)
class OutOfBudget:
    positions: int


Verdict = Solved | Impossible | OutOfBudget


def solve(start: State, goal: Goal, budget: int = DEFAULT_BUDGET) -> Verdict:
    """Breadth first. The opponent only steps through their turn: no simulated card can touch another player."""
    if goal.is_met(start):
        return Solved(())
    horizon = _runes_in_reach(start, goal)
    seen = {_essence(start, horizon)}
    frontier: deque[tuple[State, tuple[Action, ...]]] = deque([(start, ())])
    while frontier:
        state, line = frontier.popleft()
        for action in _worth_trying(state, is_first=not line):
            after, _ = step(state, action)
            if goal.is_met(after):
                return Solved((*line, action))
            if goal.is_overdue(after) or (essence := _essence(after, horizon)) in seen:
                continue
            if len(seen) >= budget:
                return OutOfBudget(len(seen))
            seen.add(essence)
            frontier.append((after, (*line, action)))
    return Impossible(len(seen))


def _worth_trying(state: State, *, is_first: bool) -> Iterator[Action]:
    asked = decision(state)
    tried = set()
    for action in legal(state):
        if asked and asked.player is Player.OPPONENT and not isinstance(action, Pass | Perform):
            continue
        # Declining leads back to where the play began, which is new only if that was before the search.
        if isinstance(action, Decline) and not is_first:
            continue
        if isinstance(action, Exhaust | Recycle):
            piece = state.sides[action.player].on_board(action.piece)
            alike = (type(action), piece and replace(piece, id=0))
            if alike in tried:
                continue
            tried.add(alike)
        yield action


def _runes_in_reach(state: State, goal: Goal) -> int:
    """No more runes than this can be channeled in time, so the order of the rest cannot matter."""
    side = state.sides[Player.YOU]
    cards = (*(piece.card for piece in side.hand), *(item.piece.card for item in state.chain), *side.deck)
    if any(isinstance(effect, Channel) for card in (*cards, *side.trash) for effect in card.effects):
        return len(side.runes) + len(side.rune_deck)
    return _MOST_RUNES_A_TURN * (goal.last_turn - state.turn.number + 1)


def _essence(state: State, horizon: int) -> Hashable:
    """The position without ids or the order of alike cards."""
    chain = tuple((item.piece.card, item.piece.battlefield) for item in state.chain)
    sides = tuple(_side_essence(side, horizon) for side in state.sides)
    return (
        sides,
        chain,
        state.turn,
        state.tasks,
        state.battlefields,
        state.priority,
        state.passes,
        state.winner,
    )


def _side_essence(side: Side, horizon: int) -> Hashable:
    def unordered(pieces: tuple[Piece, ...]) -> Hashable:
        bare = (replace(piece, id=0) for piece in pieces)
        return tuple(sorted(bare, key=lambda piece: (piece.name, piece.exhausted)))

    runes = tuple(sorted((rune.domain, rune.exhausted) for rune in side.runes))
    rune_deck = side.rune_deck[:horizon], tuple(sorted(side.rune_deck[horizon:]))
    cards = (
        unordered(side.hand),
        unordered(side.permanents),
        side.deck,
        side.trash,
        tuple(sorted(side.played)),
    )
    return side.points, side.pool, runes, rune_deck, cards
