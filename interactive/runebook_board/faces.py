"""The faces of cards and runes, and the pips of Energy and Power. The style sheet gives shapes and colours."""

from functools import lru_cache

from runebook_board.markup import Html, tag
from runebook_board.pictures import FOLDER, picture_of
from runebook_game import (
    UNSEEN,
    Card,
    CardType,
    Designation,
    Domain,
    GameObject,
    State,
    Zone,
    listed,
    name_of,
    price,
    printed_text,
    statuses,
    traits,
)

_PLAYED = (CardType.UNIT, CardType.GEAR, CardType.SPELL)
_LONG_WORD = 8
_SHORT_TEXT = 11


def energy_pip(classes: str = "", number: int = 1, key: str | None = None) -> Html:
    return tag("span", f"rb-pip rb-energy {classes}", str(number), data_key=key)


def power_pip(domain: str, classes: str = "", key: str | None = None) -> Html:
    return tag(
        "span",
        f"rb-pip rb-power rb-{domain if domain in tuple(Domain) else Domain.ANY} {classes}",
        data_key=key,
    )


@lru_cache(maxsize=64)
def rune_face(rune: GameObject) -> Html:
    parts = tag("span", "rb-glyph"), tag("span", "rb-name", rune.domain.title())
    return tag("span", f"rb-face rb-rune-face rb-{rune.domain}", parts, aria_hidden="true")


def has_cost(card: Card) -> bool:
    return card.type in _PLAYED and not card.is_token


def might_now(state: State, piece: GameObject) -> int:
    return traits(state, piece).might if piece.zone is Zone.BOARD else piece.card.might


@lru_cache(maxsize=512)
def picture(card: Card, root: str) -> Html:
    """Lazy, so that a board which is folded away fetches nothing."""
    return tag("img", "rb-picture", src=f"{root}{FOLDER}/{picture_of(card)}.svg", alt="", loading="lazy")


@lru_cache(maxsize=512)
def card_face(card: Card, might: int, root: str, *, is_whole: bool = False) -> Html:
    """A tile shows as much of its text as there is room for. Only a whole card is read aloud."""
    if card == UNSEEN:
        return tag("span", "rb-face rb-card-face rb-facedown", aria_hidden="true")
    is_long = max(map(len, card.name.split()), default=0) > _LONG_WORD
    text = printed_text(card)
    return tag(
        "span",
        f"rb-face rb-card-face rb-{card.type} rb-{card.domain or 'plain'} {'rb-whole' * is_whole}",
        _figures(card, might),
        tag("span", "rb-art", picture(card, root)),
        tag("span", "rb-name rb-long" if is_long else "rb-name", card.name),
        tag("span", "rb-kind", _kind(card)) if is_whole else None,
        (tag("span", "rb-text", text), tag("span", "rb-gist", _gist(card, text))) if text else None,
        aria_hidden=None if is_whole else "true",
    )


def _figures(card: Card, might: int) -> list[Html]:
    pips = energy_pip(number=card.cost.energy), map(power_pip, card.cost.power)
    shift = "rb-raised" if might > card.might else "rb-lowered" if might < card.might else ""
    return [
        *[tag("span", "rb-cost", pips, aria_hidden="true")] * has_cost(card),
        *[tag("span", f"rb-strength {shift}", str(might), aria_hidden="true")]
        * (card.type is CardType.UNIT or might != 0),
    ]


def _gist(card: Card, text: str) -> str:
    """The one word that the smallest tile has room for."""
    word = (
        card.keywords[0].name.title()
        if card.keywords
        else "Spell"
        if card.type is CardType.SPELL
        else "Ability"
    )
    return text[:-1] if len(text) <= _SHORT_TEXT else f"{word}…"


def _kind(card: Card) -> str:
    kind = " ".join([*card.domains, *card.types, *["token"] * card.is_token])
    return " · ".join([kind, *card.tags]).title()


def facts_of(card: Card) -> str:
    """For a list, in which the card has no face."""
    kind = f"{card.might} Might {card.type}" if card.type is CardType.UNIT else card.type.title()
    return " · ".join([kind, *["token"] * card.is_token, *[price(card.cost)] * has_cost(card)])


def describe(state: State, piece: GameObject) -> str:
    """What the face shows, for a reader who cannot see it."""
    wearer = name_of(state, piece.attached_to) if piece.attached_to else ""
    return _described(piece, might_now(state, piece), wearer, *statuses(state, piece))


@lru_cache(maxsize=512)
def _described(piece: GameObject, might: int, wearer: str, *marks: str) -> str:
    card = piece.card
    if card.type is CardType.FILLER:
        return "It cannot be played." if card != UNSEEN else "It is facedown."
    facts = [f"costs {price(card.cost)}"] if has_cost(card) else []
    facts += [f"has {might} Might"] if piece.is_unit else []
    facts += ["is exhausted"] if piece.exhausted else []
    facts += (
        [f"is {'an' if piece.designation is Designation.ATTACKER else 'a'} {piece.designation}"]
        if piece.designation
        else []
    )
    facts += [f"is attached to {wearer}"] if wearer else []
    summary = f"This {listed(card.types)} {listed(facts)}." if facts else f"A {card.type}."
    return " ".join(filter(None, [summary, *(f"{mark}." for mark in marks), printed_text(card)]))
