"""Helpers that tests of several packages share."""

import os
import socket
import subprocess
import sys
import textwrap
import threading
import time
import urllib.request
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, settings

from runebook.cli import main
from runebook.paths import DOCS, RULES_DATA
from runebook.rulebooks.catalog import load_catalog
from runebook.site.generate import generate_site, imported_pages

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)


def runebook(*arguments, library=None):
    """Runs the command in this process, which spares a second of imports."""
    command, out, errors = ["runebook", *map(str, arguments)], StringIO(), StringIO()
    settings = patch.dict(os.environ, {"RUNEBOOK_LIBRARY": str(library)} if library else {})
    with (
        settings,
        patch("sys.argv", command),
        redirect_stdout(out),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return subprocess.CompletedProcess(command, ended.value.code, out.getvalue(), errors.getvalue())


def runebook_process(*arguments, text=True):
    """For a command that writes bytes, or sets up logging."""
    command = [sys.executable, "-m", "runebook", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=text, check=False)


def site_of(library, rules_data=RULES_DATA, docs=DOCS, *, shows_official=True):
    return generate_site(load_catalog(rules_data, library, shows_official=shows_official), docs)


def card_files(real):
    return [*sorted(real.glob("cards/*.json")), *sorted(real.glob("cards/errata/*.json"))]


def lessons_of(library):
    """Like a site, but with the imported lessons alone, which is far quicker."""
    return SimpleNamespace(pages=imported_pages(load_catalog(RULES_DATA, library, shows_official=True), DOCS))


def page_of(site, folder):
    return BeautifulSoup(next(page.html for page in site.pages if page.folder == folder), "html.parser")


def wrapped(text, width):
    return "\n".join(line for long in text.split("\n") for line in textwrap.wrap(long, width) or [""])


# Ways in which people's copies differ from a clean file.
SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "wrapped at 72": lambda text: wrapped(text, 72).encode(),
    "wrapped at 47": lambda text: wrapped(text, 47).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "double spaces": lambda text: text.replace(" ", "  ").encode(),
    "ligatures": lambda text: text.replace("fi", "ﬁ").replace("fl", "ﬂ").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "wrapped with blank lines": lambda text: wrapped(text, 80).replace("\n", "\n\n").encode(),
    "a title above": lambda text: f"My saved copy\n\n{text}".encode(),
}


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _LastingHandler(_QuietHandler):
    """Keeps its connections open, which is less work for both sides, and so may answer after the server has gone."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True


class _Server(ThreadingHTTPServer):
    # With the default of five, a busy machine drops connections, and the browser tries again a second later.
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A browser that leaves a page hangs up, which is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(folder, *, is_lasting=False):
    handler = _LastingHandler if is_lasting else _QuietHandler
    with _Server(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def runebook_serve(**options):
    """Gives a function that fetches a path, and waits until the server is up and the page holds `until`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([sys.executable, "-m", "runebook", "serve", "--port", str(port)], **options)

    def fetch(path, until=b""):
        for _ in range(4000):
            with suppress(OSError):
                content = urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}", timeout=60).read()
                if until in content:
                    return content
            assert server.poll() is None
            time.sleep(0.05)
        raise TimeoutError(f"{path} never held {until}")

    try:
        yield fetch
    finally:
        server.terminate()
        server.wait()
