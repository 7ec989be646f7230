"""What one build keeps for the next, so that an edited lesson shows quickly under `serve`."""

import gc
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Any]] = {}

    def holds(self, name: str, inputs: object) -> bool:
        return name in self._kept and self._kept[name][0] == inputs

    def recall(self, name: str, inputs: object, make: Callable[[], T]) -> T:
        """The last thing made under this name, unless its inputs have changed."""
        if not self.holds(name, inputs):
            self._kept[name] = inputs, make()
        made: T = self._kept[name][1]
        return made


def stamp(*places: Path) -> Hashable:
    """Changes whenever one of these files does, or one below these folders."""
    return tuple(
        (path, path.stat().st_mtime_ns)
        for place in places
        for path in [place, *sorted(place.rglob("*"))]
        if path.is_file()
    )


def collect_garbage_rarely() -> None:
    """A build makes millions of objects that last, and by default Python would keep going through them all."""
    gc.set_threshold(100_000)
