"""The pages on which a link's puzzle or game is played. Their script fills a blank board from the address."""

from collections.abc import Iterator
from pathlib import Path

from runebook.site.boards import board_html
from runebook.site.context import Context
from runebook.site.output import Page
from runebook.site.writer import Writer

_BLANK_BOARD = Path(__file__).with_name("received.yaml")
_PAGES = (
    ("play/puzzle/", "A puzzle", "A Riftbound puzzle to solve on a live board."),
    ("play/shared/", "A shared game", "A Riftbound position and its moves, to play on from."),
)


def received_pages(context: Context) -> Iterator[Page]:
    for folder, title, description in _PAGES:
        writer = Writer(context, folder)
        body = writer.render(
            "received.html", title=title, board=board_html(_BLANK_BOARD, writer, folder, set())
        )
        yield Page(folder, title, body, description=description, is_wide=True)
