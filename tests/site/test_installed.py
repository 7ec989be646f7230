"""`runebook serve`, as the wheel installs it outside the checkout."""

import os
import re
import subprocess
import sys
import zipfile

import pytest

from runebook.paths import PROJECT
from tests.support import runebook_serve


def write_lesson(home, title, text):
    (home / "library/lessons").mkdir(parents=True, exist_ok=True)
    (home / "library/lessons/owls.md").write_text(f'---\neditions: {{cr: "1.4"}}\n---\n\n# {title}\n\n{text}')


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def fetch(home):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home], cwd=PROJECT, check=True
    )
    zipfile.ZipFile(next(home.glob("*.whl"))).extractall(home / "installed")
    settings = {"PYTHONPATH": str(home / "installed"), "RUNEBOOK_LIBRARY": str(home / "library")}
    options = {"cwd": home, "env": os.environ | settings}
    where = [sys.executable, "-c", "from runebook.paths import PROJECT; print(PROJECT)"]
    assert subprocess.check_output(where, text=True, **options).startswith(str(home))
    write_lesson(home, "Owls", "First draft.")
    with runebook_serve(**options) as fetch:
        yield fetch


def test_the_wheel_serves_the_site_outside_the_checkout(fetch):
    assert b"Exhaust Fury Rune" in fetch("")
    scripts = re.search(r"assets/runebook/\w+", fetch("").decode())[0]
    assert b"runebook_board/bridge.pyc" in fetch(f"{scripts}/pyodide/python_stdlib.zip")
    assert b"runebook_decks/bridge.pyc" in fetch(f"{scripts}/pyodide/decks.zip")


def test_an_edit_reaches_every_page_that_shows_it(fetch, home):
    assert b"imported/owls/" not in fetch("rules/cr/channel/")
    write_lesson(home, "Owls", "Second draft.[^cr/430.1]")
    fetch("learn/imported/owls/", until=b"Second draft")
    assert b'imported/owls/">Owls</a>' in fetch("rules/cr/channel/")
    assert b'id="467.2.c.3"' in fetch("rules/cr/combat/")
    write_lesson(home, "Moths", "Third draft.")
    fetch("learn/imported/owls/", until=b"Third draft")
    assert b"imported/owls/" not in fetch("rules/cr/channel/")
    assert b"Moths" in fetch("learn/imported/")
