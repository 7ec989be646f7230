"""Step 2: the choices that a pending item needs, one at a time (355, 403)."""

from runebook_game.frozen import Id, remembered, replace
from runebook_game.language import cite
from runebook_game.language.abilities import AdditionalCost, Triggered
from runebook_game.language.acts import Act
from runebook_game.language.selectors import selector_text
from runebook_game.language.terms import Zone
from runebook_game.model.actions import Answer, Choose, ChooseLocation, ChooseOption
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import NOT_ASKED, Event, Refusal, Spot
from runebook_game.model.objects import GameObject, Location, find
from runebook_game.model.state import State
from runebook_game.rules.layers import layered
from runebook_game.rules.movement import locations
from runebook_game.rules.playing import other_costs
from runebook_game.rules.playing.locations import (
    entry_locations,
    location_permissions,
    needs_location,
    placed,
)
from runebook_game.rules.playing.targets import (
    can_be_aimed,
    fitting,
    next_entry,
    open_targets,
    targeting,
    valid_targets,
    with_group_closed,
    with_target,
)
from runebook_game.rules.playing.total_cost import taxes
from runebook_game.rules.playing.undoing import abandon
from runebook_game.rules.referents import acted_on
from runebook_game.rules.restrictions import forbidder


def pending(state: State) -> ChainItem:
    assert state.pending
    return state.pending


def can_be_finalized(state: State, item: ChainItem) -> bool:
    """Whether the choices that are left can be made, with something over for each cost."""
    if needs_location(item):
        return any(
            can_be_finalized(state, placed(item, location)) for location in entry_locations(state, item)
        )
    return can_be_aimed(state, item, lambda aimed: other_costs.can_be_paid(state, aimed))


def _dead_end(state: State, item: ChainItem) -> Refusal | None:
    if can_be_finalized(state, item):
        return None
    return Refusal(cite.DEAD_END_CHOICE, f"That would leave {item.name} with no legal way to go on.")


def is_offered(item: ChainItem) -> bool:
    """It begins with "you may", and that is still to be answered (383.3.a)."""
    return isinstance(item.ability, Triggered) and item.ability.is_optional and not item.is_accepted


def next_optional_cost(state: State, item: ChainItem) -> AdditionalCost | None:
    costs = [] if item.is_choosing_anew else other_costs.optional_costs(state, item)
    return costs[item.answered] if item.answered < len(costs) else None


def _with_extra(item: ChainItem, extra: AdditionalCost) -> ChainItem:
    """Its "if you paid" means its own optional cost, and not a keyword's or another card's."""
    has_paid = item.scope.has_paid_extra or not (extra.keyword or extra.lender)
    return replace(item, extras=(*item.extras, extra), scope=replace(item.scope, has_paid_extra=has_paid))


def check_answer(state: State, action: Answer) -> Refusal | None:
    item = pending(state)
    extra = None if is_offered(item) else next_optional_cost(state, item)
    if action.yes and extra and (extra.cost.actions or extra.plays_here):
        return _dead_end(state, _with_extra(item, extra))
    return None


def answer(state: State, action: Answer) -> State:
    item = pending(state)
    if is_offered(item):
        return (
            state.with_item(replace(item, is_accepted=True))
            if action.yes
            else abandon(state, item, cite.OPTIONAL_TRIGGER)
        )
    extra, item = next_optional_cost(state, item), replace(item, answered=item.answered + 1)
    assert extra
    if not action.yes:
        return state.with_item(item)
    event = Event(Act.OPT, extra.rule or cite.ADDITIONAL_COST, action.player, item.object, word=extra.keyword)
    return state.with_item(_with_extra(item, extra)).telling(event)


def viable_locations(state: State, item: ChainItem) -> list[Location]:
    """If none leads anywhere, the player still goes on to the step that fails."""
    allowed = entry_locations(state, item)
    if len(allowed) < 2 or not other_costs.actions_due(state, item):
        return allowed
    return [location for location in allowed if can_be_finalized(state, placed(item, location))] or allowed


def check_location(state: State, action: ChooseLocation) -> Refusal | None:
    item = pending(state)
    if action.location in viable_locations(state, item):
        return None
    if action.location in entry_locations(state, item):
        return _dead_end(state, placed(item, action.location))
    for ability in (each.ability for each in location_permissions(state, item)):
        if item.needs_reaction and ability.is_reaction:
            giver = ability.keyword.title() or item.name
            text = f"{giver} gives Reaction only for a play to {selector_text(ability.battlefields)}."
            return Refusal(ability.rule or cite.VALID_LOCATIONS, text)
        if ability.is_only:
            text = f"{item.name} can be played only to {selector_text(ability.battlefields)}."
            return Refusal(ability.rule or cite.PLAY_RESTRICTION, text)
    if item.required_spot or item.terms.places or any(extra.plays_here for extra in item.extras):
        return Refusal(cite.PLAY_REQUIREMENT, f"{item.name} is required to go somewhere else.")
    if action.location is None or state.battlefields[action.location].controller is item.controller:
        return Refusal(cite.CANT, f"Something keeps {item.name} from being played there.")
    return Refusal(
        cite.VALID_LOCATIONS, "A unit is played to your base or to a battlefield that you control."
    )


