"""The faces of cards and runes, and the pips for Energy and Power. Shapes and colours come from the style sheet."""

from runebook_board.markup import Content, Html, tag
from runebook_game.cards import Card, CardType, Channel, Draw, Effect
from runebook_game.phrases import amount, count, listed, price
from runebook_game.pieces import Piece, Rune
from runebook_game.resources import Domain, Resources


def energy_pip(classes: str = "", number: int = 1, key: str | None = None) -> Html:
    return tag("span", f"rb-pip rb-energy {classes}", str(number), data_key=key)


def power_pip(domain: Domain, classes: str = "", key: str | None = None) -> Html:
    return tag("span", f"rb-pip rb-power rb-{domain} {classes}", data_key=key)


def rune_face(rune: Rune) -> Html:
    return tag(
        "span",
        f"rb-face rb-rune-face rb-{rune.domain}",
        tag("span", "rb-glyph"),
        tag("span", "rb-name", rune.domain.title()),
        aria_hidden="true",
    )


def card_face(piece: Piece) -> Html:
    card = piece.card
    cost = tag("span", "rb-cost", energy_pip(number=card.cost.energy), map(power_pip, card.cost.power))
    return tag(
        "span",
        f"rb-face rb-card-face rb-{card.type} rb-{card.domain or 'plain'}",
        None if card.type is CardType.FILLER else cost,
        tag("span", "rb-strength", str(card.might)) if card.type is CardType.UNIT else None,
        tag("span", "rb-art", tag("span", "rb-glyph")),
        tag(
            "span",
            "rb-name rb-long" if max(map(len, card.name.split()), default=0) > 9 else "rb-name",
            card.name,
        ),
        tag("span", "rb-text", _printed_text(card)),
        tag("span", "rb-damage", f"{piece.damage} damage") if piece.damage else None,
        aria_hidden="true",
    )


def _printed_text(card: Card) -> Content:
    if card.adds:
        return "Reaction. Exhaust: add ", _pips(card.adds)
    return " ".join(map(_effect_text, card.effects)) or (
        None if card.type is CardType.FILLER else card.type.title()
    )


def _pips(resources: Resources) -> Content:
    return energy_pip(number=resources.energy) if resources.energy else None, map(power_pip, resources.power)


def _effect_text(effect: Effect) -> str:
    match effect:
        case Channel(number, exhausted):
            return f"Channel {count(number, 'rune')}{' exhausted' if exhausted else ''}."
        case Draw(number):
            return f"Draw {number}."


def describe(piece: Piece) -> str:
    """What the face shows, for a reader who cannot see it."""
    card = piece.card
    if card.type is CardType.FILLER:
        return "It cannot be played."
    traits = [f"costs {price(card.cost)}"]
    traits += [f"has {card.might} Might"] if card.type is CardType.UNIT else []
    traits += [f"has {piece.damage} damage"] if piece.damage else []
    traits += [f"exhausts to add {amount(card.adds)}"] if card.adds else []
    traits += ["is exhausted"] if piece.exhausted else []
    return " ".join([f"This {card.type} {listed(traits)}.", *map(_effect_text, card.effects)])
