import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from runebook.cards.importing import import_cards
from runebook.paths import RULES_DATA
from runebook.rulebooks.importing import import_rulebooks
from runebook.rulebooks.library import Library
from runebook.rulebooks.lineage import read_lineage
from runebook.site.memory import collect_garbage_rarely
from tests.sites import Sites, start_hosts
from tests.support import card_files

# The first has no window around its pages, and takes far less work.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Optimising Pyodide's WebAssembly in the background costs more than a whole test, which ends before it pays.
UNOPTIMISED_WASM = "--js-flags=--liftoff-only"


def pytest_configure(config):
    """The main process serves the shared builds, because it outlasts the processes that run the tests."""
    collect_garbage_rarely()
    if not hasattr(config, "workerinput"):
        servers = ExitStack()
        config.add_cleanup(servers.close)
        start_hosts(servers)


def unavailable(reason):
    if os.environ.get("RUNEBOOK_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    """No test sees the library of the person who runs it."""
    monkeypatch.setenv("RUNEBOOK_LIBRARY", str(tmp_path / "library"))
    return Library(tmp_path / "library")


@pytest.fixture(scope="session")
def lineage():
    return read_lineage(RULES_DATA)


@pytest.fixture(scope="session")
def real():
    if not os.environ.get("RUNEBOOK_REAL_TEXTS"):
        unavailable(
            "RUNEBOOK_REAL_TEXTS does not name a folder with the official rulebooks and source lessons"
        )
    return Path(os.environ["RUNEBOOK_REAL_TEXTS"]).absolute()


@pytest.fixture(scope="session")
def full_library(real, lineage, tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("full-library"))
    import_rulebooks(sorted(real.glob("rulebooks/*.txt")), lineage, library)
    import_cards(card_files(real), RULES_DATA, library, lineage)
    return library


@pytest.fixture(scope="session")
def site(served):
    """The generated site with an empty library. Generating takes seconds, so tests that only read share it."""
    return served.generated("sub-path")


@pytest.fixture(scope="session")
def official_site(served):
    return served.generated("official")


@pytest.fixture(scope="session")
def served(request):
    return Sites(lambda: request.getfixturevalue("full_library"))


@pytest.fixture(scope="session")
def browser():
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        try:
            path = os.environ.get("RUNEBOOK_CHROMIUM", found)
            chromium = playwright.chromium.launch(executable_path=path, args=[UNOPTIMISED_WASM])
        except Error:
            unavailable("no Chromium could be started; install one, or name it in RUNEBOOK_CHROMIUM")
        yield chromium
        chromium.close()
