"""The legal actions that are worth a thought."""

from collections.abc import Iterator
from enum import IntEnum

from runebook_game.ai.autopay import least_cost
from runebook_game.ai.position_key import referred_to, shape
from runebook_game.engine.stepping import candidates, check
from runebook_game.language.resources import can_pay, shortfall
from runebook_game.language.terms import Zone
from runebook_game.model.actions import Action, Activate, Decline, Exhaust, Hide, OnObject, Play, Recycle
from runebook_game.model.decisions import Choice
from runebook_game.model.objects import GameObject
from runebook_game.model.state import State
from runebook_game.rules.actions.pay import due
from runebook_game.rules.runes import means


class Floating(IntEnum):
    """Which resources may be added before there is a cost to pay."""

    NONE = 0
    # A permanent may be readied, killed or taken before its resources are needed. A rune usually cannot be.
    FROM_PERMANENTS = 1
    ALL = 2


def distinct_options(
    state: State, floating: Floating = Floating.NONE, *, keeps_order: bool = False
) -> Iterator[Action]:
    """One of each kind among alike objects, without plays that cannot be paid, idle adding, and taking back."""
    tried, named, budget = set(), referred_to(state), None
    for action in candidates(state):
        if isinstance(action, Decline) and state.before:
            continue
        if isinstance(action, OnObject) and (thing := state.object(action.thing)):
            alike = (type(action), shape(thing)[0], *list(vars(action).values())[2:])
            is_told_apart = (
                thing.id in named
                or thing.id < 0
                or thing.zone is Zone.DECK
                or (keeps_order and not thing.is_rune)
            )
            if not is_told_apart:
                if alike in tried:
                    continue
                tried.add(alike)
            if isinstance(action, Exhaust | Recycle) and _is_idle(state, action, thing, floating):
                continue
        if check(state, action):
            continue
        if isinstance(action, Play | Activate | Hide):
            budget = means(state, action.player) if budget is None else budget
            if shortfall(least_cost(state, action), budget):
                continue
        yield action


def _is_idle(state: State, action: Exhaust | Recycle, thing: GameObject, floating: Floating) -> bool:
    may_float = floating >= (Floating.ALL if thing.is_rune else Floating.FROM_PERMANENTS)
    return not may_float and not _helps_to_pay(state, action, thing)


def _helps_to_pay(state: State, action: Exhaust | Recycle, thing: GameObject) -> bool:
    if not state.asked or state.asked.choice is not Choice.PAYMENT:
        return False
    cost, pool = due(state).cost, state.sides[action.player].pool
    if not thing.is_rune:
        return bool(shortfall(cost, pool))
    # Other Power in the pool may be worth saving, so a rune may pay for any symbol that its domain has yet to cover.
    is_wanted = pool.power.count(thing.domain) < sum(can_pay(thing.domain, symbol) for symbol in cost.power)
    return is_wanted or (isinstance(action, Exhaust) and pool.energy < cost.energy)
