"""Costs that are laid on a game action, and paid by whoever performs it (204.4)."""

from runebook_game.frozen import replace
from runebook_game.language.abilities import AppliedCost
from runebook_game.language.resources import NOTHING, Resources
from runebook_game.model.events import AbilityOf, Event
from runebook_game.model.state import State
from runebook_game.rules.presence import Active, watching


def costs_on(state: State, event: Event) -> list[Active[AppliedCost]]:
    return [each for each in watching(state, AppliedCost, event) if each.name not in event.applied]


def charge(state: State, events: tuple[Event, ...]) -> tuple[Resources, tuple[Event, ...]]:
    """What the events cost together, and the events as they are once that is paid."""
    total, paid_for = NOTHING, []
    met: set[AbilityOf] = set()
    for event in events:
        costs = costs_on(state, event) if event.player is not None else []
        due = [each.ability for each in costs if each.name in met or not each.ability.is_first_free]
        total = sum((cost.resources for cost in due), total)
        met.update(each.name for each in costs)
        paid_for.append(
            replace(event, applied=(*event.applied, *(each.name for each in costs))) if costs else event
        )
    return total, tuple(paid_for)
