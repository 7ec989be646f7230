"""A position in a few lines. Cards are parted by semicolons, since a name may hold a comma."""

from collections import Counter
from collections.abc import Iterable

from runebook_board.card_list import in_view
from runebook_game import (
    PLAYERS,
    UNSEEN,
    CardType,
    ChainItem,
    GameObject,
    Location,
    Player,
    State,
    amount,
    count,
    does,
    might,
    name_of,
    printed_text,
    statuses,
    whose,
)

_SIDES = {Player.YOU: "You", Player.OPPONENT: "Opponent"}


def position_lines(seen: State) -> list[str]:
    """A card that is blank in this state stays unnamed."""
    return [
        _turn(seen),
        *(_side(seen, player) for player in PLAYERS),
        *(_battlefield(seen, index) for index in range(len(seen.battlefields))),
        f"Chain, oldest first: {'; '.join(_item(seen, item) for item in seen.chain)}."
        if seen.chain
        else "The chain is empty.",
    ]


def card_texts(*positions: State) -> list[str]:
    """A ruling turns on what the cards say."""
    cards = (
        card
        for seen in positions
        for card in (*(field.card for field in seen.battlefields), *(piece.card for piece in in_view(seen)))
    )
    return [f"{card.name}: {text}" for card in dict.fromkeys(cards) if (text := printed_text(card))]


def _turn(seen: State) -> str:
    turn, showdown = seen.turn, seen.showdown
    said = [f"Turn {turn.number}, {whose(turn.player)} {turn.phase.title}."]
    if showdown:
        kind = "Showdown" if showdown.attacker is None else "Combat"
        said.append(f"{kind} at {seen.location_name(showdown.battlefield)}.")
    if seen.winner is not None:
        said.append(f"{does(seen.winner, 'win')}.")
    elif seen.asked:
        said.append(f"{_SIDES[seen.asked.player]} to act.")
    return " ".join(said)


def _side(seen: State, player: Player) -> str:
    side = seen.sides[player]
    runes = Counter(rune.domain.title() + " exhausted" * rune.exhausted for rune in side.runes)
    holdings = {
        "XP": str(side.xp or ""),
        "Runes": ", ".join(f"{number} {kind}" for kind, number in runes.items()),
        "Pool": amount(side.pool) if side.pool else "",
        "Legend": _pieces(seen, side.legends),
        "Champion": _cards(side.champions),
        "Hand": _cards(side.hand),
        "Base": _standing(seen, player, None),
    }
    held = (f" {name}: {what}." for name, what in holdings.items() if what)
    return f"{_SIDES[player]}: {count(side.points, 'point')}.{''.join(held)}"


def _battlefield(seen: State, index: int) -> str:
    field, facedown = seen.battlefields[index], seen.facedown_at(index)
    control = "uncontrolled" if field.controller is None else f"under {whose(field.controller)} control"
    holdings = {_SIDES[player]: _standing(seen, player, index) for player in PLAYERS}
    holdings["Facedown"] = _cards([facedown] if facedown else [])
    return f"{field.name}, {control}." + "".join(
        f" {name}: {what}." for name, what in holdings.items() if what
    )


def _standing(seen: State, player: Player, location: Location) -> str:
    there = (piece for piece in seen.sides[player].permanents if piece.location == location)
    return _pieces(seen, (piece for piece in there if not piece.attached_to))


def _pieces(seen: State, pieces: Iterable[GameObject]) -> str:
    return _counted(_piece(seen, piece) for piece in pieces)


def _piece(seen: State, piece: GameObject) -> str:
    marks = [
        *([f"{might(seen, piece)} Might"] if piece.is_unit else []),
        *["exhausted"] * piece.exhausted,
        *statuses(seen, piece),
        *(f"with {gear.name}" for gear in seen.permanents if gear.attached_to == piece.id),
    ]
    return f"{piece.name} ({', '.join(marks)})" if marks else piece.name


def _cards(cards: Iterable[GameObject]) -> str:
    pile = [thing.card for thing in cards]
    named = _counted(card.name for card in pile if card.type is not CardType.FILLER)
    unseen = pile.count(UNSEEN)
    filler = sum(card.type is CardType.FILLER for card in pile) - unseen
    others = (
        count(number, kind) for number, kind in ((unseen, "unseen card"), (filler, "filler card")) if number
    )
    return "; ".join(filter(None, [named, *others]))


def _counted(names: Iterable[str]) -> str:
    return "; ".join(name if number == 1 else f"{number} x {name}" for name, number in Counter(names).items())


def _item(seen: State, item: ChainItem) -> str:
    chosen = [name_of(seen, each) for each in item.chosen]
    about = f", choosing {' and '.join(chosen)}" if chosen else ""
    return f"{item.name} ({'yours' if item.controller is Player.YOU else whose(item.controller)}{about})"
