"""The table: only the zones that a position needs."""

from runebook_board.buttons import move_button
from runebook_board.faces import card_face, describe, energy_pip, power_pip, rune_face
from runebook_board.markup import Content, Html, join, tag
from runebook_game.actions import Action, Exhaust, Perform, Play, Recycle
from runebook_game.cards import CardType
from runebook_game.costs import match_power
from runebook_game.labels import label
from runebook_game.outcomes import Choice
from runebook_game.phases import Phase
from runebook_game.phrases import amount, count, price
from runebook_game.pieces import Piece, Player, Rune
from runebook_game.view import SideView, View


def table(seen: View, first: View) -> Html:
    """A zone that the first frame has is kept, so that the board holds its shape."""
    you, opponent = seen.sides
    has_cards = any(map(_has_cards, (first, seen)))
    has_opponent = any(_has_presence(view) for view in (first, seen))
    return tag(
        "div",
        "rb-table",
        _opponent(seen, opponent) if has_opponent else None,
        _battlefields(seen) if seen.battlefields else None,
        _cards(seen, you) if has_cards else None,
        tag(
            "div",
            "rb-row rb-dock",
            _pool(you, "Rune Pool"),
            _cost(seen) if has_cards else None,
            data_key="dock",
        ),
        _zone("runes", "Your runes", (_rune(seen, rune) for rune in you.runes), _rune_deck(you)),
    )


def _has_cards(seen: View) -> bool:
    you = seen.sides[Player.YOU]
    return bool(seen.chain) or any(
        piece.card.type is not CardType.FILLER for piece in you.hand + you.permanents
    )


def _has_presence(seen: View) -> bool:
    side = seen.sides[Player.OPPONENT]
    return bool(side.runes or side.pool or _in_base(side) or seen.turn.player is Player.OPPONENT)


def _zone(key: str, name: str, *content: Content) -> Html:
    return tag(
        "div",
        f"rb-zone rb-zone-{key.partition(':')[0]}",
        tag("span", "rb-zone-name", name, aria_hidden="true"),
        tag("div", "rb-pieces", content),
        role="group",
        aria_label=name,
        data_key=f"zone:{key}",
    )


def _in_base(side: SideView) -> list[Piece]:
    return [piece for piece in side.permanents if piece.battlefield is None]


def _cards(seen: View, you: SideView) -> Html:
    return tag(
        "div",
        "rb-row rb-cards",
        _zone("hand", "Hand", (_card(seen, piece, Play(Player.YOU, piece.id)) for piece in you.hand)),
        _zone("chain", "Chain", (_card(seen, item.piece) for item in seen.chain)),
        _zone("base", "Base", (_own_permanent(seen, piece) for piece in _in_base(you))),
        data_key="cards",
    )


def _own_permanent(seen: View, piece: Piece) -> Html:
    return _card(seen, piece, Exhaust(Player.YOU, piece.id) if piece.card.adds else None)


def _card(seen: View, piece: Piece, action: Action | None = None, classes: str = "") -> Html:
    classes = f"rb-piece rb-card {classes} {'rb-exhausted' if piece.exhausted else ''}"
    identity = {"data_key": f"piece:{piece.id}", "data_card": piece.name}
    if action and piece.card.type is not CardType.FILLER:
        name = label(seen, action)
        return move_button(
            action, classes, card_face(piece), aria_label=name, aria_description=describe(piece), **identity
        )
    return tag(
        "span",
        classes,
        card_face(piece),
        role="img",
        aria_label=f"{piece.name}. {describe(piece)}",
        **identity,
    )


def _rune(seen: View, rune: Rune) -> Html:
    exhaust, recycle = Exhaust(Player.YOU, rune.id), Recycle(Player.YOU, rune.id)
    state = "exhausted" if rune.exhausted else "ready"
    return tag(
        "span",
        f"rb-piece rb-rune rb-{state}",
        move_button(
            exhaust, "rb-tap", rune_face(rune), aria_label=label(seen, exhaust), aria_description=state
        ),
        move_button(
            recycle, "rb-recycle", "Recycle", aria_label=label(seen, recycle), aria_description=state
        ),
        data_key=f"piece:{rune.id}",
    )


