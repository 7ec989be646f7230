"""The text of every card in view, in one list that needs no script."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from runebook_board.faces import describe, facts_of
from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import PLAYERS, Card, CardType, GameObject, Player, State, Zone, printed_text, whose


def in_view(seen: State) -> Iterator[GameObject]:
    yield from (piece for side in seen.sides for piece in (*side.at_hand, *side.in_play))
    yield from (card for side in seen.sides for card in side.facedown)
    yield from (card for side in seen.sides for card in side.deck if card.shown_to)
    yield from (item.source for item in seen.chain)


def card_list(scene: Scene) -> Html | None:
    seen = scene.seen
    first = (piece for side in scene.first.sides for piece in (*side.at_hand, *side.in_play))
    if not seen.battlefields and not any(printed_text(piece.card) for piece in first):
        return None
    shown = dict.fromkeys(
        (f"{piece.name}{' (theirs)' * piece.controller}", describe(seen, piece))
        for piece in in_view(seen)
        if piece.card.type is not CardType.FILLER
    )
    entries = (_entry(name, description) for name, description in shown)
    summary = tag("summary", "", "Read the cards")
    piles = (
        pile_entry(card, copies, f" in {whose(player)} {zone}")
        for player in PLAYERS
        for zone, pile in discarded(seen, player).items()
        for card, copies in pile.items()
    )
    return tag("details", "rb-card-list", summary, tag("ul", "", entries, piles), data_key="card-list")


def discarded(seen: State, player: Player) -> dict[Zone, Counter[Card]]:
    """A player's trash and banishment, the newest first."""
    return {
        zone: Counter(thing.card for thing in reversed(seen.sides[player].holding(zone)))
        for zone in (Zone.TRASH, Zone.BANISHMENT)
    }


@lru_cache(maxsize=256)
def pile_entry(card: Card, copies: int, where: str = "") -> Html:
    return _entry(
        f"{f'{copies} × ' * (copies > 1)}{card.name}{where}", f"{facts_of(card)}. {printed_text(card)}"
    )


def _entry(name: str, text: str) -> Html:
    return tag("li", "", tag("b", "", f"{name}. "), text)
