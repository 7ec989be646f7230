"""The list of files from which a reader saves the site for offline."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

_NOT_SAVED = re.compile(r"\.|embed|404\.html|offline\.json|sw\.js|.*\.gz$")


@dataclass(frozen=True)
class _Group:
    """Files that a reader may leave out."""

    name: str
    words: str
    files: re.Pattern[str]
    is_usual: bool


# A copy that is already saved updates itself with its own script, which reads "version", "pages" and "boards".
_OPTIONAL = (
    _Group(
        "boards", "the boards and the deck check", re.compile(r"assets/.*/(pyodide|pictures)/"), is_usual=True
    ),
    _Group("cards", "the card pages", re.compile(r"cards/[^/]+/"), is_usual=False),
)


def with_offline_list(files: Mapping[str, bytes]) -> dict[str, bytes]:
    version = hashlib.sha256()
    sizes: dict[str, dict[str, int]] = {"pages": {}} | {group.name: {} for group in _OPTIONAL}
    for name, content in sorted(files.items()):
        if not _NOT_SAVED.match(name):
            # The sitemap holds the day of the build, which is no reason to download everything again.
            version.update(name.encode())
            version.update(b"" if name == "sitemap.xml" else content)
            group = next((group.name for group in _OPTIONAL if group.files.match(name)), "pages")
            sizes[group][name.removesuffix("index.html")] = len(content)
    optional = [
        {"name": group.name, "words": group.words, "isUsual": group.is_usual}
        for group in _OPTIONAL
        if sizes[group.name]
    ]
    listed = {"version": version.hexdigest()[:16], "optional": optional, **sizes}
    return {**files, "offline.json": json.dumps(listed).encode()}
