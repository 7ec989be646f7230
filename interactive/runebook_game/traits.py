"""What a piece is right now. Might, keywords and abilities are derived, never stored."""

from runebook_game.abilities import (
    Ability,
    Allegiance,
    Aura,
    Condition,
    Effect,
    Keyword,
    Kind,
    Script,
    Selector,
    Trigger,
    Verb,
    Where,
)  # fmt: skip
from runebook_game.pieces import Piece, Role
from runebook_game.state import State

_MIGHTY = 5
_VISION = Ability(Script(effects=(Effect(Verb.PREDICT),)), Trigger.PLAYED)
_TEMPORARY = Ability(
    Script(effects=(Effect(Verb.KILL, subject=Selector(Kind.ME)),)), Trigger.YOUR_BEGINNING_PHASE
)
_EQUIP = Script((Selector(Kind.UNIT, Allegiance.FRIENDLY),), (Effect(Verb.ATTACH, subject=0),))


def fits(selector: Selector, piece: Piece, source: Piece) -> bool:
    """Whether a piece is of the kind, side and place that a selector names, as its source sees them."""
    if selector.kind is Kind.ME:
        return piece.id == source.id
    if piece.card.type.value != selector.kind.value or (selector.is_other and piece.id == source.id):
        return False
    if selector.allegiance and (piece.owner is source.owner) != (selector.allegiance is Allegiance.FRIENDLY):
        return False
    match selector.where:
        case Where.BATTLEFIELD:
            return piece.battlefield is not None
        case Where.BASE:
            return piece.battlefield is None
        case Where.HERE:
            is_same_base = piece.battlefield is not None or piece.owner is source.owner
            return piece.battlefield == source.battlefield and is_same_base
    return True


def _auras_on(state: State, piece: Piece) -> list[Aura]:
    return [
        passive
        for side in state.sides
        for source in side.in_play
        for passive in source.card.passives
        if isinstance(passive, Aura) and not source.attached_to and fits(passive.affects, piece, source)
    ]


def keywords(state: State, piece: Piece) -> dict[Keyword, int]:
    """Values from several sources add up (807.2)."""
    equipped = (
        grant for gear in state.permanents if gear.attached_to == piece.id for grant in gear.card.grants
    )
    from_auras = (grant for aura in _auras_on(state, piece) for grant in aura.keywords)
    printed = () if piece.attached_to else piece.card.keywords
    found: dict[Keyword, int] = {}
    for keyword, value in (*printed, *piece.granted, *equipped, *from_auras):
        found[keyword] = found.get(keyword, 0) + value
    return found


def true_might(state: State, unit: Piece) -> int:
    """It may be below zero, which counts for further arithmetic (143.2.c.1)."""
    bonus = sum(gear.card.bonus for gear in state.permanents if gear.attached_to == unit.id)
    total = (
        unit.card.might
        + unit.buffed
        + unit.might_change
        + bonus
        + sum(a.might for a in _auras_on(state, unit))
    )
    if unit.role:
        total += keywords(state, unit).get(
            Keyword.ASSAULT if unit.role is Role.ATTACKER else Keyword.SHIELD, 0
        )
    return total


def might(state: State, unit: Piece) -> int:
    return max(0, true_might(state, unit))


def abilities(state: State, piece: Piece) -> tuple[Ability, ...]:
    """An attached card's own text is inactive (718.2)."""
    if piece.attached_to:
        return ()
    held = keywords(state, piece)
    equip = () if piece.card.equip is None else (Ability(_EQUIP, cost=piece.card.equip),)
    temporary = (_TEMPORARY,) if Keyword.TEMPORARY in held else ()
    return (*piece.card.abilities, *equip, *(_VISION,) * held.get(Keyword.VISION, 0), *temporary)


def holds(condition: Condition, state: State, source: Piece) -> bool:
    match condition:
        case Condition.LEGION:
            return state.sides[source.owner].finalized_this_turn > source.was_just_played
        case Condition.MIGHTY:
            return might(state, source) >= _MIGHTY
    return True
