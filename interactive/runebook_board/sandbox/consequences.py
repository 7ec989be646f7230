"""What else an edit changes, so that the reader need not: control of battlefields, and Rune Decks."""

from runebook_board.sandbox.places import SIDES, Data, Draft
from runebook_game import RUNES_A_PLAYER, Field


def follow_up(before: Draft, after: Draft, what: str) -> None:
    old, new = before.zone("battlefields"), after.zone("battlefields")
    if len(old) == len(new) and what != "controller":
        for index, battlefield in enumerate(new):
            _settle_control(battlefield, _present(before, index), _present(after, index), after.at("start"))
    if what.startswith("runes:"):
        for side in SIDES:
            _balance_runes(before.at(side), after.at(side), what.partition(":")[2].split()[0])


def _present(draft: Draft, index: int) -> list[str]:
    """The players who have units there."""

    def has_units(zone: str) -> bool:
        cards = (draft.printed(f"{zone}.{each}") for each in range(len(draft.zone(zone))))
        return any("unit" in str(card["type"]).lower() for card in cards)

    return [side for side in SIDES if has_units(f"battlefields.{index}.{side}")]


def _settle_control(battlefield: Data, were: list[str], are: list[str], start: Data) -> None:
    """Control goes with the units until the reader chooses. Where both have some, the turn player attacks."""
    if were == are:
        return
    chosen = Field(battlefield)["controller"].text("").lower()
    if battlefield.get("hidden"):
        # A facedown card is its controller's, and must not change hands unasked.
        battlefield["controller"] = chosen or next(iter(were), "none")
    elif len(are) == len(SIDES):
        is_yours = Field(start)["player"].text("you").lower() == "you"
        battlefield["controller"] = chosen if chosen in SIDES else "opponent" if is_yours else "you"
    elif chosen in were and chosen not in are:
        del battlefield["controller"]


def _balance_runes(before: Data, side: Data, domain: str) -> None:
    """Where the Rune Deck is written out, runes come from it and go back to it."""
    deck = side.get("rune_deck")
    if deck is None:
        return
    runes = len(side.get("runes") or ())
    deck += [domain] * (len(before.get("runes") or ()) - runes)
    while deck and runes + len(deck) > RUNES_A_PLAYER:
        deck.remove(domain if domain in deck else deck[-1])
