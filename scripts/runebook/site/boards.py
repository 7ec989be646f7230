"""Loads a board file, proves its exercise, and draws its first frame."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from runebook.datafiles import read_yaml
from runebook.errors import BadInput, Fault, Place
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.contents import slug
from runebook.rulebooks.numbers import Book, Citation
from runebook.site.context import Backlink
from runebook.site.writer import Writer
from runebook_board.frame import RuleLinks, draw_frame
from runebook_board.notes import standing_note
from runebook_board.sitting import Sitting
from runebook_game.engine import step
from runebook_game.fields import NotationError
from runebook_game.notation import Board, read_board
from runebook_game.outcomes import Event
from runebook_game.rules import EDITION, Rule
from runebook_game.solver import Impossible, OutOfBudget, Solved, solve


@dataclass(frozen=True)
class BoardFile:
    board: Board
    goal_place: Place
    # What the browser needs to read the same board.
    data: object
    samples: dict[str, object]


def load_board(path: Path, rules_data: Path) -> BoardFile:
    document = read_yaml(path)
    samples = read_yaml(rules_data / "cards.yaml").read_as(dict[str, object])
    try:
        board = read_board(document.data, samples)
    except NotationError as error:
        raise BadInput(str(error), document.place(*error.keys)) from error
    written = json.dumps(document.data, ensure_ascii=False)
    used = {name: card for name, card in samples.items() if name in written}
    return BoardFile(board, document.place("goal"), document.data, used)


def core_citation(rule: Rule) -> Citation:
    return Citation(Book.CORE, EDITION, rule.value)


def rule_places(catalog: Catalog) -> dict[str, tuple[str | None, str]]:
    todays = {rule: catalog.today(core_citation(rule)) for rule in Rule}
    return {
        rule.value: (today.id.number if today else None, catalog.address(core_citation(rule)))
        for rule, today in todays.items()
    }


def board_html(path: Path, writer: Writer, page_address: str, anchors_taken: set[str]) -> Markup:
    file = load_board(path, writer.catalog.rules_data)
    anchor = f"board-{slug(path.stem)}"
    while anchor in anchors_taken:
        anchor += "-again"
    anchors_taken.add(anchor)
    backlink = Backlink(file.board.title, f"{page_address}#{anchor}")
    for rule in dict.fromkeys(event.rule for event in _prove(file, writer)):
        if applied := writer.catalog.today(core_citation(rule)):
            writer.context.boards[applied.id].append(backlink)
    sitting = Sitting(file.board)
    frame = draw_frame(sitting, standing_note(sitting), RuleLinks(writer.root, rule_places(writer.catalog)))
    setup = json.dumps(
        {"board": file.data, "samples": file.samples}, ensure_ascii=False, separators=(",", ":")
    )
    return writer.render(
        "board.html",
        page=page_address,
        anchor=anchor,
        title=file.board.title,
        frame=Markup(frame),
        setup=setup,
    )


def _prove(file: BoardFile, writer: Writer) -> Iterator[Event]:
    """The events of a shortest solution. An exercise without one is a fault."""
    state, goal = file.board.start, file.board.goal
    if goal is None:
        return
    writer.context.exercises.add(str(file.goal_place))
    match solve(state, goal):
        case Solved(()):
            writer.context.faults.append(Fault(file.goal_place, "the goal is already met at the start"))
        case Impossible():
            writer.context.faults.append(Fault(file.goal_place, "the goal cannot be reached"))
        case OutOfBudget(positions):
            cause = f"no solution was found in {positions:,} positions; make the board smaller"
            writer.context.faults.append(Fault(file.goal_place, cause))
        case Solved(actions):
            for action in actions:
                state, events = step(state, action)
                yield from events