def _deck_back(side: SideView) -> Html:
    return tag("span", f"rb-back {'' if side.rune_deck_size else 'rb-empty'}", str(side.rune_deck_size))


def _rune_deck(you: SideView) -> Html:
    name = f"Rune Deck, {count(you.rune_deck_size, 'rune')}"
    deck = move_button(Perform(Player.YOU, Phase.CHANNEL), "rb-tap", _deck_back(you), aria_label=name)
    return tag(
        "span", "rb-deck", deck, tag("span", "rb-caption", "Rune Deck", aria_hidden="true"), data_key="deck"
    )


def _pool(side: SideView, name: str) -> Html:
    owner, power = side.player.name.lower(), side.pool.power
    pips = join(
        [
            (energy_pip("rb-token", key=f"{owner}:energy:{index}") for index in range(side.pool.energy)),
            (
                power_pip(d, "rb-token", f"{owner}:{d}:{power[:index].count(d)}")
                for index, d in enumerate(power)
            ),
        ]
    )
    held = tag(
        "span", "rb-pips", pips or tag("span", "rb-none", "empty"), role="img", aria_label=amount(side.pool)
    )
    return _zone(f"pool:{owner}", name, held)


def _cost(seen: View) -> Html:
    if not seen.decision or seen.decision.choice is not Choice.PAYMENT:
        return _zone("cost", "Cost", tag("span", "rb-none", "nothing to pay"))
    cost, pool = seen.chain[-1].piece.card.cost, seen.sides[seen.decision.player].pool
    covering = match_power(cost.power, pool.power)
    slots = (
        (energy_pip("" if index < pool.energy else "rb-unpaid") for index in range(cost.energy)),
        (
            power_pip(cover or symbol, "" if cover else "rb-unpaid")
            for symbol, cover in zip(cost.power, covering, strict=True)
        ),
    )
    return _zone("cost", "Cost", tag("span", "rb-pips rb-due", slots, role="img", aria_label=price(cost)))


def _opponent(seen: View, side: SideView) -> Html:
    runes = (
        tag(
            "span",
            f"rb-piece rb-rune {'rb-exhausted' if rune.exhausted else ''}",
            rune_face(rune),
            role="img",
            aria_label=f"{rune.name}, {'exhausted' if rune.exhausted else 'ready'}",
            data_key=f"piece:{rune.id}",
        )
        for rune in side.runes
    )
    deck = tag(
        "span",
        "rb-deck",
        _deck_back(side),
        role="img",
        aria_label=f"Their Rune Deck, {count(side.rune_deck_size, 'rune')}",
        data_key="their-deck",
    )
    cards = (_card(seen, piece, classes="rb-theirs") for piece in _in_base(side))
    name = f"Opponent · {count(side.hand_size, 'card')} in hand"
    return tag(
        "div",
        "rb-row rb-opponent",
        _zone("opponent", name, cards, runes, deck),
        _pool(side, "Their pool"),
        data_key="opponent",
    )


def _battlefields(seen: View) -> Html:
    holders = {Player.YOU: "yours", Player.OPPONENT: "theirs", None: "open"}
    zones = (
        _zone(
            f"battlefield:{index}",
            f"{battlefield.name} · {holders[battlefield.controller]}",
            (
                _card(seen, unit, classes="" if side.player is Player.YOU else "rb-theirs")
                for side in seen.sides
                for unit in side.permanents
                if unit.battlefield == index
            ),
        )
        for index, battlefield in enumerate(seen.battlefields)
    )
    return tag("div", "rb-row rb-battlefields", zones, data_key="battlefields")
