"""The builds that tests share, across processes too."""

import json
import os
import pickle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urlsplit

from filelock import FileLock
from typer.testing import CliRunner

from runebook.cli import app
from runebook.site.plugin import build_site
from tests.support import serving

_BASES = {"root": "", "sub-path": "games/runebook/", "official": ""}
_HOSTS = "RUNEBOOK_TEST_HOSTS"


def start_hosts(servers):
    home = Path(servers.enter_context(TemporaryDirectory(prefix="runebook-tests-")))
    addresses = {
        name: servers.enter_context(serving(home / name, is_lasting=True)) + base
        for name, base in _BASES.items()
    }
    os.environ[_HOSTS] = json.dumps([str(home), addresses])


class Sites(dict):
    """The address of each shared build, by its name. A build is made when a test first asks for it.

    "root" has no address of its own. Under "sub-path" the theme swaps pages in place.
    "official" is built with --official from the full library.
    """

    def __init__(self, full_library):
        home, self._addresses = json.loads(os.environ[_HOSTS])
        self._home, self._full_library = Path(home), full_library

    def folder(self, name):
        return self._home / name / urlsplit(self[name]).path.strip("/")

    def generated(self, name):
        """The pages and files that a build was made from."""
        self._build_once(name)
        return pickle.loads((self._home / f"{name}.pickle").read_bytes())

    def __missing__(self, name):
        self._build_once(name)
        return self.setdefault(name, self._addresses[name])

    def _build_once(self, name):
        options = {"root": [], "sub-path": ["--url", self._addresses[name]], "official": ["--official"]}[name]
        kept = self._home / f"{name}.pickle"
        with FileLock(self._home / f"{name}.lock"):
            if not kept.exists():
                library = self._full_library().folder if name == "official" else self._home / "no-library"
                site = _build(library, "--out", str(self._home / name / _BASES[name]), *options)
                kept.write_bytes(pickle.dumps(site))

    def scripts(self, name):
        """The folder of a build's scripts, relative to its root."""
        return scripts_in(self.folder(name))


def _build(library, *options):
    """Runs the command in this process, where a second build from one library reuses the pages of the first."""
    outcomes = []

    def build_and_keep(*arguments, **named):
        outcomes.append(build_site(*arguments, **named))
        return outcomes[0]

    with patch("runebook.commands.site.build_site", build_and_keep):
        environment = {"RUNEBOOK_LIBRARY": str(library)}
        result = CliRunner().invoke(app, ["build", *options], env=environment, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return outcomes[0].site


def scripts_in(build):
    return next(build.glob("assets/runebook/*/main.js")).parent.relative_to(build).as_posix()