def choose_location(state: State, action: ChooseLocation) -> State:
    item, spot = pending(state), state.spot(action.location, action.player)
    event = Event(Act.CHOOSE_LOCATION, cite.CHOOSE_LOCATION, action.player, item.object, destination=spot)
    return state.with_item(placed(item, action.location)).telling(event)


def check_mode(state: State, action: ChooseOption) -> Refusal | None:
    item = pending(state)
    return _dead_end(state, replace(item, modes=(*item.modes, action.option)))


def choose_mode(state: State, action: ChooseOption) -> State:
    item = pending(state)
    event = Event(Act.CHOOSE_MODE, cite.CHOOSE_MODE, action.player, item.object, result=action.option + 1)
    return state.with_item(replace(item, modes=(*item.modes, action.option))).telling(event)


@remembered
def targets_on_offer(state: State) -> list[Id]:
    return open_targets(state, pending(state))


def check_target(state: State, action: Choose) -> Refusal | None:
    item = pending(state)
    if action.thing in targets_on_offer(state):
        return _dead_end(state, with_target(item, action.thing))
    found = next_entry(item)
    assert found
    entry, scope = found
    if thing := find(tuple(fitting(state, item, scope, entry.selector)), action.thing):
        if source := forbidder(state, targeting(item, thing)):
            return Refusal(cite.UNTARGETABLE, f"{source.name} keeps {item.name} from choosing {thing.name}.")
        if thing.id not in valid_targets(state, item, scope, entry.selector):
            return Refusal(
                cite.HIDDEN_TARGETS, "A card played from facedown chooses its targets at that battlefield."
            )
        if item.choosing:
            return Refusal(cite.VALID_TARGET, f"{thing.name} cannot join the targets chosen so far.")
    return Refusal(cite.VALID_TARGET, f"{item.name} must choose {selector_text(entry.selector)}.")


def choose_target(state: State, action: Choose) -> State:
    item, thing = pending(state), state.object(action.thing)
    chosen = Event(Act.CHOOSE, cite.CHOOSE_TARGETS, action.player, thing, cause=item.object)
    state = state.with_item(with_target(item, action.thing)).telling(chosen)
    for tax in [] if item.is_choosing_anew else taxes(state, pending(state), action.thing):
        rule = tax.rule or cite.MANDATORY_COST
        state = state.telling(
            Event(Act.TAX, rule, action.player, thing, resources=tax.resources, word=tax.keyword)
        )
    return state


def check_enough_targets(state: State, action: Answer) -> Refusal | None:
    item = pending(state)
    found = next_entry(item)
    return None if action.yes and found and len(item.choosing) >= found[0].least else NOT_ASKED


def stop_targeting(state: State, action: Answer) -> State:
    return state.with_item(with_group_closed(pending(state)))


def next_movers(state: State, item: ChainItem) -> list[GameObject] | None:
    """What the next destination is for, or None if all are chosen (355.4)."""
    done, targets = len(item.destinations), item.targets
    for script in item.scripts:
        if done < len(script.movers):
            scope = replace(item.scope, targets=item.scope.targets + targets[: len(script.targets)])
            return acted_on(layered(state), scope, script.movers[done])
        done, targets = done - len(script.movers), targets[len(script.targets) :]
    return None


def destinations(state: State, item: ChainItem) -> list[Location]:
    movers = [unit for unit in next_movers(state, item) or () if unit.zone is Zone.BOARD]
    return [place for place in locations(state) if any(unit.location != place for unit in movers)]


def check_destination(state: State, action: ChooseLocation) -> Refusal | None:
    if action.location in destinations(state, pending(state)):
        return None
    return Refusal(cite.CHOOSE_DESTINATION, "A unit must move somewhere other than where it is.")


def choose_destination(state: State, action: ChooseLocation) -> State:
    item, spot = pending(state), Spot(action.location, state.location_name(action.location))
    event = Event(
        Act.CHOOSE_LOCATION, cite.CHOOSE_DESTINATION, action.player, cause=item.object, destination=spot
    )
    return state.with_item(replace(item, destinations=(*item.destinations, action.location))).telling(event)


def check_payer(state: State, action: Choose) -> Refusal | None:
    item, thing = pending(state), state.object(action.thing)
    if thing is None or action.thing not in other_costs.could_pay(state, item):
        return Refusal(
            cite.MANDATORY_COST, f"To play {item.name} you must {other_costs.wording(state, item)}."
        )
    if other_costs.can_be_paid(state, other_costs.with_payer(state, item, action.thing)):
        return None
    return Refusal(
        cite.DEAD_END_PAYMENT,
        f"Playing {item.name} this way needs {thing.name} {'alive' if thing.is_unit else 'where it is'}.",
    )


def choose_payer(state: State, action: Choose) -> State:
    return state.with_item(other_costs.with_payer(state, pending(state), action.thing))
