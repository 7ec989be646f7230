"""A whole game, written out as a board from two decks and a seed (110 to 118, 487)."""

from runebook_game.card_notation import Samples
from runebook_game.deck import shuffled
from runebook_game.fields import Field
from runebook_game.side_notation import RUNES_A_PLAYER

_MOST_COPIES = 3


def duel_board(names: Field, samples: Samples, seed: int) -> dict[str, object]:
    decks = [Field(samples.get(name.text()), name.keys) for name in names]
    if len(decks) != 2 or not all(deck["cards"] for deck in decks):
        names.refuse("expected the names of two sample decks, yours first")
    battlefields = (
        shuffled(tuple(deck["battlefields"]), seed + index)[0] for index, deck in enumerate(decks)
    )
    return {
        "mode": "duel",
        "start": {"phase": "setup", "player": shuffled(("you", "opponent"), -seed)[0]},
        "you": _side(decks[0]),
        "opponent": _side(decks[1]),
        "battlefields": [{"name": battlefield.text()} for battlefield in battlefields],
    }


def _side(deck: Field) -> dict[str, object]:
    cards, domains = deck["cards"], [domain.text() for domain in deck["domains"]]
    names = (
        cards.value
        if isinstance(cards.value, dict)
        else cards.refuse("expected names with numbers of copies")
    )
    return {
        "legend": deck["legend"].text(),
        "champion": deck["champion"].text(),
        "deck": [name for name in names for _ in range(cards[name].number(most=_MOST_COPIES))],
        "rune_deck": (domains * RUNES_A_PLAYER)[:RUNES_A_PLAYER],
    }
