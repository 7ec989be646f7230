"""The `runebook` command."""

import io
import sys

import typer

from runebook.commands import authoring, boards, cards, check, decks, library, lookup, site
from runebook.errors import BadInput
from runebook.site.memory import collect_garbage_rarely

app = typer.Typer(
    help="A rules browser and tutorial site for Riftbound.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    *(site.serve, site.build, check.check, authoring.jargon),
    *(library.import_rules, library.import_lesson, cards.import_cards, library.record),
    *(lookup.rule, cards.card, decks.deck, lookup.renumber, boards.solve),
):
    app.command()(command)


def main() -> None:
    collect_garbage_rarely()
    # Rules hold curly quotes, which not every console can print.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="runebook")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
