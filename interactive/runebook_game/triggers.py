"""Triggered abilities, from their condition to the chain (383)."""

from collections.abc import Iterable
from dataclasses import replace

from runebook_game.abilities import Trigger
from runebook_game.actions import Choose
from runebook_game.decisions import Choice, Decision
from runebook_game.outcomes import Outcome, said
from runebook_game.pieces import Location, Piece, Player
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.traits import abilities, holds


def fire(
    state: State,
    trigger: Trigger,
    sources: Iterable[Piece],
    first: Player | None = None,
    hidden_at: Location = None,
) -> State:
    """Notes each source as it is now. The turn player's triggers go on the chain first, unless `first` is given."""
    fired = [
        (source, ability)
        for source in sources
        for ability in abilities(state, source)
        if ability.trigger is trigger and holds(ability.condition, state, source)
    ]
    if not fired:
        return state
    state, ids = state.new_ids(len(fired))
    items = (
        ChainItem(i, source, ability, hidden_at=hidden_at)
        for i, (source, ability) in zip(ids, fired, strict=True)
    )
    leader = state.turn.player if first is None else first
    waiting = sorted((*state.triggered, *items), key=lambda item: item.controller is not leader)
    return replace(state, triggered=tuple(waiting))


def orderable(state: State) -> list[ChainItem]:
    return [item for item in state.triggered if item.controller is state.triggered[0].controller]


def place_next(state: State) -> Outcome | Decision:
    own = orderable(state)
    if len({(replace(item.source, id=0), item.ability) for item in own}) > 1:
        return Decision(own[0].controller, Choice.TRIGGER_ORDER, Rule.TRIGGER_ORDER)
    return place(state, Choose(own[0].controller, own[0].id))


def place(state: State, action: Choose) -> Outcome:
    item = next(item for item in state.triggered if item.id == action.piece)
    state = replace(state, triggered=tuple(other for other in state.triggered if other is not item)).chaining(
        item
    )
    if item.ability and item.ability.trigger is Trigger.DIES:
        return said(state, Rule.DEATHKNELL, f"{item.source.name}'s Deathknell goes on the chain.")
    return said(state, Rule.TRIGGER, f"{item.name} triggers and goes on the chain.")
