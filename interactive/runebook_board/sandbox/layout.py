"""The table in Set up: every zone of both players, with each piece as it was placed."""

from runebook_board.faces import card_face, describe, energy_pip, might_now, picture, power_pip, rune_face
from runebook_board.markup import Content, Html, tag
from runebook_board.pieces import marks
from runebook_board.sandbox.bench import Bench, Sheet, player_of
from runebook_board.sandbox.edits import Edit
from runebook_board.sandbox.places import SLOTS, is_on_board, last, types_in, zone_of
from runebook_board.sandbox.widgets import button
from runebook_game import (
    MOST_BATTLEFIELDS,
    PLAYERS,
    CardType,
    GameObject,
    Player,
    amount,
    count,
    printed_text,
    statuses,
)

PILES = ("deck", "trash", "banishment")
_SHOWN_OF_A_PILE = 3


def table(bench: Bench) -> Html:
    fields = [_battlefield(bench, index) for index in range(len(bench.state.battlefields))]
    another = button(Sheet("add", "battlefields"), "sb-another", "+ Add a battlefield")
    return tag(
        "div",
        "rb-table sb-table",
        _side(bench, "opponent"),
        tag("div", "sb-fields", fields),
        another if len(fields) < MOST_BATTLEFIELDS else None,
        _side(bench, "you"),
        data_key="set-up",
    )


def _side(bench: Bench, side: str) -> Html:
    """The two sides mirror each other, with the bases next to the battlefields."""
    near = [_zone(bench, f"{side}.{key}") for key in ("base", "hand")]
    far = [_zone(bench, f"{side}.{key}") for key in ("legend", "champion", *PILES)]
    rows = [tag("div", "sb-row sb-near", near), _supplies(bench, side), tag("div", "sb-row sb-far", far)]
    return tag("div", f"sb-side sb-{side}", rows[::-1] if player_of(side) else rows)


def _supplies(bench: Bench, side: str) -> Html:
    held, whose = bench.state.sides[player_of(side)], "Their" if player_of(side) else "Your"
    runes = [
        tag("span", f"rb-piece rb-rune rb-{'exhausted' if rune.exhausted else 'ready'}", rune_face(rune))
        for rune in held.runes
    ]
    pips = [energy_pip(number=held.pool.energy)] * bool(held.pool.energy), map(power_pip, held.pool.power)
    score = f"{count(held.points, 'point')} · {held.xp} XP"
    ready = f"{sum(not rune.exhausted for rune in held.runes)} of {len(runes)} ready"

    def supply(kind: str, spoken: str, shown: Content) -> Html:
        sheet = Sheet(kind, side)
        return button(
            sheet,
            f"rb-zone sb-supply sb-{kind} {'sb-open' * (bench.sheet == sheet)}",
            tag("span", "rb-zone-name", f"{whose} {kind}"),
            _unseen(f" {spoken}"),
            tag("span", "sb-held", shown or _plus(), aria_hidden="true"),
        )

    return tag(
        "div",
        "sb-row",
        supply("score", score, score),
        supply("runes", ready, tag("span", "rb-small", runes) if runes else None),
        supply("pool", amount(held.pool), pips if held.pool else None),
    )


def _unseen(words: str) -> Html:
    return tag("span", "visually-hidden", words)


def _plus() -> Html:
    return tag("span", "sb-plus", "+", aria_hidden="true")


def _zone(bench: Bench, zone: str, label: str = "") -> Html:
    held, name = bench.held_in(zone), bench.zone_name(zone)
    label = label or (name if last(zone) in ("base", "hand") else last(zone))
    rest = None
    if last(zone) in PILES:
        label = f"{label} {len(held) or ''}"
        cards = [(path, piece) for path, piece in held if piece.card.type is not CardType.FILLER]
        held = cards[:_SHOWN_OF_A_PILE]
        if len(cards) > len(held):
            more = f"{len(cards) - len(held)} more"
            rest = button(Sheet("pile", zone), "sb-slot sb-rest", more, aria_label=f"{more} in {name}")
    is_full = held and last(zone) in SLOTS
    return tag(
        "div",
        f"rb-zone sb-zone {'sb-empty' * (not held)} {'sb-open' * (bench.sheet.at == zone)}",
        tag("span", "rb-zone-name", label, aria_hidden="true"),
        tag("div", "sb-pieces", (_with_gear(bench, *each) for each in held), rest),
        None if is_full else _way_in(bench, zone, name),
        role="group",
        aria_label=name.capitalize() if last(zone) in ("base", "hand", *PILES) else name,
        data_key=f"zone:{zone}",
    )


