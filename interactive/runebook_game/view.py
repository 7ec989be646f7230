"""What one player may know of a position (rule 128)."""

from dataclasses import dataclass, replace

from runebook_game.cards import Card
from runebook_game.outcomes import Decision
from runebook_game.pieces import Battlefield, Piece, Player, Rune
from runebook_game.resources import Resources
from runebook_game.state import ChainItem, State, Turn
from runebook_game.timing import decision


@dataclass(frozen=True, slots=True)
class SideView:
    player: Player
    points: int
    pool: Resources
    runes: tuple[Rune, ...]
    permanents: tuple[Piece, ...]
    trash: tuple[Card, ...]
    hand: tuple[Piece, ...]  # empty for the other player's hand
    hand_size: int
    deck_size: int
    rune_deck_size: int


@dataclass(frozen=True, slots=True)
class View:
    sides: tuple[SideView, ...]
    turn: Turn
    battlefields: tuple[Battlefield, ...]
    chain: tuple[ChainItem, ...]
    decision: Decision | None
    winner: Player | None


def view(state: State, player: Player) -> View:
    sides = tuple(
        SideView(
            player=owner,
            points=side.points,
            pool=side.pool,
            runes=side.runes,
            permanents=side.permanents,
            trash=side.trash,
            hand=side.hand if owner is player else (),
            hand_size=len(side.hand),
            deck_size=len(side.deck),
            rune_deck_size=len(side.rune_deck),
        )
        for owner, side in zip(Player, state.sides, strict=True)
    )
    chain = tuple(replace(item, before=None) for item in state.chain)
    return View(sides, state.turn, state.battlefields, chain, decision(state), state.winner)
