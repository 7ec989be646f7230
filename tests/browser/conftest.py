import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return tmp_path_factory.mktemp("built")


@pytest.fixture(scope="session", autouse=True)
def served(browser, built):
    """Two builds: one at the root with no address, and one under a sub-path, where the theme swaps pages in place."""
    environment = {**os.environ, "RUNEBOOK_LIBRARY": str(built / "no-library")}
    with serving(built / "a") as root, serving(built / "b") as host:
        addresses = {"root": root, "sub-path": f"{host}games/runebook/"}
        options = [
            ["--out", built / "a"],
            ["--out", built / "b/games/runebook", "--url", addresses["sub-path"]],
        ]
        builds = [
            subprocess.Popen([sys.executable, "-m", "runebook", "build", *o], env=environment)
            for o in options
        ]
        assert [build.wait() for build in builds] == [0, 0]
        yield addresses


@pytest.fixture
def visit(browser, served):
    """Opens a page. The test fails on a script error, a breach of the security policy, or a call to another host."""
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
        page.on("console", lambda said: "Content Security Policy" in said.text and problems.append(said.text))
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []
