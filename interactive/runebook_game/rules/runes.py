"""The Add abilities that fill a Rune Pool. They resolve at once, and neither priority nor Focus moves (164, 430.2)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import Adds, AppliedCost, Replacement
from runebook_game.language.acts import Act
from runebook_game.language.costs import Cost
from runebook_game.language.effects import Effects, Instruction, PayTo
from runebook_game.language.resources import NOTHING, Resources
from runebook_game.language.terms import Player
from runebook_game.language.values import Amount, Quantity
from runebook_game.model.actions import Exhaust, Recycle
from runebook_game.model.events import GONE, Event, Refusal
from runebook_game.model.objects import GameObject, find
from runebook_game.model.state import State
from runebook_game.model.tasks import Execute, Payment, Propose, Task
from runebook_game.rules.actions.add import add_to_pool
from runebook_game.rules.actions.exhaust import exhaust
from runebook_game.rules.actions.recycle import recycle
from runebook_game.rules.applied_costs import charge
from runebook_game.rules.conditions import hold
from runebook_game.rules.instructions import is_possible
from runebook_game.rules.layers import layered
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.restrictions import check_own_cost
from runebook_game.rules.sources import scope_of

_ONE_ENERGY = Resources(1)


def add_ability(state: State, thing: GameObject) -> Adds | None:
    """What exhausting a permanent or a legend would add, if it has such an ability."""
    if (Adds, None) not in marks_in_force(state):
        return None
    now = layered(state)
    abilities = (ability for ability in now.traits(thing).abilities if isinstance(ability, Adds))
    return next((each for each in abilities if hold(now, scope_of(thing, each), each.conditions)), None)


def check_add(state: State, action: Exhaust | Recycle) -> Refusal | None:
    side = state.sides[action.player]
    thing = find(side.runes, action.thing) or find(side.in_play, action.thing)
    if thing is None:
        return GONE
    if state.tasks and _is_being_paid_for(state, thing):
        return Refusal(cite.APPLIED_COST, f"That {thing.name} cannot help to pay for its own use.")
    if isinstance(action, Recycle):
        if not thing.is_rune:
            return Refusal(cite.RECYCLING_IS_LIMITED, f"Nothing lets you recycle {thing.name}.")
        return check_own_cost(state, Act.RECYCLE, thing)
    ability = None if thing.is_rune else add_ability(state, thing)
    if not thing.is_rune and not ability:
        return Refusal(cite.EXHAUSTING_IS_LIMITED, f"{thing.name} has no ability that exhausts it.")
    if thing.exhausted:
        still = " You can still recycle it for Power." * thing.is_rune
        return Refusal(cite.ALREADY_EXHAUSTED, f"That {thing.name} is already exhausted.{still}")
    if ability and not all(
        is_possible(state, scope_of(thing, ability), each) for each in ability.cost.actions
    ):
        return Refusal(cite.COST_IS_IMPOSSIBLE, f"You cannot pay for {thing.name}'s ability.")
    return check_own_cost(state, Act.EXHAUST, thing)


def _is_being_paid_for(state: State, thing: GameObject) -> bool:
    waiting = (each for task in state.tasks if isinstance(task, Payment) for each in task.if_paid)
    return any(
        isinstance(task, Propose)
        and any(event.act is Act.ADD and event.thing == thing for event in task.events)
        for task in waiting
    )


def exhaust_to_add(state: State, action: Exhaust) -> State:
    thing = state.object(action.thing)
    assert thing
    ability = None if thing.is_rune else add_ability(state, thing)
    cost = Event(Act.EXHAUST, cite.EXHAUST, action.player, thing, is_quiet=True)
    if ability is None:
        return _use(
            state, cost, Event(Act.ADD, cite.RUNE_ADDS_ENERGY, action.player, thing, resources=_ONE_ENERGY)
        )
    rest: Effects = ability.cost.actions
    added = Event(
        Act.ADD, cite.ADD, action.player, thing, resources=ability.resources.on_card_of(thing.card.domains)
    )
    if ability.price:
        that_many = Instruction(Act.ADD, amount=Amount(Quantity.THAT_MUCH), resources=ability.resources)
        rest += (PayTo(Cost(ability.price), (that_many,), is_any_amount=True),)
        cost, added = replace(cost, is_quiet=False), replace(added, resources=NOTHING, is_quiet=True)
    return _use(state, cost, added, *([Execute(scope_of(thing, ability), rest)] if rest else []))


def recycle_to_add(state: State, action: Recycle) -> State:
    rune = find(state.sides[action.player].runes, action.thing)
    assert rune
    cost = Event(Act.RECYCLE, cite.RECYCLE, action.player, rune, is_quiet=True)
    added = Resources(power=(rune.domain,))
    return _use(state, cost, Event(Act.ADD, cite.RUNE_ADDS_POWER, action.player, rune, resources=added))


def _use(state: State, cost: Event, added: Event, *rest: Task) -> State:
    """A cost that is replaced is still paid (203.2). Runes are used so often that only then is it proposed."""
    in_force, later = marks_in_force(state), state.after_activity()
    if (AppliedCost, cost.act) in in_force:
        toll, (cost,) = charge(state, (cost,))
        if toll:  # it comes first, and unpaid it leaves the object as it was (204.4.c)
            if_paid = (Propose((added,), is_instructed=False), Propose((cost,), is_instructed=False), *rest)
            purpose = f"To {cost.act} {cost.object.name}"
            payment = Payment(
                cost.actor, toll, purpose, cite.APPLIED_COST, if_paid, ends_action=not state.before
            )
            return replace(later, before=state.before or state).then(payment)
    if (Replacement, cost.act) in in_force:
        later = later.then(Propose((cost,), is_instructed=False))
    else:
        later = exhaust(later, cost) if cost.act is Act.EXHAUST else recycle(later, cost)
    later = add_to_pool(later, added)
    return later.then(*rest) if rest else later


def usable_runes(state: State, player: Player) -> tuple[list[GameObject], list[GameObject]]:
    """The runes that could be exhausted now, and those that could be recycled."""
    runes = state.sides[player].runes
    if state.tasks:
        runes = tuple([rune for rune in runes if not _is_being_paid_for(state, rune)])
    return (
        [rune for rune in runes if not rune.exhausted and not check_own_cost(state, Act.EXHAUST, rune)],
        [rune for rune in runes if not check_own_cost(state, Act.RECYCLE, rune)],
    )


def adders(state: State, player: Player) -> list[tuple[GameObject, Adds]]:
    """The permanents and legends that could add something now, each with its ability."""
    found = []
    for thing in state.sides[player].in_play:
        ability = None if thing.exhausted else add_ability(state, thing)
        if ability and not check_add(state, Exhaust(player, thing.id)):
            found.append((thing, ability))
    return found


def means(state: State, player: Player) -> Resources:
    """All that a player could have in their pool right now. What it costs to get is not taken off."""
    for_energy, for_power = usable_runes(state, player)
    total = state.sides[player].pool + Resources(len(for_energy), tuple([rune.domain for rune in for_power]))
    for thing, ability in sorted(adders(state, player), key=lambda pair: bool(pair[1].price)):
        times = total.times_over(ability.price) if ability.price else 1
        total += ability.resources.on_card_of(thing.card.domains) * times
    return total
