"""What a chain item may choose, and what it finds when it resolves (355, 359.3.e)."""

from dataclasses import replace

from runebook_game.abilities import Kind, Selector, Trigger, Where
from runebook_game.cards import CardType
from runebook_game.pieces import Piece, Rune, battlefield_id, without
from runebook_game.state import ChainItem, State
from runebook_game.traits import fits, might


def vantage(state: State, item: ChainItem) -> Piece | None:
    """The piece that "here" is measured from. A source that has left gives none, unless its death is the trigger."""
    if not item.ability:
        return None
    if item.ability.trigger is Trigger.DIES or item.source.card.type is CardType.BATTLEFIELD:
        return item.source
    return state.piece(item.source.id)


def found_by(selector: Selector, state: State, item: ChainItem) -> list[int]:
    if selector.kind is Kind.BATTLEFIELD:
        return [battlefield_id(index) for index in range(len(state.battlefields))]
    if selector.kind is Kind.SPELL:
        spells = (
            other for other in state.chain if other.is_spell and not other.is_pending and other.id != item.id
        )
        return [spell.id for spell in spells if fits(selector, spell.source, item.source)]
    source = vantage(state, item)
    if selector.where is Where.HERE and source is None:
        return []
    return [
        piece.id
        for piece in state.permanents
        if fits(selector, piece, source or item.source)
        and (selector.most_might is None or might(state, piece) <= selector.most_might)
    ]


def found_there(selector: Selector, state: State, item: ChainItem, targets: tuple[int, ...]) -> list[int]:
    if selector.is_other and item.is_spell:  # a spell is no piece, so "other" means other than its targets
        every = found_there(replace(selector, is_other=False), state, item, targets)
        return [found for found in every if found not in targets]
    if selector.where is not Where.THERE:
        return found_by(selector, state, item)
    there = replace(item.source, battlefield=battlefield_id(targets[0]))
    return [piece.id for piece in state.permanents if fits(replace(selector, where=Where.HERE), piece, there)]


def valid_targets(selector: Selector, state: State, item: ChainItem) -> list[int]:
    """A card played from facedown chooses at its battlefield, unless its own words rule that out (811.1.d.2)."""
    if item.hidden_at is not None and item.ability and not vantage(state, item):
        return []  # only its source knows where it was played from (811.1.d.3.a)
    found = found_by(selector, state, item)
    if item.hidden_at is None or selector.kind is Kind.SPELL or selector.where is Where.BASE:
        return found
    there = {piece.id for piece in state.permanents if piece.battlefield == item.hidden_at}
    return [target for target in found if target in there or target == battlefield_id(item.hidden_at)]


def next_selector(item: ChainItem) -> Selector | None:
    wanted = item.script.targets * item.rounds
    return wanted[len(item.targets)] if len(item.targets) < len(wanted) else None


def open_targets(state: State, item: ChainItem) -> list[int]:
    """The choices for the item's next target."""
    selector = next_selector(item)
    assert selector
    this_round = item.targets[len(item.targets) - len(item.targets) % len(item.script.targets) :]
    return [t for t in valid_targets(selector, state, item) if not (selector.is_other and t in this_round)]


def keeps_its_targets(state: State, item: ChainItem, sacrifice: int) -> bool:
    """Targets are checked again once the cost is paid, and a dead unit's passive ability is gone by then (358.1)."""
    side = state.sides[item.controller]
    paid = state.with_side(item.controller, replace(side, permanents=without(side.permanents, sacrifice)))
    chosen = zip(item.script.targets * item.rounds, item.targets, strict=False)
    return all(target in valid_targets(selector, paid, item) for selector, target in chosen)


def can_be_aimed(state: State, item: ChainItem, sparing: int | None = None) -> bool:
    if next_selector(item) is None:
        return sparing is None or keeps_its_targets(state, item, sparing)
    aimed = (replace(item, targets=(*item.targets, t)) for t in open_targets(state, item) if t != sparing)
    return any(can_be_aimed(state, further, sparing) for further in aimed)


def name_of(state: State, chosen: int) -> str:
    if chosen < 0:
        return state.battlefields[battlefield_id(chosen)].name
    hands = (piece for side in state.sides for piece in side.at_hand)
    facedown = (battlefield.facedown for battlefield in state.battlefields if battlefield.facedown)
    runes = (rune for side in state.sides for rune in side.runes)
    things: tuple[Piece | ChainItem | Rune, ...] = (
        *state.sides[0].in_play,
        *state.sides[1].in_play,
        *state.chain,
        *state.triggered,
        *hands,
        *facedown,
        *runes,
    )
    return next((thing.name for thing in things if thing.id == chosen), "a card that is gone")
