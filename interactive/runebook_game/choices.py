"""The choices that a pending item needs before it is paid for (355, 403)."""

from dataclasses import replace

from runebook_game import chain
from runebook_game.abilities import ExtraCost, Verb, Where
from runebook_game.actions import Answer, Choose, Place
from runebook_game.decisions import Choice, Decision
from runebook_game.movement import locations
from runebook_game.outcomes import Event, Outcome, Refusal, said
from runebook_game.phrases import does, price
from runebook_game.pieces import Location, find
from runebook_game.play import ambush_places, can_be_finalized, sacrifices
from runebook_game.pricing import deflect_cost, optional_cost, total_cost
from runebook_game.printing import selector_text
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.targets import found_by, name_of, next_selector, open_targets


def next_step(state: State, item: ChainItem) -> Outcome | Decision:
    """What is still to do follows from the item itself."""
    player, card = item.controller, item.source.card
    if item.option is None and (rule := _option_rule(item)):
        return Decision(player, Choice.OPTION, rule)
    if not item.ability and item.source.is_unit and not item.is_placed:
        places = _entry_places(state, item)
        return (
            Decision(player, Choice.LOCATION, Rule.CHOOSE_LOCATION)
            if len(places) > 1
            else (_placed(state, item, places[0]), ())
        )
    if next_selector(item):
        if state.before or can_be_finalized(state, item):
            return Decision(player, Choice.TARGET, Rule.CHOOSE_TARGETS)
        return said(
            chain.remove(state, item),
            Rule.TRIGGER_WITHOUT_TARGET,
            f"{item.name} has no valid target and leaves the chain.",
        )
    if _next_to_move(item) is not None:
        places = _destinations(state, item)
        if len(places) > 1:
            return Decision(player, Choice.DESTINATION, Rule.CHOOSE_DESTINATION)
        return state.with_item(replace(item, destinations=(*item.destinations, next(iter(places), None)))), ()
    if not item.ability and card.extra_cost and item.sacrifice is None:
        return Decision(player, Choice.EXTRA_COST, Rule.MANDATORY_COST)
    if not item.is_paid and total_cost(state, item):
        return Decision(player, Choice.PAYMENT, Rule.ADD_WHILE_PAYING)
    return chain.finalize(state, item)


def _pending(state: State) -> ChainItem:
    assert state.pending
    return state.pending


def _option_rule(item: ChainItem) -> Rule | None:
    if item.ability:
        return Rule.OPTIONAL_TRIGGER if item.ability.is_optional else None
    return None if optional_cost(item.source.card) is None else Rule.OPTIONAL_COST


def answer(state: State, action: Answer) -> Outcome:
    item = _pending(state)
    if item.ability and not action.yes:
        text = f"{does(action.player, 'choose')} not to use {item.name}."
        return said(chain.remove(state, item), Rule.OPTIONAL_TRIGGER, text)
    state = state.with_item(replace(item, option=action.yes))
    if item.ability or not action.yes:
        return state, ()
    rule, keyword = (Rule.REPEAT, "Repeat") if item.is_spell else (Rule.ACCELERATE, "Accelerate")
    return said(state, rule, f"{does(action.player, 'choose')} to pay for {keyword}.")


def _entry_places(state: State, item: ChainItem) -> list[Location]:
    ambushes = ambush_places(state, item.source)
    own = [index for index, field in enumerate(state.battlefields) if field.controller is item.controller]
    return [*ambushes] if item.needs_ambush else [None, *sorted({*own, *ambushes})]


def check_location(state: State, action: Place) -> Refusal | None:
    item = _pending(state)
    if action.battlefield in _entry_places(state, item):
        return None
    if item.needs_ambush:
        return Refusal(
            Rule.AMBUSH, "Ambush gives Reaction only for a play to a battlefield where you have units."
        )
    return Refusal(
        Rule.VALID_LOCATIONS, "A unit is played to your base or to a battlefield that you control."
    )


def _placed(state: State, item: ChainItem, location: Location) -> State:
    return state.with_item(replace(item, source=replace(item.source, battlefield=location), is_placed=True))


def choose_location(state: State, action: Place) -> Outcome:
    item = _pending(state)
    text = f"{item.name} will enter at {state.place_name(action.battlefield)}."
    return said(_placed(state, item, action.battlefield), Rule.CHOOSE_LOCATION, text)


def check_target(state: State, action: Choose) -> Refusal | None:
    item = _pending(state)
    selector = next_selector(item)
    assert selector
    if action.piece in open_targets(state, item):
        if can_be_finalized(state, replace(item, targets=(*item.targets, action.piece))):
            return None
        return Refusal(Rule.DEAD_END_CHOICE, f"That would leave {item.name} with no legal way to go on.")
    if item.hidden_at is not None and action.piece in found_by(selector, state, item):
        return Refusal(
            Rule.HIDDEN_TARGETS, "A card played from facedown chooses its targets at that battlefield."
        )
    return Refusal(Rule.VALID_TARGET, f"{item.name} must choose {selector_text(selector)}.")


def choose_target(state: State, action: Choose) -> Outcome:
    item, name = _pending(state), name_of(state, action.piece)
    events = [Event(Rule.CHOOSE_TARGETS, f"{item.name} targets {name}.")]
    if tax := deflect_cost(state, item, action.piece):
        events.append(Event(Rule.DEFLECT, f"{name} has Deflect, which adds {price(tax)} to the cost."))
    return state.with_item(replace(item, targets=(*item.targets, action.piece))), tuple(events)


def _next_to_move(item: ChainItem) -> int | None:
    """The unit whose destination is still to be chosen."""
    moves = [
        effect
        for effect in item.script.effects
        if effect.verb is Verb.MOVE and effect.where is Where.ANYWHERE
    ]
    if len(item.destinations) == len(moves) * item.rounds:
        return None
    repeat, index = divmod(len(item.destinations), len(moves))
    subject = moves[index].subject
    return (
        item.targets[repeat * len(item.script.targets) + subject]
        if isinstance(subject, int)
        else item.source.id
    )


def _destinations(state: State, item: ChainItem) -> list[Location]:
    unit = state.piece(_next_to_move(item) or 0)
    return [location for location in locations(state) if unit and location != unit.battlefield]


def check_destination(state: State, action: Place) -> Refusal | None:
    is_valid = action.battlefield in _destinations(state, _pending(state))
    return (
        None
        if is_valid
        else Refusal(Rule.CHOOSE_DESTINATION, "A unit must move somewhere other than where it is.")
    )


def choose_destination(state: State, action: Place) -> Outcome:
    item = _pending(state)
    state = state.with_item(replace(item, destinations=(*item.destinations, action.battlefield)))
    return said(state, Rule.CHOOSE_DESTINATION, f"The destination is {state.place_name(action.battlefield)}.")


def check_sacrifice(state: State, action: Choose) -> Refusal | None:
    item = _pending(state)
    if action.piece in sacrifices(state, item):
        return None
    unit = find(state.sides[item.controller].permanents, action.piece)
    if unit and unit.is_unit and item.source.card.extra_cost is ExtraCost.KILL:
        return Refusal(Rule.DEAD_END_PAYMENT, f"Playing {item.name} this way needs {unit.name} alive.")
    return Refusal(Rule.MANDATORY_COST, f"To play {item.name} you must {item.source.card.extra_cost}.")


def choose_sacrifice(state: State, action: Choose) -> Outcome:
    return state.with_item(replace(_pending(state), sacrifice=action.piece)), ()
