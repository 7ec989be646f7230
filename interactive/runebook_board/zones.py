"""The table: only the zones that a position needs. Those of the first frame stay, so it holds its shape."""

from collections.abc import Callable

from runebook_board import pieces
from runebook_board.faces import energy_pip, power_pip
from runebook_board.markup import Content, Html, join, tag
from runebook_board.scene import Scene
from runebook_game.cards import CardType
from runebook_game.costs import match_power
from runebook_game.decisions import Choice
from runebook_game.phases import Phase
from runebook_game.phrases import amount, price
from runebook_game.pieces import Player
from runebook_game.pricing import due
from runebook_game.printing import printed_text
from runebook_game.state import State

YOU, OPPONENT = Player.YOU, Player.OPPONENT


def table(scene: Scene) -> Html:
    def ever(needs: Callable[[State], object]) -> bool:
        return any(needs(state) for state in (scene.first, scene.seen))

    has_runes = ever(lambda s: s.sides[YOU].runes or (s.turn.player is YOU and s.turn.phase <= Phase.CHANNEL))
    has_hand = ever(
        lambda s: s.chain or any(p.card.type is not CardType.FILLER for p in s.sides[YOU].at_hand)
    )
    has_base = ever(lambda s: s.sides[YOU].in_play) or has_hand
    has_pool = bool(scene.seen.sides[YOU].pool) or (
        scene.handles_runes(YOU) and (has_runes or ever(lambda s: s.sides[YOU].pool))
    )
    rows = (
        _opponent(scene, has_runes=ever(lambda s: s.sides[OPPONENT].runes or s.sides[OPPONENT].pool))
        if ever(_opponent_matters) or scene.is_large
        else None,
        _row("battlefields", (_battlefield(scene, i) for i in range(len(scene.seen.battlefields))))
        if scene.seen.battlefields
        else None,
        _row(
            "cards",
            _hand(scene, YOU) if has_hand else None,
            _chain(scene) if has_hand or scene.seen.chain else None,
            _base(scene, YOU),
        )
        if has_base
        else None,
        _row("dock", _pool(scene, YOU), _cost(scene) if has_hand else None) if has_pool else None,
        _runes(scene, YOU) if has_runes else None,
    )
    return tag("div", "rb-table", rows)


def _opponent_matters(state: State) -> bool:
    side = state.sides[OPPONENT]
    return bool(
        side.runes or side.pool or side.hand or any(piece.battlefield is None for piece in side.in_play)
    )


def _row(key: str, *zones: Content) -> Html:
    return tag("div", f"rb-row rb-{key}", zones, data_key=key)


def _zone(key: str, name: str, *content: Content, classes: str = "") -> Html:
    return tag(
        "div",
        f"rb-zone rb-zone-{key.partition(':')[0]} {classes}",
        tag("span", "rb-zone-name", name, aria_hidden="true"),
        tag("div", "rb-pieces", content),
        role="group",
        aria_label=name,
        data_key=f"zone:{key}",
    )


def _hand(scene: Scene, player: Player) -> Html:
    side = scene.seen.sides[player]
    champion = pieces.card(scene, side.champion, "Champion") if side.champion else None
    name = f"Hand · {len(side.deck)} in deck · {len(side.trash)} in trash" if scene.is_large else "Hand"
    return _zone(
        f"hand:{player}",
        f"Their {name.lower()}" if player else name,
        champion,
        (pieces.card(scene, p) for p in side.hand),
    )


def _chain(scene: Scene) -> Html | None:
    items = [pieces.chain_item(scene, item) for item in scene.seen.chain]
    return _zone("chain", "Chain", items) if items or not scene.is_large else None


