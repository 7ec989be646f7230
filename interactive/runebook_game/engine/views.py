"""What one player may know of a position (128)."""

from functools import lru_cache

from runebook_game.frozen import Id, remembered, replace
from runebook_game.language.cards import UNSEEN, UNSEEN_RUNE
from runebook_game.language.terms import PLAYERS, UNSEEN_ZONES, Player, Zone
from runebook_game.model.objects import GameObject, Objects
from runebook_game.model.state import State
from runebook_game.model.tasks import Propose, Task
from runebook_game.model.zones import Side
from runebook_game.rules.changing_zones import blank

# The ids in a deck would give its order away, so its blanks have ids that no object gets.
_FIRST_BLANK_ID = 1_000_000
_DECK_IDS = 1_000


class View(State):
    """A state in which each card that the player cannot see is blank, and each rune in a deck is of no domain."""


def view(state: State, player: Player) -> View:
    """The position without what that player cannot see."""
    views = _views_of(state)
    if player not in views:
        views[player] = _seen_by(state, player)
    return views[player]


@remembered
def _views_of(state: State) -> dict[Player, View]:
    """Everyone who looks gets the same view, and so shares what has been worked out about it."""
    return {}


def _seen_by(state: State, player: Player) -> View:
    sides = tuple(_side_seen(side, owner, player) for owner, side in zip(PLAYERS, state.sides, strict=True))
    tasks = tuple(_task_seen(task, player) for task in state.tasks)
    before = state.before and view(state.before, player)
    return View(**vars(replace(state, sides=sides, tasks=tasks, before=before, seed=0)))


def _is_hidden(card: GameObject, player: Player) -> bool:
    is_private = card.zone in (Zone.HAND, Zone.FACEDOWN) and card.controller is player
    return card.zone in UNSEEN_ZONES and not is_private and player not in card.shown_to


def _side_seen(side: Side, owner: Player, player: Player) -> Side:
    deck = _blanks(owner, Zone.DECK, len(side.deck))
    if any(card.shown_to for card in side.deck):
        deck = tuple(
            unseen if _is_hidden(card, player) else card for card, unseen in zip(side.deck, deck, strict=True)
        )
    side = replace(side, deck=deck, rune_deck=_blanks(owner, Zone.RUNE_DECK, len(side.rune_deck)))
    if owner is player:
        return side
    hand, facedown = (
        tuple([blank(c) if _is_hidden(c, player) else c for c in cards])
        for cards in (side.hand, side.facedown)
    )
    return replace(side, hand=hand, facedown=facedown)


@lru_cache(maxsize=256)
def _blanks(owner: Player, zone: Zone, size: int) -> Objects:
    card, first = (UNSEEN, 0) if zone is Zone.DECK else (UNSEEN_RUNE, 2 * _DECK_IDS)
    first += _FIRST_BLANK_ID + owner * _DECK_IDS
    return tuple(GameObject(Id(first + index), card, owner, owner, zone) for index in range(size))


def _task_seen(task: Task, player: Player) -> Task:
    """An event may wait for a replacement effect while its card is still in a hand."""
    if not isinstance(task, Propose):
        return task
    events = (
        replace(e, thing=blank(e.thing)) if e.thing and _is_hidden(e.thing, player) else e
        for e in task.events
    )
    return replace(task, events=tuple(events))
