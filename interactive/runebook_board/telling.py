"""The words of a line in the report. What needs no shorter telling is said as the log says it."""

from collections.abc import Iterable, Iterator

from runebook_board.lines import Line
from runebook_board.markup import Content, Html, join, tag
from runebook_game import (
    UNSEEN,
    Act,
    Event,
    GameObject,
    Player,
    Zone,
    cite,
    count,
    does,
    listed,
    names_listed,
    narrate,
    quoted,
    whose,
)

_FROM = {
    Zone.FACEDOWN: "facedown",
    Zone.TRASH: "the trash",
    Zone.BANISHMENT: "banishment",
    Zone.DECK: "the deck",
}

_NOTHING_CAME_OF_IT = {
    cite.OPTIONAL_TRIGGER: "is not used",
    cite.TRIGGER_WITHOUT_TARGET: "has no valid target",
    cite.TRIGGER_NOT_PAID: "is not paid for",
    cite.DECLINE_TO_PAY: "does not pay for it",
}


def told(line: Line) -> Html:
    return join(_with_names_set_off(sentence(line), sorted(set(_names(line)), key=len, reverse=True)))


def sentence(line: Line) -> str:
    first = line.first
    match first.act:
        case Act.PLAY | Act.ACTIVATE | Act.TRIGGER:
            return f"{_beginning(first)}{''.join(_choices(line))}."
        case Act.MOVE:
            return _move(first)
        case Act.DEAL | Act.ASSIGN:
            return _damage(line)
        case Act.KILL:
            dead = [event.object for event in line.events]
            owner = whose(first.object.controller).capitalize()
            return f"{owner} {_several(dead)} {'die' if len(dead) > 1 else 'dies'}."
        case Act.DRAW:
            return f"{does(first.actor, 'draw')} {count(len(line.events), 'card')}."
        case Act.BEGIN_COMBAT if first.destination:
            return f"{does(first.actor, 'attack')} at {first.destination.name}."
        case Act.END_PHASE:
            return f"{does(first.actor, 'end')} the turn."
    return narrate(first)


def _beginning(event: Event) -> str:
    thing = event.object
    if event.act is Act.ACTIVATE:
        return f"{does(event.actor, 'use')} {thing.name}"
    if event.act is Act.TRIGGER:
        name = f"{event.cause.name}'s {event.word.title()}" if event.word and event.cause else thing.name
        return f"{name} triggers for {'you' if event.player is Player.YOU else 'your opponent'}"
    if thing.is_token:
        return narrate(event).removesuffix(".")
    origin = f" from {_FROM[thing.zone]}" if thing.zone in _FROM else ""
    return f"{does(event.actor, 'play')} {thing.name}{origin}"


def _choices(line: Line) -> Iterator[str]:
    for entry in line.having(Act.ENTER):
        if entry.destination and entry.destination.location is not None:
            yield f" to {entry.destination.name}"
    if extras := [event.word.title() or "its extra cost" for event in line.having(Act.OPT)]:
        yield f" with {listed(extras)}"
    if modes := [str(event.result) for event in line.having(Act.CHOOSE_MODE)]:
        yield f" in mode {listed(modes)}"
    for event in line.having(Act.SHOW_OFF):
        yield f", showing off {_several(event.others)}"
    if targets := [event.object for event in line.having(Act.CHOOSE)]:
        yield f", targeting {listed(_owned(target, among=len(targets)) for target in targets)}"
    for event in line.having(Act.CHOOSE_LOCATION):
        if event.cause and event.destination:
            yield f", for a move to {event.destination.name}"
    for event in line.having(Act.LEAVE_CHAIN):
        yield f", but {_NOTHING_CAME_OF_IT.get(event.rule, 'cannot go through with it')}"


def _move(event: Event) -> str:
    where = event.destination.name if event.destination else "base"
    if event.thing:
        return f"{whose(event.thing.controller).capitalize()} {event.thing.name} is moved to {where}."
    return f"{does(event.actor, 'move')} {_several(event.others)} to {where}."


def _damage(line: Line) -> str:
    first, events = line.first, line.events
    if first.act is Act.ASSIGN:
        dealing = does(first.actor, "assign")
    elif first.cause and first.rule != cite.COMBAT_DAMAGE:
        dealing = f"{first.cause.name} deals"
    else:
        dealing = does(first.actor, "deal")
    blows = (
        f"{event.amount}{' damage' * (event is first)} to {_owned(event.object, among=len(events))}"
        for event in events
    )
    return f"{dealing} {listed(blows)}."


def _owned(thing: GameObject, *, among: int) -> str:
    if thing.card == UNSEEN:
        return "a card"
    name = quoted(thing.name) if among > 1 else thing.name
    is_battlefield = thing.id < 0
    return name if is_battlefield else f"{'your' if thing.controller is Player.YOU else 'their'} {name}"


def _several(things: Iterable[GameObject]) -> str:
    return names_listed(thing.name for thing in things)


def _names(line: Line) -> Iterator[str]:
    for event in line.events:
        things = (event.thing, event.cause, *event.others)
        yield from (thing.name for thing in things if thing and thing.card != UNSEEN)
        if event.destination and event.destination.location is not None:
            yield event.destination.name


def _with_names_set_off(text: str, names: list[str]) -> Content:
    """The longest name comes first, since one may hold another."""
    name = next((name for name in names if name and name in text), None)
    if name is None:
        return text
    before, _, after = text.partition(name)
    return _with_names_set_off(before, names), tag("b", "", name), _with_names_set_off(after, names)
