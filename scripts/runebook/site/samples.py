"""The sample cards and decks that boards, questions and pictures name."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from runebook.datafiles import parse_yaml
from runebook.files import decode, read_bytes

_FILES = ("cards.yaml", "decks.yaml")


@dataclass(frozen=True, eq=False)
class Samples:
    """It is the same object until the files change."""

    named: dict[str, object]
    digest: str


def read_samples(rules_data: Path) -> Samples:
    return _parse_samples(*((rules_data / name, read_bytes(rules_data / name)) for name in _FILES))


@lru_cache(maxsize=1)
def _parse_samples(*files: tuple[Path, bytes]) -> Samples:
    parsed = (parse_yaml(decode(content, path), path).read_as(dict[str, object]) for path, content in files)
    named = {name: sample for file in parsed for name, sample in file.items()}
    return Samples(named, hashlib.sha256(b"\0".join(content for _, content in files)).hexdigest())
