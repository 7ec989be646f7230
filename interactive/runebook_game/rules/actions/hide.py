"""Hide (422): putting a card facedown at a battlefield. It uses no chain."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import Permission, Permit
from runebook_game.language.acts import Act
from runebook_game.language.terms import Player, Zone
from runebook_game.model.actions import ChooseLocation, Hide
from runebook_game.model.events import GONE, Event, Refusal
from runebook_game.model.objects import GameObject, find
from runebook_game.model.state import State
from runebook_game.model.tasks import ChooseHidingPlace, FinishHiding, Payment
from runebook_game.rules.changing_zones import blank, change_zone
from runebook_game.rules.keywords.hidden import HIDING_COST
from runebook_game.rules.traits import printed

_NO_PLACE = Refusal(
    cite.HIDDEN, "To hide a card, you need a battlefield that you control and that has no facedown card yet."
)


def can_be_hidden(card: GameObject) -> bool:
    """Whether a card has what it takes to be hidden, wherever it is."""
    return any(isinstance(a, Permission) and a.permit is Permit.HIDING for a in printed(card.card).abilities)


def _places(state: State, player: Player) -> list[int]:
    fields = enumerate(state.battlefields)
    return [index for index, field in fields if field.controller is player and not state.facedown_at(index)]


def check_hide(state: State, action: Hide) -> Refusal | None:
    card = find(state.sides[action.player].at_hand, action.thing)
    if card is None:
        return GONE
    if not can_be_hidden(card):
        return Refusal(cite.HIDDEN, f"{card.name} does not have Hidden.")
    return None if _places(state, action.player) else _NO_PLACE


def begin(state: State, action: Hide) -> State:
    places = _places(state, action.player)
    state = replace(state, before=state).then(ChooseHidingPlace(action.player, action.thing))
    return choose_place(state, ChooseLocation(action.player, places[0])) if len(places) == 1 else state


def check_place(state: State, action: ChooseLocation) -> Refusal | None:
    return None if action.location in _places(state, action.player) else _NO_PLACE


def choose_place(state: State, action: ChooseLocation) -> State:
    task = state.tasks[0]
    assert isinstance(task, ChooseHidingPlace)
    finish = FinishHiding(task.card, action.location)
    return state.task_done(
        Payment(action.player, HIDING_COST, "Hiding a card", cite.HIDDEN, (finish,), ends_action=True)
    )


def finish(state: State, task: FinishHiding) -> State:
    card = state.object(task.card)
    if card is None:  # it went to pay for an Add ability
        return state
    spot = state.spot(task.location, card.owner)
    state, became = change_zone(state, card, Zone.FACEDOWN, location=task.location, is_new=True)
    assert became
    return state.telling(
        Event(Act.HIDE, cite.HIDE, card.owner, blank(card), became=blank(became), destination=spot)
    )
