"""The two players and what each of them has."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TypeVar

from runebook_game.cards import NOTHING, Card
from runebook_game.resources import Domain, Resources


class Player(IntEnum):
    YOU = 0
    OPPONENT = 1

    @property
    def other(self) -> "Player":
        return Player(1 - self)


@dataclass(frozen=True, slots=True)
class Rune:
    id: int
    domain: Domain
    exhausted: bool = False

    @property
    def name(self) -> str:
        return f"{self.domain.title()} Rune"


@dataclass(frozen=True, slots=True)
class Piece:
    """A Main Deck card in a hand, on the chain or on the board. A new zone gives it a new id."""

    id: int
    card: Card
    exhausted: bool = False
    damage: int = 0
    battlefield: int | None = None  # None is its controller's base

    @property
    def name(self) -> str:
        return self.card.name


@dataclass(frozen=True, slots=True)
class Battlefield:
    name: str
    controller: Player | None = None


@dataclass(frozen=True, slots=True)
class Side:
    """Decks are listed from the top."""

    points: int = 0
    pool: Resources = NOTHING
    runes: tuple[Rune, ...] = ()
    rune_deck: tuple[Domain, ...] = ()
    hand: tuple[Piece, ...] = ()
    permanents: tuple[Piece, ...] = ()
    deck: tuple[Card, ...] = ()
    trash: tuple[Card, ...] = ()
    played: tuple[str, ...] = ()

    def on_board(self, piece_id: int) -> Rune | Piece | None:
        return find(self.runes, piece_id) or find(self.permanents, piece_id)


P = TypeVar("P", Rune, Piece)


def find(pieces: tuple[P, ...], piece_id: int) -> P | None:
    return next((piece for piece in pieces if piece.id == piece_id), None)


def without(pieces: tuple[P, ...], piece_id: int) -> tuple[P, ...]:
    return tuple(piece for piece in pieces if piece.id != piece_id)


def exhausting(pieces: tuple[P, ...], piece_id: int) -> tuple[P, ...]:
    return tuple(replace(piece, exhausted=True) if piece.id == piece_id else piece for piece in pieces)


def readied(pieces: tuple[P, ...]) -> tuple[P, ...]:
    return tuple(replace(piece, exhausted=False) for piece in pieces)
