"""The legal actions that are worth a thought, and a position stripped to what matters."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from runebook_game.actions import Action, Activate, Choose, Decline, Exhaust, Hide, Move, Play, Recycle
from runebook_game.autopay import means, pays_for
from runebook_game.costs import shortfall
from runebook_game.decisions import Choice
from runebook_game.engine import candidates, check
from runebook_game.pieces import Piece, Rune, Side, find
from runebook_game.play import activated_abilities, playable_pieces
from runebook_game.pricing import HIDING_COST, due, total_cost
from runebook_game.resources import Domain, Resources
from runebook_game.state import ChainItem, State


def least_cost(state: State, action: Play | Activate | Hide) -> Resources:
    """Before any choice adds to it."""
    if isinstance(action, Hide):
        return HIDING_COST
    if isinstance(action, Activate):
        source = state.piece(action.piece)
        assert source
        return activated_abilities(state, source)[action.ability].cost
    piece = find(playable_pieces(state, action.player), action.piece)
    assert piece
    return total_cost(state, ChainItem(0, piece, ignores_cost=piece.battlefield is not None))


def distinct_options(state: State, *, adds_freely: bool = False) -> Iterator[Action]:
    """One of each kind among alike pieces. Left out are plays that cannot be paid, taking an action back,
    and, unless `adds_freely`, resources that the cost at hand has no use for."""
    tried, named = set(), _named_ids(state)
    for action in candidates(state):
        is_idle_add = (
            isinstance(action, Exhaust | Recycle) and not adds_freely and not _helps_to_pay(state, action)
        )
        if is_idle_add or (isinstance(action, Decline) and state.before):
            continue
        if isinstance(action, Exhaust | Recycle | Play | Hide | Move | Choose) and action.piece not in named:
            side = state.sides[action.player]
            piece = (
                find(side.runes, action.piece) or find(side.hand, action.piece) or state.piece(action.piece)
            )
            alike = (
                type(action),
                _bare(piece, {}) if piece else action.piece,
                bool(find(side.hand, action.piece)),
            )
            if alike in tried:
                continue
            tried.add(alike)
        if check(state, action):
            continue
        if not isinstance(action, Play | Activate | Hide) or not shortfall(
            least_cost(state, action), means(state.sides[action.player])
        ):
            yield action


def _helps_to_pay(state: State, action: Exhaust | Recycle) -> bool:
    if not state.asked or state.asked.choice is not Choice.PAYMENT:
        return False
    side = state.sides[action.player]
    cost, piece = due(state)[1], side.on_board(action.piece)
    missing = shortfall(cost, side.pool)
    # Universal Power in the pool may be worth saving, so a rune may still pay what it could cover.
    open_power = shortfall(
        cost, Resources(side.pool.energy, tuple(p for p in side.pool.power if p is not Domain.ANY))
    )
    if isinstance(piece, Rune):
        return pays_for(piece.domain, open_power) or (isinstance(action, Exhaust) and missing.energy > 0)
    return bool(piece and missing)


def _named_ids(state: State) -> dict[int, int]:
    """The ids that something refers to, each with a number that does not depend on the id."""
    items = (*state.chain, *state.triggered)
    referred = [i for item in items for i in (item.id, item.source.id, *item.targets, item.sacrifice) if i]
    referred += (
        *sorted(state.chosen),
        *(piece.attached_to for piece in state.permanents if piece.attached_to),
    )
    referred += (unit for unit, _ in state.showdown.assigned) if state.showdown else ()
    referred += (state.hiding.id,) if state.hiding else ()
    return {i: i if i < 0 else rank for rank, i in enumerate(dict.fromkeys(referred), 1)}


def _bare(piece: Piece | Rune, named: dict[int, int]) -> tuple[Hashable, ...]:
    if isinstance(piece, Rune):
        return piece.domain, piece.exhausted
    place = (
        piece.battlefield,
        named.get(piece.id),
        piece.attached_to and named.get(piece.attached_to, piece.attached_to),
    )
    marks = (
        piece.damage,
        piece.buffed,
        piece.stunned,
        piece.might_change,
        piece.granted,
        piece.was_just_played,
    )
    return piece.card, piece.owner, piece.exhausted, place, marks, piece.role, piece.has_joined_combat


def essence(state: State, rune_horizon: int) -> Hashable:
    """Equal for positions that play alike. Runes deeper in a deck than `rune_horizon` will not be reached."""
    named = _named_ids(state)

    def unordered(pieces: tuple[Piece, ...] | tuple[Rune, ...]) -> Hashable:
        return tuple(sorted((_bare(piece, named) for piece in pieces), key=hash))

    def of_side(side: Side) -> Hashable:
        rune_deck = side.rune_deck[:rune_horizon], len(side.rune_deck)
        zones = unordered(side.runes), unordered(side.hand), unordered(side.in_play), side.champion is None
        record = tuple(sorted(side.played)), tuple(sorted(side.killed)), min(side.finalized_this_turn, 2)
        trash = side.trash if len(side.deck) < 10 else None  # it matters only to a Burn Out
        return side.points, side.pool, rune_deck, zones, record, side.deck[:10], len(side.deck), trash

    def of_item(item: ChainItem) -> Hashable:
        choices = (
            item.option,
            item.is_placed,
            tuple(map(named.get, item.targets)),
            item.destinations,
            named.get(item.sacrifice or 0),
        )
        how = (
            item.is_pending,
            item.is_paid,
            item.ignores_cost,
            item.enters_ready,
            item.needs_ambush,
            item.hidden_at,
        )
        return _bare(item.source, named), item.ability, choices, how

    showdown = state.showdown
    return (
        tuple(map(of_side, state.sides)),
        tuple(
            (b.controller, b.contested_by, b.scored_by, b.facedown and _bare(b.facedown, named))
            for b in state.battlefields
        ),
        (
            tuple(map(of_item, state.chain)),
            tuple(map(of_item, state.triggered)),
            named.get(state.resolving or 0),
        ),
        showdown
        and replace(showdown, assigned=tuple((named[unit], damage) for unit, damage in showdown.assigned)),
        (len(state.chosen), state.hiding and _bare(state.hiding, named), state.before is None),
        (
            state.turn,
            state.tasks,
            state.agenda,
            state.priority,
            state.passes,
            state.owes_focus,
            state.winner,
            state.seed,
        ),
    )
