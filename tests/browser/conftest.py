import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

# Long enough for Python to start on a busy machine. Only a failing test ever waits it out.
PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)


def wanting_whole_lessons(address):
    """The storage of a reader who has chosen "Show the whole lesson", and so can reach any board at once."""
    choice = {"name": "runebook.whole-lessons", "value": json.dumps({"version": 1, "value": True})}
    return {"origins": [{"origin": urljoin(address, "/").rstrip("/"), "localStorage": [choice]}]}


@pytest.fixture
def visit(browser, served):
    """Opens a page. The test fails on a script error, a breach of the security policy, or a call to another host."""
    contexts, problems = [], []

    def visit(path, site="sub-path", width=390, prepare=None, in_steps=False, **options):
        if not in_steps:
            options["storage_state"] = wanting_whole_lessons(served[site])
        context = browser.new_context(
            base_url=served[site], viewport={"width": width, "height": 740}, **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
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
