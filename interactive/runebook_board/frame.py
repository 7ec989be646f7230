"""One whole picture of a board: goal, turn, table, note, controls and log."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from runebook_board.buttons import command_button, move_button
from runebook_board.markup import Html, tag
from runebook_board.notes import Note, Tone
from runebook_board.sitting import Sitting
from runebook_board.zones import table
from runebook_game.actions import Action, Decline, Pass, Pay, Perform, Place
from runebook_game.engine import legal
from runebook_game.labels import label
from runebook_game.outcomes import Choice
from runebook_game.phases import Phase
from runebook_game.phrases import listed, whose
from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.view import View, view

_TONE_WORDS = {
    Tone.WAITING: None,
    Tone.REFUSAL: "Not allowed. ",
    Tone.HINT: "Hint: ",
    Tone.SOLVED: "Solved! ",
}


@dataclass(frozen=True)
class RuleLinks:
    """Where each of the core's rules stands on the site today."""

    root: str
    # By the core's number: today's number, or None if it is gone, and the address below the root.
    places: Mapping[str, tuple[str | None, str]]

    def to(self, rule: Rule) -> Html:
        today, address = self.places[rule.value]
        cite = f"cr/{today}" if today else None
        return tag("a", "rb-rule", today or rule.value, href=self.root + address, data_cite=cite)


def draw_frame(sitting: Sitting, note: Note, links: RuleLinks) -> Html:
    seen = view(sitting.state, Player.YOU)
    said = tag(
        "p",
        f"rb-note rb-note-{note.tone}",
        tag("strong", "", _TONE_WORDS[note.tone]),
        note.text,
        (" ", links.to(note.rule)) if note.rule else None,
    )
    return tag(
        "div",
        "rb-frame",
        _heading(sitting),
        tag("div", "rb-mat", _turn(seen), table(seen, view(sitting.board.start, Player.YOU))),
        tag("div", "rb-panel", said, _controls(sitting, seen), _log(sitting, links)),
    )


def _heading(sitting: Sitting) -> Html:
    goal = sitting.board.goal
    demands = listed(text for text, _ in goal.parts(sitting.state)) if goal else ""
    return tag(
        "div",
        "rb-heading",
        tag("p", "rb-title", sitting.board.title),
        tag("p", "rb-goal", tag("b", "", "Goal: "), f"{demands}.") if goal else None,
        tag("p", "rb-prompt", sitting.board.prompt) if sitting.board.prompt else None,
    )


def _turn(seen: View) -> Html:
    turn, (you, opponent) = seen.turn, seen.sides
    phases = (
        tag("li", "", phase.name.title(), aria_current="step" if phase is turn.phase else None)
        for phase in Phase
    )
    has_score = seen.battlefields or you.points or opponent.points
    return tag(
        "div",
        f"rb-turn {'' if turn.player is Player.YOU else 'rb-their-turn'}",
        tag("span", "rb-whose", f"Turn {turn.number} · {whose(turn.player)} turn"),
        tag("span", "rb-score", f"Points: you {you.points}, opponent {opponent.points}")
        if has_score
        else None,
        tag("ol", "rb-phases", phases, aria_label="Phases"),
    )


def _controls(sitting: Sitting, seen: View) -> Html:
    moves = (
        move_button(action, f"rb-button {style}", label(seen, action), data_key=f"control:{index}")
        for index, (action, style) in enumerate(_offered(sitting, seen))
    )
    helps = (
        command_button("hint") if sitting.board.goal else None,
        command_button("undo", is_idle=not sitting.moves),
        command_button("reset", is_idle=not sitting.moves),
    )
    return tag("div", "rb-controls", tag("div", "rb-moves", moves), tag("div", "rb-helps", helps))


def _offered(sitting: Sitting, seen: View) -> Iterator[tuple[Action, str]]:
    """The moves that no card on the table stands for."""
    if seen.decision is None:
        return
    player, options = seen.decision.player, legal(sitting.state)
    match seen.decision.choice:
        case Choice.PAYMENT:
            yield from ((way, "rb-primary") for way in options if isinstance(way, Pay))
            if not any(isinstance(way, Pay) for way in options):
                yield Pay(player, seen.sides[player].pool.power), ""  # to be refused, with the reason
            yield Decline(player), ""
        case Choice.LOCATION:
            yield from ((Place(player, where), "") for where in (None, *range(len(seen.battlefields))))
        case Choice.RESPONSE:
            yield Pass(player), "rb-primary"
        case choice:
            is_only_move = choice is Choice.PHASE_DUTY or player is Player.OPPONENT
            yield Perform(player, seen.turn.phase), "rb-primary" if is_only_move else ""


def _log(sitting: Sitting, links: RuleLinks) -> Html:
    entries = [
        tag("li", "rb-latest" if move is sitting.moves[-1] else "", event.text, " ", links.to(event.rule))
        for move in sitting.moves
        for event in move.events
    ]
    waiting = tag("li", "rb-none", "Each step is logged here, with its rule.")
    return tag("div", "rb-log", tag("ol", "", entries or waiting), tabindex=0, role="group", aria_label="Log")
