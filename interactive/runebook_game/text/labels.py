"""An action's name: on its button, in a hint, in a printed solution, in a board's moves and in a saved game."""

from collections.abc import Iterator
from typing import assert_never

from runebook_game.engine.loop import Outcome
from runebook_game.engine.stepping import candidates, check, legal, step
from runebook_game.language.english import amount, count
from runebook_game.language.resources import Resources, ways_to_pay
from runebook_game.language.terms import PLAYERS, Phase, Player, Zone
from runebook_game.model.actions import (
    Action,
    Activate,
    Answer,
    Choose,
    ChooseLocation,
    ChooseOption,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Play,
    Recycle,
)
from runebook_game.model.decisions import Choice
from runebook_game.model.state import State
from runebook_game.rules import replacement_effects, resolving
from runebook_game.rules.actions.pay import due
from runebook_game.rules.playing.beginning import playable
from runebook_game.rules.playing.choices import is_offered, next_optional_cost
from runebook_game.rules.playing.other_costs import actions_due, unordered
from runebook_game.rules.turn import runes_due

_CHOOSING = {
    Choice.MULLIGAN: "Set aside {}",
    Choice.DISCARD: "Discard {}",
    Choice.DAMAGE: "Assign damage to {}",
    Choice.SPLIT: "Assign damage to {}",
    Choice.TRIGGER_ORDER: "Put {} on the chain",
    Choice.SHOW_OFF: "Show off {}",
    Choice.PREDICT_SEVERAL: "Recycle {}",
    Choice.DECK_ORDER: "Put {} back",
}
_PLACING = {
    Choice.LOCATION: "Play to {}",
    Choice.HIDING_PLACE: "Hide at {}",
    Choice.SHOWDOWN: "Begin at {}",
    Choice.CREATION_PLACE: "Create at {}",
}
_ANSWERS = {
    Choice.PREDICT: ("Recycle it", "Leave it on top"),
    Choice.SHOW_OFF: ("Yes", "Skip Show Off"),
    Choice.MAY: ("Do it", "Skip it"),
    Choice.OPTIONAL_REPLACEMENT: ("Use the ability", "Skip the ability"),
}
_FROM = {Zone.TRASH: " from the trash", Zone.BANISHMENT: " from banishment"}


class UnknownMove(Exception):
    """Raised for a name that no move has in this position."""


def name_of(state: State, thing: int) -> str:
    """The name of the object or chain item with that id."""
    if found := state.object(thing):
        return found.name
    return next((item.name for item in state.triggered if item.id == thing), "a card that is gone")


def label(state: State, action: Action) -> str:
    """The words on an action's button."""
    name = _name(state, action)
    return name if action.player is Player.YOU else f"Opponent: {name[0].lower()}{name[1:]}"


def _name(state: State, action: Action) -> str:
    choice = state.asked.choice if state.asked else Choice.MAIN_PHASE
    match action:
        case Exhaust(_, thing) | Recycle(_, thing) | Hide(_, thing) | Move(_, thing):
            return f"{type(action).__name__} {name_of(state, thing)}"
        case Play(_, thing, way):
            card = state.object(thing)
            return f"Play {name_of(state, thing)}{_FROM.get(card.zone, '') if card else ''}{_nth(way)}"
        case Activate(_, thing, index):
            return f"Use {name_of(state, thing)}{_nth(index)}"
        case Choose(_, thing):
            return _CHOOSING.get(choice, "Choose {}").format(name_of(state, thing))
        case ChooseLocation(_, location):
            return _PLACING.get(choice, "Move to {}").format(state.location_name(location))
        case ChooseOption(_, option):
            return _option(state, choice, option)
        case Answer(_, yes):
            return _answers(state, choice)[not yes]
        case Pay(player, power):
            ways = (
                ways_to_pay(due(state).cost.power, state.sides[player].pool.power)
                if choice is Choice.PAYMENT
                else ()
            )
            return f"Pay with {amount(Resources(power=power))}" if len(ways) > 1 else "Pay"
        case Decline():
            return "Decline to pay" if choice is Choice.PAYMENT else "Cancel"
        case Pass():
            return "Pass Focus" if choice is Choice.FOCUS else "Pass priority"
        case Perform(player, phase):
            return _job(state, player, phase)
    assert_never(action)


def _nth(index: int) -> str:
    return f" ({index + 1})" if index else ""


