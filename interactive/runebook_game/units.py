"""Dealing damage to pieces, and the ways in which they leave the board."""

from collections.abc import Sequence
from dataclasses import replace

from runebook_game.abilities import Trigger
from runebook_game.outcomes import Event, Outcome, followed_by, for_each, said
from runebook_game.phrases import whose
from runebook_game.pieces import Piece, without
from runebook_game.rules import Rule
from runebook_game.state import State
from runebook_game.traits import might
from runebook_game.triggers import fire


def deal(state: State, unit: Piece, damage: int, rule: Rule) -> Outcome:
    """Only marks it. A unit with lethal damage dies in the next cleanup."""
    return said(
        state.with_piece(replace(unit, damage=unit.damage + damage)),
        rule,
        f"{unit.name} takes {damage} damage.",
    )


def has_lethal_damage(state: State, unit: Piece) -> bool:
    return unit.damage > 0 and unit.damage >= might(state, unit)


def kill(state: State, pieces: Sequence[Piece], rule: Rule) -> Outcome:
    """All at once. Deathknell notes its facts before any of them leaves (383.2.c.3)."""

    def to_trash(state: State, piece: Piece) -> Outcome:
        state, vanishing = _leave_board(state, piece)
        side = state.sides[piece.owner]
        trash = side.trash if piece.card.is_token else (*side.trash, piece.card)
        state = state.with_side(piece.owner, replace(side, trash=trash, killed=(*side.killed, piece.name)))
        why = " has lethal damage and" if rule is Rule.LETHAL_DAMAGE else ""
        return state, (Event(rule, f"{whose(piece.owner).capitalize()} {piece.name}{why} dies."), *vanishing)

    return for_each(fire(state, Trigger.DIES, pieces), pieces, to_trash)


def return_to_hand(state: State, piece: Piece) -> Outcome:
    outcome = said(
        state, Rule.RETURN_TO_HAND, f"{piece.name} returns to {whose(piece.owner)} hand as a fresh card."
    )
    state, events = followed_by(outcome, lambda state: _leave_board(state, piece))
    if piece.card.is_token:
        return state, events
    state, (piece_id,) = state.new_ids(1)
    side = state.sides[piece.owner]
    return state.with_side(
        piece.owner, replace(side, hand=(*side.hand, Piece(piece_id, piece.card, piece.owner)))
    ), events


def banish(state: State, piece: Piece) -> Outcome:
    outcome = said(state, Rule.BANISH, f"{piece.name} is banished.")
    state, events = followed_by(outcome, lambda state: _leave_board(state, piece))
    side = state.sides[piece.owner]
    banished = side.banished if piece.card.is_token else (*side.banished, piece.card)
    return state.with_side(piece.owner, replace(side, banished=banished)), events


def _leave_board(state: State, piece: Piece) -> Outcome:
    """Its Equipment detaches and stays where it is (719.5)."""
    side = state.sides[piece.owner]
    staying = tuple(
        replace(p, attached_to=None) if p.attached_to == piece.id else p
        for p in without(side.permanents, piece.id)
    )
    state = state.with_side(piece.owner, replace(side, permanents=staying))
    return (
        said(state, Rule.TOKEN_VANISHES, "A token ceases to exist off the board.")
        if piece.card.is_token
        else (state, ())
    )
