"""What an exercise asks for. It is judged on the position alone, so any way of getting there passes."""

from collections import Counter
from dataclasses import dataclass

from runebook_game.phrases import amount, count, listed, whose
from runebook_game.pieces import Player
from runebook_game.resources import NOTHING, Resources
from runebook_game.state import State, Turn


@dataclass(frozen=True, slots=True)
class Goal:
    """All that is given must hold at once, and every amount means "at least"."""

    last_turn: int
    played: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    alive: tuple[str, ...] = ()
    controls: tuple[str, ...] = ()
    points: int = 0
    wins: bool = False
    opponent_below: int = 0
    hand: int = 0
    pool: Resources = NOTHING
    runes: int = 0
    ready_runes: int = 0
    reach: Turn | None = None

    def parts(self, state: State) -> tuple[tuple[str, bool], ...]:
        """Each demand in words, and whether it holds."""
        side, now, reach = state.sides[Player.YOU], state.turn, self.reach
        parts = []
        if self.played:
            parts.append((f"play {listed(self.played)}", not Counter(self.played) - Counter(side.played)))
        if self.killed:
            dead = Counter(name for each in state.sides for name in each.killed)
            parts.append((f"kill {listed(self.killed)}", not Counter(self.killed) - dead))
        # These could still change while a chain or a showdown is under way.
        is_settled = not state.chain and not state.showdown
        if self.controls:
            held = {field.name for field in state.battlefields if field.controller is Player.YOU}
            parts.append((f"control {listed(self.controls)}", is_settled and held >= set(self.controls)))
        if self.alive:
            lost = Counter(self.alive) - Counter(piece.name for piece in side.permanents)
            parts.append((f"have {listed(self.alive)} on the board", is_settled and not lost))
        if self.opponent_below:
            is_below = state.sides[Player.OPPONENT].points < self.opponent_below
            parts.append(
                (f"keep your opponent below {count(self.opponent_below, 'point')}", is_settled and is_below)
            )
        if self.wins:
            parts.append(("win the game", state.winner is Player.YOU))
        if self.hand:
            parts.append((f"have {count(self.hand, 'card')} in hand", len(side.hand) >= self.hand))
        if reach:
            has_reached = (now.number, now.phase) >= (reach.number, reach.phase)
            parts.append(
                (f"reach {whose(reach.player)} {reach.phase.title} in turn {reach.number}", has_reached)
            )
        if self.points:
            parts.append((f"have {count(self.points, 'point')}", side.points >= self.points))
        if self.pool:
            parts.append((f"have {amount(self.pool)} in your Rune Pool", side.pool.holds(self.pool)))
        if self.runes:
            parts.append((f"have {count(self.runes, 'rune')} on the board", len(side.runes) >= self.runes))
        if self.ready_runes:
            ready = sum(not rune.exhausted for rune in side.runes)
            parts.append((f"have {count(self.ready_runes, 'ready rune')}", ready >= self.ready_runes))
        return tuple(parts)

    def is_met(self, state: State) -> bool:
        return not self.is_overdue(state) and all(holds for _, holds in self.parts(state))

    def is_overdue(self, state: State) -> bool:
        return state.turn.number > self.last_turn