def _option(state: State, choice: Choice, option: int) -> str:
    if choice is Choice.NAME:
        return f"Name {resolving.names_offered(state)[option]}"
    if choice is Choice.AMOUNT:
        return f"Choose {option}"
    if choice is Choice.COST_ORDER and (item := state.pending):
        return f"First {actions_due(state, item)[unordered(state, item)[option]].words}"
    if choice is not Choice.REPLACEMENT_ORDER:
        return f"Choose mode {option + 1}"
    task = replacement_effects.proposal(state)
    index, found = replacement_effects.options(state, task)[option]
    source, thing = state.object(found.scope.lender) or found.scope.source, task.events[index].thing
    return f"Apply {source.name}{f' to {thing.name}' if thing and len(task.events) > 1 else ''}"


def _answers(state: State, choice: Choice) -> tuple[str, str]:
    if choice is Choice.MULLIGAN:
        return f"Swap {count(len(state.chosen), 'card')}" if state.chosen else "Keep this hand", "No"
    if choice is not Choice.OPTION or not state.pending:
        return _ANSWERS.get(choice, ("Done", "No"))
    extra = None if is_offered(state.pending) else next_optional_cost(state, state.pending)
    if extra is None:
        return "Use the ability", "Skip the ability"
    name = extra.keyword.title()
    return (f"Pay for {name}", f"Skip {name}") if name else ("Pay the extra cost", "Skip the extra cost")


def _job(state: State, player: Player, phase: Phase) -> str:
    held = sum(battlefield.controller is player for battlefield in state.battlefields)
    runes = min(runes_due(state), len(state.sides[player].rune_deck))
    return {
        Phase.AWAKEN: "Ready all cards",
        Phase.BEGINNING: f"Hold {count(held, 'battlefield')}" if held else "Continue",
        Phase.CHANNEL: f"Channel {count(runes, 'rune')}" if runes else "Channel no runes",
        Phase.DRAW: "Draw a card",
        Phase.MAIN: "End turn",
        Phase.ENDING: "Finish the Ending Phase",
    }[phase]


def move_name(state: State, action: Action) -> str:
    """A name that `take` reads back as exactly this action. The second legal one with a label adds "#2"."""
    name = _name(state, action)
    if isinstance(action, Answer | Pay | Decline | Pass | Perform):
        return name
    earlier = 0
    for other in candidates(state):
        if other == action:
            break
        earlier += (
            type(other) is type(action)
            and _name(state, other).lower() == name.lower()
            and not check(state, other)
        )
    return f"{name} #{earlier + 1}" if earlier else name


def attempts(state: State, player: Player) -> Iterator[Action]:
    """What a player might try, allowed or not."""
    side = state.sides[player]
    yield from (kind(player, card.id) for card in playable(state, player) for kind in (Play, Hide))
    yield from (
        kind(player, thing.id) for thing in side.in_play for kind in (Move, Exhaust, Recycle, Activate)
    )
    yield from (kind(player, rune.id) for rune in side.runes for kind in (Exhaust, Recycle))
    yield from (Pay(player, side.pool.power), Perform(player, Phase.MAIN))
    yield from (Play(player, card.id) for card in side.trash + side.banishment)
    if state.asked and state.asked.player is player:
        lying = (*side.runes, *(thing for each in state.sides for thing in each.trash + each.legends))
        yield from (Choose(player, thing.id) for thing in lying)


def named_action(state: State, name: str) -> Action:
    """The move of that name for whoever must choose: a legal one if there is any. Raises UnknownMove."""
    wanted = name.lower().removeprefix("opponent: ")
    players = (Player.OPPONENT,) if wanted != name.lower() else PLAYERS
    if wanted == f"channel {runes_due(state)} runes":  # a board may name all that is due, whatever is left
        wanted = _job(state, state.turn.player, Phase.CHANNEL).lower()
    for action in candidates(state):
        if action.player in players and _name(state, action).lower() == wanted and not check(state, action):
            return action
    tried = [*candidates(state), *(action for player in players for action in attempts(state, player))]
    labelled = [
        (_name(state, action).lower(), action) for action in dict.fromkeys(tried) if action.player in players
    ]
    stem, _, number = wanted.rpartition(" #")
    alike = [action for words, action in labelled if words == stem and not check(state, action)]
    if number.isdecimal() and 0 < int(number) <= len(alike):
        return alike[int(number) - 1]
    named = [action for words, action in labelled if words == wanted]
    named += [action for words, action in labelled if words.removeprefix(wanted) in _FROM.values()]
    if not named:
        possible = dict.fromkeys(label(state, action) for action in legal(state))
        raise UnknownMove(f"“{name}” is not a move here; the moves are: {', '.join(possible) or 'none'}")
    return next((action for action in named if not check(state, action)), named[0])


def take(state: State, name: str) -> Outcome:
    """Makes the move of that name. Raises IllegalAction for one that could be tried but is not allowed."""
    return step(state, named_action(state, name))
