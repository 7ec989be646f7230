"""Loads a board file, proves its exercise, and draws its first frame."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from runebook.datafiles import Document, parse_yaml
from runebook.errors import BadInput, Fault, Place
from runebook.files import decode, read_bytes
from runebook.lessons.sources import Source
from runebook.rulebooks.catalog import Catalog
from runebook.rulebooks.citations import read_citation
from runebook.rulebooks.contents import slug
from runebook.rulebooks.lineage import UnknownRule
from runebook.rulebooks.numbers import Book, Citation, RuleId
from runebook.site.context import Backlink
from runebook.site.proofs import prove_board
from runebook.site.samples import Samples, read_samples
from runebook.site.writer import Writer
from runebook_board.frame import draw_frame
from runebook_board.links import RuleLinks
from runebook_board.notes import standing_note
from runebook_board.playthrough import Playthrough
from runebook_board.turn import turn_and_points
from runebook_game import (
    EDITION,
    RULES,
    Board,
    Field,
    Mode,
    NotationError,
    RuleNumber,
    read_board,
    samples_used,
)


@dataclass(frozen=True)
class BoardFile:
    board: Board
    document: Document
    # What the browser needs to read the same board.
    samples: dict[str, object]


def load_board(path: Path, rules_data: Path) -> BoardFile:
    return _parse_board(read_bytes(path), path, read_samples(rules_data))


@lru_cache(maxsize=1024)
def _parse_board(content: bytes, path: Path, all_samples: Samples) -> BoardFile:
    document, samples = parse_yaml(decode(content, path), path), all_samples.named
    try:
        board = read_board(document.data, samples)
    except NotationError as error:
        raise BadInput(str(error), document.place(*error.keys)) from error
    used = samples if board.mode is Mode.SANDBOX else samples_used(document.data, samples)
    return BoardFile(board, document, used)


def core_citation(rule: RuleNumber) -> Citation:
    return Citation(Book.CORE, EDITION, rule)


@lru_cache(maxsize=1)
def rule_places(catalog: Catalog) -> dict[str, tuple[str | None, str]]:
    todays = {rule: catalog.today(core_citation(rule)) for rule in RULES}
    return {
        rule: (today.id.number if today else None, catalog.address(core_citation(rule)))
        for rule, today in todays.items()
    }


def board_html(
    path: Path, writer: Writer, page_address: str, anchors_taken: set[str], lesson: Source | None = None
) -> Markup:
    file = load_board(path, writer.catalog.rules_data)
    anchor = f"board-{slug(path.stem)}"
    while anchor in anchors_taken:
        anchor += "-again"
    anchors_taken.add(anchor)
    backlink = Backlink(file.board.title, f"{page_address}#{anchor}")
    for rule in _prove(file, writer):
        if applied := writer.catalog.today(core_citation(rule)):
            writer.context.boards[applied.id].append(backlink)
    item = ""
    if lesson and ((file.board.goal and not file.board.is_practice) or file.board.is_coached):
        item = f"board.{Field(file.document.data)['id'].text(path.stem)}"
        writer.context.claim(item, lesson, Place(path))
    game = Playthrough(file.board)
    frame = draw_frame(game, standing_note(game), RuleLinks(writer.root, rule_places(writer.catalog)))
    setup = json.dumps(
        {"board": file.document.data, "samples": file.samples}, ensure_ascii=False, separators=(",", ":")
    )
    return writer.render(
        "board.html",
        page=page_address,
        anchor=anchor,
        mode="practice" if file.board.is_practice else file.board.mode,
        item=item,
        title=file.board.title,
        frame=Markup(frame),
        shows=turn_and_points(game.state),
        plays_by=_older_edition(writer.catalog),
        setup=setup,
        edition=writer.catalog.lineage.current(Book.CORE).edition.name,
    )


def _older_edition(catalog: Catalog) -> str:
    is_older = catalog.lineage.table(Book.CORE, EDITION).following
    return f"{Book.CORE.full_name} {EDITION}" if is_older else ""


def _prove(file: BoardFile, writer: Writer) -> list[RuleNumber]:
    """The rules that a shortest solution applies. An exercise without one is a fault."""
    board, place = file.board, file.document.place("goal")
    if board.goal is None or board.is_practice:
        return []
    writer.context.exercises.add(str(place))
    samples = read_samples(writer.catalog.rules_data)
    try:
        return prove_board(board.start, board.goal, file.document.data, samples, place)
    except BadInput as error:
        writer.context.faults.append(Fault(place, error.cause))
        return []


def try_it_boards(catalog: Catalog) -> dict[RuleId | None, list[Path]]:
    """The small boards of the rule pages, by the rule that each stands beside."""
    boards = defaultdict(list)
    for path in sorted((catalog.rules_data / "try_it").glob("*.yaml")):
        document = load_board(path, catalog.rules_data).document
        try:
            citation = read_citation(Field(document.data)["rule"].text(), {})
            boards[catalog.beside(citation)].append(path)
        except (NotationError, UnknownRule) as error:
            raise BadInput(str(error), document.place("rule")) from error
    return boards
