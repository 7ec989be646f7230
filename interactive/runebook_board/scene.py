"""What a frame is drawn from, and what a tap on each piece would try."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from runebook_board.host import is_assisted, refusal_of
from runebook_board.sitting import Sitting
from runebook_game.abilities import Keyword
from runebook_game.actions import Action, Activate, Choose, Exhaust, Hide, Move, Play
from runebook_game.cards import CardType
from runebook_game.decisions import Choice
from runebook_game.engine import check
from runebook_game.notation import Mode
from runebook_game.pieces import Piece, Player
from runebook_game.play import activated_abilities, playable_pieces
from runebook_game.state import State
from runebook_game.view import view

_BY_TAPPING = (Choice.MULLIGAN, Choice.TARGET, Choice.EXTRA_COST, Choice.DISCARD, Choice.DAMAGE)


@dataclass(frozen=True)
class Scene:
    sitting: Sitting

    @cached_property
    def seen(self) -> State:
        return self._shown(self.sitting.state)

    @cached_property
    def first(self) -> State:
        return self._shown(self.sitting.board.start)

    def _shown(self, state: State) -> State:
        return state if self.sitting.board.mode is Mode.SANDBOX else view(state, Player.YOU)

    @property
    def is_large(self) -> bool:
        return self.sitting.board.mode is not Mode.LESSON

    def ever(self, needs: Callable[[State], object]) -> bool:
        return any(needs(state) for state in (self.first, self.seen))

    @cached_property
    def playable(self) -> set[Action]:
        """Shown where the site pays. Elsewhere, working that out is the reader's part."""
        if not is_assisted(self.sitting):
            return set()
        plays = (Play(Player.YOU, piece.id) for piece in playable_pieces(self.seen, Player.YOU))
        return {play for play in plays if not refusal_of(self.sitting, play)}

    def controls(self, player: Player) -> bool:
        return player is Player.YOU or self.sitting.board.mode is Mode.SANDBOX

    def handles_runes(self, player: Player) -> bool:
        return self.controls(player) and not is_assisted(self.sitting)

    def choice_of(self, thing_id: int) -> Choose | None:
        asked = self.seen.asked
        is_choosing = asked and asked.choice in _BY_TAPPING and self.controls(asked.player)
        return Choose(asked.player, thing_id) if asked and is_choosing else None

    def is_valid(self, action: Action | None) -> bool:
        return check(self.seen, action) is None if isinstance(action, Choose) else action in self.playable

    def uses_of(self, piece: Piece) -> list[Action]:
        """The first is what a tap on the card does."""
        owner = piece.owner
        if not self.controls(owner) or piece.card.type is CardType.FILLER:
            return []
        if not self.seen.piece(piece.id):
            may_hide = piece.card.has(Keyword.HIDDEN) and piece.battlefield is None
            return [Play(owner, piece.id), *([Hide(owner, piece.id)] if may_hide else [])]
        uses: list[Action] = [Move(owner, piece.id)] if piece.is_unit and self.seen.battlefields else []
        uses += [Exhaust(owner, piece.id)] if piece.card.adds else []
        return uses + [
            Activate(owner, piece.id, i) for i in range(len(activated_abilities(self.seen, piece)))
        ]
