"""Events in short lines: one for a play with all its choices, and none for a payment or a turn's routine."""

from collections.abc import Iterable, Iterator

from runebook_board.playthrough import Step
from runebook_game import Act, Event, GameObject, Player, State, cite

_BEGINNINGS = (Act.PLAY, Act.ACTIVATE, Act.TRIGGER)
# These belong to the line of the card or ability that they are about.
_DETAILS = (
    Act.OPT, Act.SHOW_OFF, Act.CHOOSE_MODE, Act.CHOOSE_LOCATION, Act.CHOOSE, Act.PAY, Act.FINALIZE, Act.ENTER,
    Act.LEAVE_CHAIN,
)  # fmt: skip
# Whatever is not named here gets a line, so a new kind of event cannot go unreported.
_ROUTINE_ACTS = frozenset((
    Act.ADD, Act.PAY, Act.TAX, Act.FINALIZE, Act.PASS, Act.RESOLVE, Act.FINISH_PLAYING, Act.EXPIRE, Act.VANISH,
    Act.SET_UP, Act.BEGIN_TURN, Act.EMPTY_POOLS, Act.CONTEST, Act.BEGIN_SHOWDOWN, Act.GAIN_FOCUS,
    Act.END_SHOWDOWN, Act.END_COMBAT,
))  # fmt: skip
_ROUTINE_RULES = frozenset((cite.AWAKEN, cite.CHANNEL_PHASE, cite.DRAW_PHASE, cite.SCORING_STEP))
_FOR_A_CONQUER = (cite.CONQUER, cite.FINAL_POINT)


class Line:
    """Events that are told together, and the position that shows them best."""

    def __init__(self, event: Event, state: State) -> None:
        self.events, self.state = [event], state

    @property
    def first(self) -> Event:
        return self.events[0]

    def having(self, act: Act) -> list[Event]:
        return [event for event in self.events if event.act is act]

    @property
    def player(self) -> Player | None:
        """Whose doing it is. A card that they lose or that is recalled is nobody's."""
        return self.first.player


def movers(move: Event) -> tuple[GameObject, ...]:
    return (move.thing,) if move.thing else move.others


def lines_of(steps: Iterable[Step]) -> list[Line]:
    lines: list[Line] = []
    for step in steps:
        for event in step.events:
            if event.act in _DETAILS and (play := next(_plays_with(lines, event), None)):
                play.events.append(event)
                play.state = step.after
            elif not _is_routine(event):
                _add(lines, event, step)
    return lines


def _is_routine(event: Event) -> bool:
    is_cost = event.act is Act.EXHAUST and bool(event.word)
    heals_all = event.act is Act.HEAL and not event.thing
    return is_cost or heals_all or event.act in _ROUTINE_ACTS or event.rule in _ROUTINE_RULES


def _plays_with(lines: list[Line], detail: Event) -> Iterator[Line]:
    item = detail.cause if detail.act is Act.CHOOSE else detail.thing or detail.cause
    for line in lines:
        if not item or line.first.act not in _BEGINNINGS:
            continue
        played = line.first.became or line.first.object
        if detail.act is not Act.ENTER:
            if played.id == item.id:
                yield line
        elif played.name == item.name and line.player is detail.player and not line.having(Act.ENTER):
            yield line  # on the board it is a new object, with another id


def _add(lines: list[Line], event: Event, step: Step) -> None:
    if event.rule == cite.COMBAT_DAMAGE:
        lines[:] = [line for line in lines if line.first.act is not Act.ASSIGN]
    if event.rule in _FOR_A_CONQUER and lines and lines[-1].first.act is Act.ESTABLISH_CONTROL:
        lines.pop()
    if lines and _goes_with(lines[-1].first, event):
        lines[-1].events.append(event)
        return
    # Damage is seen best on units that have yet to die or heal.
    is_ahead = event.act is Act.DEAL and step.before.in_play(event.object.id)
    lines.append(Line(event, step.before if is_ahead else step.after))


def _goes_with(first: Event, event: Event) -> bool:
    if (first.act, first.rule) != (event.act, event.rule):
        return False
    if event.act is Act.KILL:
        return first.object.controller is event.object.controller
    is_alike = (first.player, first.cause) == (event.player, event.cause)
    return is_alike and event.act in (Act.DEAL, Act.ASSIGN, Act.DRAW)
