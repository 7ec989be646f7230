"""What a build may do to the folder that it is written to."""

import errno
import json
import os
from pathlib import Path

import pytest

from runebook.errors import BadInput
from runebook.site.destination import LIST, Destination, writing_to
from tests.support import runebook_process

FIRST = {"index.html": "first", "old/page/index.html": "old", "assets/runebook/1/main.js": "one"}
SECOND = {"index.html": "second", "assets/runebook/2/main.js": "two"}
OWNERS = {
    "CNAME": "rules.example",
    "mine/notes.txt": "mine",
    "old/page/mine.png": "mine",
    ".git/HEAD": "main",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(out):
    return lambda files: Destination.at(out).receive(
        {name: text.encode() for name, text in files.items()}, {}
    )


def test_a_build_removes_what_the_last_one_wrote_and_nothing_of_the_owners(build, out):
    build(FIRST)
    write(out, OWNERS)
    strangers = build(SECOND)
    assert held(out) == SECOND | OWNERS
    assert not (out / "assets/runebook/1").exists()
    assert strangers == [out / "CNAME", out / "mine/notes.txt", out / "old/page/mine.png"]


def test_with_no_list_an_earlier_build_is_written_over_and_nothing_is_removed(build, out):
    write(out, FIRST | OWNERS)
    build(SECOND)
    build(SECOND)
    assert held(out) == FIRST | OWNERS | SECOND


@pytest.mark.parametrize("owners", [{"index.html": "my home page"}, {"index.html/notes.txt": "mine"}])
def test_a_file_of_the_owners_is_never_overwritten(build, out, owners):
    write(out, owners)
    with pytest.raises(BadInput, match=r"index\.html: was not written by a build"):
        build(FIRST)
    assert held(out) == owners


def test_an_edited_file_is_not_overwritten_until_it_is_moved_away(build, out):
    build(FIRST)
    write(out, {"index.html": "edited"})
    with pytest.raises(BadInput, match=r"index\.html: was edited .* Move it"):
        build(SECOND)
    assert held(out) == FIRST | {"index.html": "edited"}
    (out / "index.html").unlink()
    build(SECOND)
    assert held(out) == SECOND


def test_an_edited_file_is_never_removed(build, out):
    build(FIRST)
    write(out, {"old/page/index.html": "edited"})
    assert build(SECOND) == build(SECOND) == [out / "old/page/index.html"]
    assert held(out) == SECOND | {"old/page/index.html": "edited"}


def test_a_list_cannot_reach_outside_its_folder(build, out, tmp_path):
    outside = write(tmp_path / "outside", {"thesis.txt": FIRST["index.html"]})
    build(FIRST)
    (out / "link").symlink_to(outside)
    names = ["../outside/thesis.txt", str(outside / "thesis.txt"), "link/thesis.txt"]
    listed = json.loads((out / LIST).read_text())["files"]
    (out / LIST).write_text(json.dumps({"files": listed | dict.fromkeys(names, listed["index.html"])}))
    build(SECOND)
    assert held(outside) == {"thesis.txt": FIRST["index.html"]}


def test_a_full_device_leaves_the_old_site_whole(build, out, monkeypatch):
    build(FIRST)
    room = iter([Path.write_bytes])

    def write_bytes(path, content):
        if not (plain_write := next(room, None)):
            raise OSError(errno.ENOSPC, "No space left on device")
        plain_write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(BadInput, match=r"out: the site could not be written \(No space"), writing_to(out):
        build(SECOND)
    assert held(out) == FIRST


def test_what_an_interrupted_build_wrote_is_removed_by_the_next(build, out, monkeypatch):
    build(FIRST)

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Destination, "_remove", interrupt)
        build(SECOND)
    build({"index.html": "third"})
    assert held(out) == {"index.html": "third"}


def test_a_read_only_folder_is_refused_before_any_work(out, monkeypatch):
    out.mkdir()
    # File modes do not bind root, so the answer is given here.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(BadInput, match="out: is a folder that cannot be written to"):
        Destination.at(out / "site")


@pytest.mark.parametrize(
    ("files", "chosen", "cause"),
    [
        ({"notes.txt": ""}, "notes.txt/site", "notes.txt: is not a folder"),
        ({LIST: "{"}, ".", f"{LIST}: is damaged"),
    ],
)
def test_the_command_names_the_cause_in_one_line(out, files, chosen, cause):
    result = runebook_process("build", "--out", write(out, files) / chosen)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
