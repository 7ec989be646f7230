"""Where the project's own files and the user's folders are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "project"

PROJECT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent.parent
DOCS = PROJECT / "docs"
RULES_DATA = PROJECT / "rules_data"
WEB_UI = PROJECT / "interactive" / "web-ui"


def library_folder() -> Path:
    chosen = os.environ.get("RUNEBOOK_LIBRARY")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("runebook", appauthor=False)
    return folder.absolute()


def cache_folder() -> Path:
    return platformdirs.user_cache_path("runebook", appauthor=False)
