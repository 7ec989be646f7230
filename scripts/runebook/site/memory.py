"""What one build keeps for the next, so that an edited lesson shows quickly under `serve`."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Any]] = {}

    def recall(self, name: str, inputs: object, make: Callable[[], T]) -> T:
        """The last thing made under this name, unless its inputs have changed."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = inputs, make()
        made: T = self._kept[name][1]
        return made


def stamp(*folders: Path) -> Hashable:
    """Changes whenever a file below these folders does."""
    return tuple(
        (path, path.stat().st_mtime_ns)
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    )
