"""The table: only the zones that a position needs. Those of the first frame stay, so it holds its shape."""

from runebook_board import zones
from runebook_board.markup import Content, Html, tag
from runebook_board.paying import payer
from runebook_board.scene import Scene
from runebook_game import PLAYERS, CardType, Phase, Player, State

YOU, OPPONENT = Player.YOU, Player.OPPONENT


def table(scene: Scene) -> Html:
    return tag(
        "div",
        "rb-table",
        _whole_game(scene) if scene.is_large else _lesson(scene),
        inert="" if scene.shows_ending else None,
    )


def _whole_game(scene: Scene) -> Content:
    """The two players face each other across the battlefields."""
    paying = payer(scene.seen)
    is_paying = paying is not None and scene.pays_by_hand(paying)
    # With both hands open, each shares a row with its base.
    are_hands_open = scene.controls(OPPONENT)
    hands = [zones.hand(scene, player) if are_hands_open else None for player in PLAYERS]
    return (
        _row("opponent", _supplies(scene, OPPONENT), _home(scene, OPPONENT, hands[OPPONENT])),
        _battlefields(scene),
        _home(scene, YOU, hands[YOU]),
        _row("pending", zones.chain(scene), zones.cost(scene) if is_paying else None),
        _supplies(scene, YOU),
        None if are_hands_open else _row("holding", zones.hand(scene, YOU)),
    )


def _home(scene: Scene, player: Player, hand: Html | None) -> Html | None:
    leaders = zones.legend(scene, player), zones.champion(scene, player)
    return _row(f"cards:{player}", *leaders, zones.base(scene, player), hand)


def _supplies(scene: Scene, player: Player) -> Html | None:
    has_pool = scene.handles_runes(player) or scene.seen.sides[player].pool
    stock = _row(
        f"stock:{player}", zones.pool(scene, player) if has_pool else None, zones.piles(scene, player)
    )
    return _row(f"supplies:{player}", zones.runes(scene, player), stock)


def _battlefields(scene: Scene) -> Html | None:
    return _row("battlefields", *(zones.battlefield(scene, i) for i in range(len(scene.seen.battlefields))))


def _lesson(scene: Scene) -> Content:
    ever = scene.ever
    has_runes = ever(lambda s: s.sides[YOU].runes or (s.turn.player is YOU and s.turn.phase <= Phase.CHANNEL))
    has_hand = ever(lambda s: any(piece.card.type is not CardType.FILLER for piece in s.sides[YOU].hand))
    has_gained_a_card = any(piece.id >= scene.first.next_id for piece in scene.seen.sides[YOU].hand)
    plays_cards = has_hand or ever(lambda s: s.chain or s.sides[YOU].champion)
    has_pool = has_runes or ever(lambda s: s.sides[YOU].pool)
    has_base = plays_cards or ever(lambda s: s.sides[YOU].permanents)
    return (
        _opponent(scene) if ever(_opponent_matters) else None,
        _battlefields(scene),
        _row(
            "cards",
            zones.legend(scene, YOU),
            zones.champion(scene, YOU),
            zones.hand(scene, YOU) if has_hand or has_gained_a_card else None,
            zones.chain(scene) if plays_cards else None,
            zones.base(scene, YOU) if has_base else None,
        ),
        _row(
            "dock",
            zones.pool(scene, YOU) if has_pool else None,
            zones.cost(scene) if has_pool and plays_cards else None,
            zones.piles(scene, YOU),
        ),
        zones.runes(scene, YOU) if has_runes else None,
    )


def _opponent_matters(state: State) -> bool:
    side = state.sides[OPPONENT]
    in_base = any(piece.location is None for piece in side.in_play)
    return bool(side.runes or side.pool or side.at_hand or side.xp or side.trash or in_base)


def _opponent(scene: Scene) -> Html | None:
    has_base = scene.ever(lambda s: any(piece.location is None for piece in s.sides[OPPONENT].permanents))
    has_pool = scene.ever(lambda s: s.sides[OPPONENT].pool)
    has_runes = scene.ever(lambda s: s.sides[OPPONENT].runes)
    return _row(
        "opponent",
        zones.legend(scene, OPPONENT),
        zones.champion(scene, OPPONENT),
        zones.base(scene, OPPONENT) if has_base else None,
        zones.runes(scene, OPPONENT) if has_runes else None,
        zones.pool(scene, OPPONENT) if has_pool else None,
        zones.piles(scene, OPPONENT),
    )


def _row(key: str, *held: Content) -> Html | None:
    return tag("div", f"rb-row rb-{key.partition(':')[0]}", held, data_key=key) if any(held) else None
