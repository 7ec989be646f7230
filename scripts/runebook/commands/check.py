"""The command that checks the whole site and reports what is left to do."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from runebook.commands.site import build_quietly
from runebook.errors import BadInput
from runebook.paths import DOCS
from runebook.site.example_cards import example_faults
from runebook.site.links import check_links
from runebook.site.worklist import to_settle, worklist

_JOB_LINES_SHOWN = 15
_MOST_PLACES_LISTED = 60


def check(
    everything: Annotated[bool, typer.Option("--all", help="List every place, however many.")] = False,
) -> None:
    """Check citations, links, plain words, examples and exercises. Exits 1 on a fault."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            built = build_quietly(Path(scratch), shows_official=True)
        except BadInput as error:
            print(error)
            raise typer.Exit(1) from error
        broken_links = list(check_links(Path(scratch)))
    catalog, site = built.catalog, built.site
    needs_work = site.reviews or any(to_settle(catalog.lineage))
    for job in worklist(catalog, DOCS) if needs_work else ():
        print(f"{job.title} ({len(job.lines):,}):")
        _list([f"  {line}" for line in job.lines], None if everything else _JOB_LINES_SHOWN)
    for findings, kind in ((site.notices, "notices"), (site.reviews, "places need review")):
        is_short = everything or len(findings) <= _MOST_PLACES_LISTED
        _list(findings if is_short else [f"{len(findings):,} {kind}; `runebook check --all` lists them."])
    wrong_examples = example_faults(catalog)
    _list([*broken_links, *wrong_examples])
    coverage = site.coverage
    print(
        f"Plain words: {coverage.covered:,} of {coverage.total:,} rules covered, {coverage.stale or 'none'} stale."
    )
    print(f"Exercises: {site.exercise_count} proved.")
    print(f"Links: {len(broken_links) or 'none'} broken in {len(site.pages)} pages.")
    if needs_work or broken_links or wrong_examples:
        raise typer.Exit(1)


def _list(lines: Sequence[object], most: int | None = None) -> None:
    for line in lines[:most]:
        print(line)
    if most and len(lines) > most:
        print(f"  and {len(lines) - most:,} more")
