"""Starting to play a card or to use an ability: the first step, which puts it on the chain (354, 402)."""

from dataclasses import replace

from runebook_game.abilities import Ability, ExtraCost, Keyword
from runebook_game.actions import Activate, Play
from runebook_game.cards import CardType
from runebook_game.outcomes import GONE, Outcome, Refusal, said
from runebook_game.phrases import does
from runebook_game.pieces import Piece, Player, find
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.targets import can_be_aimed, keeps_its_targets
from runebook_game.traits import abilities, holds


def playable_pieces(state: State, player: Player) -> tuple[Piece, ...]:
    facedown = (
        field.facedown for field in state.battlefields if field.facedown and field.facedown.owner is player
    )
    return (*state.sides[player].at_hand, *facedown)


def _too_slow(state: State, name: str, timing: Keyword | None) -> Refusal | None:
    if state.chain and timing is not Keyword.REACTION:
        text = f"{state.chain[-1].name} is on the chain, and only a Reaction can join it. {name} is not one."
        return Refusal(Rule.CLOSED_STATE, text)
    if state.showdown and timing is None:
        return Refusal(
            Rule.SHOWDOWN_STATE, f"In a showdown you may use only an Action or a Reaction. {name} is neither."
        )
    return None


def _timing(piece: Piece) -> Keyword | None:
    if piece.battlefield is not None or piece.card.has(Keyword.REACTION):
        return Keyword.REACTION
    return Keyword.ACTION if piece.card.has(Keyword.ACTION) else None


def _as_item(state: State, piece: Piece) -> ChainItem:
    """A piece with a battlefield is being played from facedown there."""
    is_hidden = piece.battlefield is not None
    return ChainItem(
        state.next_id,
        Piece(state.next_id, piece.card, piece.owner, battlefield=piece.battlefield),
        is_placed=is_hidden,
        ignores_cost=is_hidden,
        hidden_at=piece.battlefield,
        needs_ambush=_too_slow(state, piece.name, _timing(piece)) is not None,
    )


def ambush_places(state: State, piece: Piece) -> list[int]:
    """A unit must still be there once the costs are paid (822.3)."""
    units = [unit for unit in state.sides[piece.owner].permanents if unit.is_unit]
    if not piece.card.has(Keyword.AMBUSH) or (piece.card.extra_cost is ExtraCost.KILL and len(units) == 1):
        return []
    return sorted({unit.battlefield for unit in units if unit.battlefield is not None})


def sacrifices(state: State, item: ChainItem) -> list[int]:
    """What could pay the card's mandatory additional cost."""
    side = state.sides[item.controller]
    if item.source.card.extra_cost is ExtraCost.DISCARD:
        return [piece.id for piece in side.hand]
    # A kill that spoils a target would undo the play (357.3, 358.1).
    spare = [unit.id for unit in side.permanents if unit.is_unit and keeps_its_targets(state, item, unit.id)]
    place = item.source.battlefield
    if place is not None and (
        item.needs_ambush or state.battlefields[place].controller is not item.controller
    ):
        company = state.units_at(place, item.controller)
        if len(company) == 1:  # so would leaving an Ambush alone (822.3)
            return [unit for unit in spare if unit != company[0].id]
    return spare


def can_be_finalized(state: State, item: ChainItem) -> bool:
    """Whether the targets still to be chosen can be found, with something left for a mandatory cost."""
    if item.ability or not item.source.card.extra_cost:
        return can_be_aimed(state, item)
    return any(can_be_aimed(state, item, sparing=sacrifice) for sacrifice in sacrifices(state, item))


def check_play(state: State, action: Play) -> Refusal | None:
    piece = find(playable_pieces(state, action.player), action.piece)
    if piece is None:
        return GONE
    if piece.card.type is CardType.FILLER:
        return Refusal(
            Rule.CONDITIONS_MUST_BE_MET, "A filler card only stands in for a real one. It cannot be played."
        )
    if piece.was_just_played:
        return Refusal(Rule.HIDDEN, "A card cannot be played in the turn in which it was hidden.")
    if (refusal := _too_slow(state, piece.name, _timing(piece))) and not ambush_places(state, piece):
        return refusal
    item = _as_item(state, piece)
    if not can_be_aimed(state, item):
        rule, place = (
            (Rule.NEEDS_TARGETS, "")
            if item.hidden_at is None
            else (Rule.HIDDEN_TARGETS, " at its battlefield")
        )
        return Refusal(rule, f"{piece.name} needs a valid target{place}, and there is none.")
    if piece.card.extra_cost and (sacrifices(state, item) == [piece.id] or not can_be_finalized(state, item)):
        return Refusal(
            Rule.MANDATORY_COST, f"To play {piece.name} you must {piece.card.extra_cost}, and you cannot."
        )
    return None


def begin_play(state: State, action: Play) -> Outcome:
    """A player may begin a play that they cannot pay for: it is undone when they decline (358.5)."""
    piece = find(playable_pieces(state, action.player), action.piece)
    assert piece
    item, before = _as_item(state, piece), state
    state = replace(state.new_ids(1)[0], before=before).chaining(item).after_activity()
    if piece.battlefield is None:
        state = state.with_side(action.player, state.sides[action.player].having_taken(piece.id))
        return said(
            state, Rule.CARD_GOES_ON_CHAIN, f"{does(action.player, 'put')} {piece.name} on the chain."
        )
    state = state.with_battlefield(
        piece.battlefield, replace(state.battlefields[piece.battlefield], facedown=None)
    )
    text = f"{does(action.player, 'play')} {piece.name} from facedown, ignoring its base cost."
    return said(state, Rule.PLAY_FROM_HIDDEN, text)


def activated_abilities(state: State, piece: Piece) -> list[Ability]:
    if not piece.card.abilities and piece.card.equip is None:
        return []
    return [ability for ability in abilities(state, piece) if not ability.trigger]


def check_activate(state: State, action: Activate) -> Refusal | None:
    piece = find(state.sides[action.player].in_play, action.piece)
    if piece is None:
        return GONE
    usable = activated_abilities(state, piece)
    if not 0 <= action.ability < len(usable):
        return Refusal(Rule.ABILITY_CONDITION, f"{piece.name} has no such ability to use.")
    ability = usable[action.ability]
    if refusal := _too_slow(state, f"{piece.name}'s ability", ability.timing):
        return refusal
    if not holds(ability.condition, state, piece):
        return Refusal(
            Rule.ABILITY_CONDITION, f"This ability needs {ability.condition.title()}, which is not met."
        )
    if not can_be_aimed(state, ChainItem(0, piece, ability)):
        return Refusal(Rule.NEEDS_TARGETS, f"{piece.name}'s ability needs a valid target, and there is none.")
    if ability.exhausts and piece.exhausted:
        return Refusal(Rule.ALREADY_EXHAUSTED, f"{piece.name} is already exhausted.")
    return None


def begin_activation(state: State, action: Activate) -> Outcome:
    piece = state.piece(action.piece)
    assert piece
    item = ChainItem(state.next_id, piece, activated_abilities(state, piece)[action.ability])
    state = replace(state.new_ids(1)[0], before=state).chaining(item).after_activity()
    return said(state, Rule.ABILITY_GOES_ON_CHAIN, f"{does(action.player, 'put')} {item.name} on the chain.")
