import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def served(browser, tmp_path_factory):
    """Two builds: one at the root with no address, and one under a sub-path, where the theme swaps pages in place."""
    folder = tmp_path_factory.mktemp("served")
    environment = {**os.environ, "RUNEBOOK_LIBRARY": str(folder / "no-library")}
    with serving(folder / "a") as root, serving(folder / "b") as host:
        addresses = {"root": root, "sub-path": f"{host}games/runebook/"}
        options = [
            ["--out", folder / "a"],
            ["--out", folder / "b/games/runebook", "--url", addresses["sub-path"]],
        ]
        builds = [
            subprocess.Popen([sys.executable, "-m", "runebook", "build", *o], env=environment)
            for o in options
        ]
        assert [build.wait() for build in builds] == [0, 0]
        yield addresses


@pytest.fixture
def visit(browser, served):
    """Opens a page. The test fails if a script throws or anything is asked of another host."""
    contexts, problems = [], []

    def visit(path, site="sub-path", width=390, prepare=None, **options):
        context = browser.new_context(
            base_url=served[site], viewport={"width": width, "height": 740}, **options
        )
        contexts.append(context)
        context.on(
            "request", lambda request: request.url.startswith(served[site]) or problems.append(request.url)
        )
        page = context.new_page()
        page.on("pageerror", problems.append)
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []
