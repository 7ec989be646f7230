"""The two players and what each of them has."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import TypeVar

from runebook_game.abilities import Keywords
from runebook_game.cards import Card, CardType
from runebook_game.resources import NOTHING, Domain, Resources

# The index of a battlefield, or None for a base.
Location = int | None


class Player(IntEnum):
    YOU = 0
    OPPONENT = 1

    @property
    def other(self) -> "Player":
        return Player.YOU if self else Player.OPPONENT


PLAYERS = tuple(Player)


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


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
    """A card or token in some zone. Going to or from a non-board zone makes a new piece with a new id (124)."""

    id: int
    card: Card
    owner: Player  # no simulated card changes control, so this is its controller too
    exhausted: bool = False
    damage: int = 0
    battlefield: Location = None
    buffed: bool = False
    attached_to: int | None = None
    role: Role | None = None
    has_joined_combat: bool = False
    # These last until the turn ends.
    stunned: bool = False
    might_change: int = 0
    granted: Keywords = ()
    was_just_played: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def is_unit(self) -> bool:
        return self.card.type is CardType.UNIT


@dataclass(frozen=True, slots=True)
class Battlefield:
    card: Card
    controller: Player | None = None
    contested_by: Player | None = None
    scored_by: tuple[Player, ...] = ()  # this turn
    facedown: Piece | None = None  # `was_just_played` if it was hidden this turn

    @property
    def name(self) -> str:
        return self.card.name


def battlefield_id(index: int) -> int:
    """Battlefields can be chosen like pieces, under ids below zero. The same sum turns an id into an index."""
    return -index - 1


@dataclass(frozen=True, slots=True)
class Side:
    """Decks are listed from the top."""

    points: int = 0
    pool: Resources = NOTHING
    runes: tuple[Rune, ...] = ()
    rune_deck: tuple[Domain, ...] = ()
    hand: tuple[Piece, ...] = ()
    permanents: tuple[Piece, ...] = ()
    legend: Piece | None = None
    champion: Piece | None = None
    deck: tuple[Card, ...] = ()
    trash: tuple[Card, ...] = ()
    banished: tuple[Card, ...] = ()
    finalized_this_turn: int = 0
    # Names, for judging goals.
    played: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()

    @property
    def in_play(self) -> tuple[Piece, ...]:
        return (*self.permanents, self.legend) if self.legend else self.permanents

    @property
    def at_hand(self) -> tuple[Piece, ...]:
        """What may be played: the hand, and the Chosen Champion in its zone (420.1.a)."""
        return (*self.hand, self.champion) if self.champion else self.hand

    def on_board(self, piece_id: int) -> Rune | Piece | None:
        return find(self.runes, piece_id) or find(self.in_play, piece_id)

    def having_taken(self, piece_id: int) -> "Side":
        champion = None if self.champion and self.champion.id == piece_id else self.champion
        return replace(self, hand=without(self.hand, piece_id), champion=champion)


P = TypeVar("P", Rune, Piece)


def find(pieces: tuple[P, ...], piece_id: int) -> P | None:
    for piece in pieces:
        if piece.id == piece_id:
            return piece
    return None


def without(pieces: tuple[P, ...], piece_id: int) -> tuple[P, ...]:
    return tuple(piece for piece in pieces if piece.id != piece_id)


def swapped(pieces: tuple[P, ...], changed: P) -> tuple[P, ...]:
    return tuple(changed if piece.id == changed.id else piece for piece in pieces)


def readied(pieces: tuple[P, ...]) -> tuple[P, ...]:
    return tuple(replace(piece, exhausted=False) if piece.exhausted else piece for piece in pieces)