def _way_in(bench: Bench, zone: str, name: str) -> Html:
    """While a piece is selected, each place that it can go to offers to take it."""
    if bench.selected and not bench.sheet.is_new and _can_go(bench, bench.selected, zone):
        move = Edit("move", bench.selected, value=zone)
        return button(move, "sb-slot sb-here", "Move here", aria_label=f"Move here: {name}")
    return button(Sheet("add", zone), "sb-slot", _plus(), aria_label=f"Add to {name}")


def _can_go(bench: Bench, piece: str, zone: str) -> bool:
    card = bench.card(piece)
    if zone == zone_of(piece):
        return last(zone) == "deck"
    if card.is_token and not is_on_board(zone):
        return False
    if last(zone) == "hidden":
        return any(keyword.name == "hidden" for keyword in card.keywords)
    return bool(set(card.types) & set(types_in(zone)))


def _with_gear(bench: Bench, path: str, piece: GameObject) -> Html:
    gear = [tile(bench, *each) for each in bench.worn_by(path, piece)]
    return tag("span", "rb-equipped", tile(bench, path, piece), gear) if gear else tile(bench, path, piece)


def tile(bench: Bench, path: str, piece: GameObject, place: str = "placed") -> Html:
    state, is_selected = bench.state, path == bench.selected
    hit = button(
        Sheet() if is_selected and not bench.sheet.is_new else Sheet("edit", path),
        "rb-hit",
        aria_label=f"Edit {piece.name}",
        aria_expanded=str(is_selected).lower(),
        title=describe(state, piece),
    )
    bonus = [f"{piece.card.attached.might:+} Might"] if piece.attached_to and piece.card.attached else []
    looks = {
        "rb-exhausted": piece.exhausted,
        "rb-in-play": is_on_board(zone_of(path)),
        "rb-theirs": piece.controller,
        "sb-selected": is_selected,
    }
    return tag(
        "span",
        " ".join(["rb-piece rb-card", *(name for name, holds in looks.items() if holds)]),
        tag("span", "rb-slot", card_face(piece.card, might_now(state, piece), bench.root), hit),
        marks(statuses(state, piece) + bonus),
        data_key=f"{place}:{path}",
        data_card=piece.name,
        # Its sheet takes the place of the large card.
        data_move="",
    )


def _battlefield(bench: Bench, index: int) -> Html:
    field, at = bench.state.battlefields[index], f"battlefields.{index}"
    holder = {Player.YOU: "yours", Player.OPPONENT: "theirs", None: "uncontrolled"}[field.controller]
    present = [player for player in PLAYERS if bench.state.units_at(index, player)]
    is_combat = len(present) > 1 and field.controller is not None
    attack = "you attack" if field.controller else "they attack"
    status = " · ".join([holder, *[attack] * is_combat, *["scored"] * bool(field.scored_by)])
    title = picture(field.card, bench.root), tag("b", "", field.name), " ", tag("span", "rb-status", status)
    text = printed_text(field.card)
    return tag(
        "div",
        f"rb-zone sb-field rb-{holder}-field {'sb-open' * (bench.sheet.at == at)}",
        button(Sheet("edit", at), "rb-field", _unseen("Edit "), title),
        tag("span", "rb-ability", text) if text else None,
        _zone(bench, f"{at}.opponent", "Their side"),
        _zone(bench, f"{at}.you", "Your side"),
        _zone(bench, f"{at}.hidden", "Facedown"),
        data_key=f"zone:{at}",
    )
