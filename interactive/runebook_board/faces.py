"""The faces of cards and runes, and the pips of Energy and Power. The style sheet gives shapes and colours."""

from functools import lru_cache

from runebook_board.markup import Html, tag
from runebook_game.cards import UNSEEN, Card, CardType
from runebook_game.phrases import listed, price
from runebook_game.pieces import Piece, Role, Rune
from runebook_game.printing import keyword_text, printed_text
from runebook_game.resources import Domain
from runebook_game.state import State
from runebook_game.targets import name_of
from runebook_game.traits import true_might

_PLAYED = (CardType.UNIT, CardType.GEAR, CardType.SPELL)
_LONG_WORD = 9


def energy_pip(classes: str = "", number: int = 1, key: str | None = None) -> Html:
    return tag("span", f"rb-pip rb-energy {classes}", str(number), data_key=key)


def power_pip(domain: Domain, classes: str = "", key: str | None = None) -> Html:
    return tag("span", f"rb-pip rb-power rb-{domain} {classes}", data_key=key)


def rune_face(rune: Rune) -> Html:
    parts = tag("span", "rb-glyph"), tag("span", "rb-name", rune.domain.title())
    return tag("span", f"rb-face rb-rune-face rb-{rune.domain}", parts, aria_hidden="true")


def has_cost(card: Card) -> bool:
    return card.type in _PLAYED and not card.is_token


def might_now(state: State, piece: Piece) -> int:
    return true_might(state, piece) if state.piece(piece.id) else piece.card.might


@lru_cache(maxsize=512)
def card_face(card: Card, might: int) -> Html:
    if card == UNSEEN:
        return tag("span", "rb-face rb-card-face rb-facedown", aria_hidden="true")
    cost = tag("span", "rb-cost", energy_pip(number=card.cost.energy), map(power_pip, card.cost.power))
    shift = "rb-raised" if might > card.might else "rb-lowered" if might < card.might else ""
    is_long = max(map(len, card.name.split()), default=0) > _LONG_WORD
    return tag(
        "span",
        f"rb-face rb-card-face rb-{card.type} rb-{card.domain or 'plain'}",
        cost if has_cost(card) else None,
        tag("span", f"rb-strength {shift}", str(might)) if card.type is CardType.UNIT else None,
        tag("span", "rb-art", tag("span", "rb-glyph")),
        tag("span", "rb-name rb-long" if is_long else "rb-name", card.name),
        tag(
            "span",
            "rb-text",
            printed_text(card) or (card.type.title() if card.type is not CardType.FILLER else ""),
        ),
        aria_hidden="true",
    )


def is_facedown(state: State, piece: Piece) -> bool:
    return any(battlefield.facedown == piece for battlefield in state.battlefields)


def marks(state: State, piece: Piece) -> list[str]:
    """What has happened to a piece, shown as tags below it."""
    found = [
        piece.damage and f"{piece.damage} damage",
        piece.buffed and "Buffed",
        piece.stunned and "Stunned",
        is_facedown(state, piece) and "Facedown",
        *(keyword_text(*granted) for granted in piece.granted),
    ]
    return [mark for mark in found if isinstance(mark, str)]


def describe(state: State, piece: Piece) -> str:
    """What the face shows, for a reader who cannot see it."""
    card = piece.card
    if card.type is CardType.FILLER:
        return "It cannot be played." if card != UNSEEN else "It is facedown."
    traits = [f"costs {price(card.cost)}"] if has_cost(card) else []
    traits += [f"has {might_now(state, piece)} Might"] if piece.is_unit else []
    traits += ["is exhausted"] if piece.exhausted else []
    traits += [f"is {'an' if piece.role is Role.ATTACKER else 'a'} {piece.role}"] if piece.role else []
    traits += [f"is attached to {name_of(state, piece.attached_to)}"] if piece.attached_to else []
    summary = f"This {card.type} {listed(traits)}." if traits else f"A {card.type}."
    return " ".join(
        filter(None, [summary, *(f"{mark}." for mark in marks(state, piece)), printed_text(card)])
    )
