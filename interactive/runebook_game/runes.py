"""Channeling, and the Add abilities that fill a Rune Pool."""

from dataclasses import replace

from runebook_game.actions import Exhaust, Recycle
from runebook_game.outcomes import GONE, Event, Outcome, Refusal, said
from runebook_game.phrases import amount, count, does, listed, whose
from runebook_game.pieces import Piece, Player, Rune, find, swapped, without
from runebook_game.resources import Resources
from runebook_game.rules import Rule
from runebook_game.state import State


def channel(state: State, player: Player, wanted: int, rule: Rule, *, exhausted: bool = False) -> Outcome:
    side = state.sides[player]
    taken = side.rune_deck[:wanted]
    state, ids = state.new_ids(len(taken))
    runes = tuple(Rune(rune_id, domain, exhausted) for rune_id, domain in zip(ids, taken, strict=True))
    state = state.with_side(
        player, replace(side, runes=side.runes + runes, rune_deck=side.rune_deck[wanted:])
    )
    events = []
    if len(taken) < wanted:
        left = f"holds only {count(len(taken), 'rune')}" if taken else "is empty, so no rune is channeled"
        events.append(Event(Rule.SHORT_RUNE_DECK, f"{whose(player).capitalize()} Rune Deck {left}."))
    if taken:
        arrival = f"{count(len(taken), 'rune')}, {'exhausted' if exhausted else 'ready'}"
        events.append(Event(rule, f"{does(player, 'channel')} {arrival}: {listed(map(str.title, taken))}."))
    return state, tuple(events)


def check_add(state: State, action: Exhaust | Recycle) -> Refusal | None:
    piece = state.sides[action.player].on_board(action.piece)
    if piece is None:
        return GONE
    if isinstance(action, Recycle):
        is_rune = isinstance(piece, Rune)
        return (
            None if is_rune else Refusal(Rule.RECYCLING_IS_LIMITED, f"Nothing lets you recycle {piece.name}.")
        )
    if isinstance(piece, Piece) and (not piece.card.adds or piece.attached_to):
        return Refusal(Rule.EXHAUSTING_IS_LIMITED, f"{piece.name} has no ability that exhausts it.")
    if piece.exhausted:
        still = " You can still recycle it for Power." if isinstance(piece, Rune) else ""
        return Refusal(Rule.ALREADY_EXHAUSTED, f"That {piece.name} is already exhausted.{still}")
    return None


def exhaust(state: State, action: Exhaust) -> Outcome:
    side = state.sides[action.player]
    piece = side.on_board(action.piece)
    assert piece
    if isinstance(piece, Rune):
        added, rule, name = Resources(energy=1), Rule.RUNE_ADDS_ENERGY, _one(piece)
        state = state.with_side(
            action.player, replace(side, runes=swapped(side.runes, replace(piece, exhausted=True)))
        )
    else:
        added, rule, name = piece.card.adds, Rule.ADD, piece.name
        state = state.with_piece(replace(piece, exhausted=True))
    return said(
        _add(state, action.player, added),
        rule,
        f"{does(action.player, 'exhaust')} {name} to add {amount(added)}.",
    )


def recycle(state: State, action: Recycle) -> Outcome:
    side = state.sides[action.player]
    rune = find(side.runes, action.piece)
    assert rune
    added = Resources(power=(rune.domain,))
    side = replace(side, runes=without(side.runes, rune.id), rune_deck=(*side.rune_deck, rune.domain))
    text = (
        f"{does(action.player, 'recycle')} {_one(rune)} to add {amount(added)}. It goes under the Rune Deck."
    )
    return said(_add(state.with_side(action.player, side), action.player, added), Rule.RUNE_ADDS_POWER, text)


def _one(rune: Rune) -> str:
    return f"{'an' if rune.name[0] in 'AEIOU' else 'a'} {rune.name}"


def _add(state: State, player: Player, added: Resources) -> State:
    """The ability resolves at once, and neither priority nor Focus moves (430.2)."""
    side = state.sides[player]
    return state.with_side(player, replace(side, pool=side.pool + added)).after_activity()


def empty_pools(state: State, rule: Rule, moment: str) -> Outcome:
    losses = [f"{does(p, 'lose')} {amount(state.sides[p].pool)}." for p in Player if state.sides[p].pool]
    state = replace(state, sides=tuple(replace(side, pool=Resources()) for side in state.sides))
    return state, (Event(rule, " ".join([f"Both Rune Pools empty {moment}.", *losses])),)