def _base(scene: Scene, player: Player) -> Html:
    side = scene.seen.sides[player]
    cards = [pieces.card(scene, piece) for piece in side.in_play[::-1] if piece.card.type is CardType.LEGEND]
    if side.champion and not scene.controls(player):
        cards.append(pieces.card(scene, side.champion, "Champion"))
    cards += (pieces.card(scene, piece) for piece in side.permanents if piece.battlefield is None)
    return _zone(f"base:{player}", "Their base" if player else "Base", cards)


def _runes(scene: Scene, player: Player) -> Html:
    runes = (pieces.rune(scene, player, rune) for rune in scene.seen.sides[player].runes)
    classes = "" if scene.handles_runes(player) else "rb-small"
    return _zone(
        f"runes:{player}",
        "Their runes" if player else "Your runes",
        runes,
        pieces.rune_deck(scene, player),
        classes=classes,
    )


def _pool(scene: Scene, player: Player) -> Html:
    pool = scene.seen.sides[player].pool
    energy = (energy_pip("rb-token", key=f"{player}:energy:{index}") for index in range(pool.energy))
    power = (
        power_pip(d, "rb-token", f"{player}:{d}:{pool.power[:i].count(d)}") for i, d in enumerate(pool.power)
    )
    pips = join([energy, power]) or tag("span", "rb-none", "empty")
    return _zone(
        f"pool:{player}",
        "Their pool" if player else "Rune Pool",
        tag("span", "rb-pips", pips, role="img", aria_label=amount(pool)),
    )


def _cost(scene: Scene) -> Html:
    seen = scene.seen
    if not seen.asked or seen.asked.choice is not Choice.PAYMENT:
        return _zone("cost", "Cost", tag("span", "rb-none", "nothing to pay"))
    cost, pool = due(seen)[1], seen.sides[seen.asked.player].pool
    covering = zip(cost.power, match_power(cost.power, pool.power), strict=True)
    slots = (
        (energy_pip("" if index < pool.energy else "rb-unpaid") for index in range(cost.energy)),
        (power_pip(cover or symbol, "" if cover else "rb-unpaid") for symbol, cover in covering),
    )
    return _zone("cost", "Cost", tag("span", "rb-pips rb-due", slots, role="img", aria_label=price(cost)))


def _opponent(scene: Scene, *, has_runes: bool) -> Html:
    side = scene.seen.sides[OPPONENT]
    has_base = scene.is_large or any(
        p.battlefield is None for s in (scene.first, scene.seen) for p in s.sides[OPPONENT].in_play
    )
    has_pool = side.pool or scene.first.sides[OPPONENT].pool or scene.controls(OPPONENT)
    held = tag("span", "rb-holding", f"Your opponent has {len(side.hand)} in hand.")
    return _row(
        "opponent",
        _hand(scene, OPPONENT) if scene.controls(OPPONENT) else held,
        _runes(scene, OPPONENT) if has_runes or scene.is_large else None,
        _pool(scene, OPPONENT) if has_pool else None,
        _base(scene, OPPONENT) if has_base else None,
    )


def _battlefield(scene: Scene, index: int) -> Html:
    seen = scene.seen
    battlefield = seen.battlefields[index]
    holder = {YOU: "yours", OPPONENT: "theirs", None: "open"}[battlefield.controller]
    status = [
        holder,
        *["contested"] * (battlefield.contested_by is not None),
        *["scored"] * (seen.turn.player in battlefield.scored_by),
    ]
    theirs, yours = (
        [pieces.card(scene, p) for p in side.permanents if p.battlefield == index]
        for side in seen.sides[::-1]
    )
    ability = printed_text(battlefield.card)
    return _zone(
        f"battlefield:{index}",
        " · ".join([battlefield.name, *status]),
        tag("span", "rb-ability", ability) if ability else None,
        theirs,
        tag("span", "rb-front-line") if theirs and yours else None,
        yours,
        pieces.card(scene, battlefield.facedown, "Hidden") if battlefield.facedown else None,
        classes=f"rb-{holder}-field {'rb-fought-over' * bool(seen.showdown and seen.showdown.battlefield == index)}",
    )
