"""YAML and tab-separated data, read so that an error can name its line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import pydantic
import yaml

from runebook.errors import BadInput, Place
from runebook.files import read_text

T = TypeVar("T")
KeyPath = tuple[str | int, ...]

# Aliases can make a small file unfold without end.
_MAX_VALUES = 100_000
_MAX_DEPTH = 20


class Record(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True)
class Document:
    """Every scalar is kept as text, so that rule 161.10 does not become the number 161.1."""

    file: Path
    data: object
    lines: Mapping[KeyPath, int]

    def place(self, *keys: str | int) -> Place:
        known = (keys[:length] for length in range(len(keys), -1, -1) if keys[:length] in self.lines)
        return Place(self.file, self.lines.get(next(known, ())))

    def read_as(self, shape: type[T]) -> T:
        try:
            return pydantic.TypeAdapter(shape).validate_python(self.data)
        except pydantic.ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(filter(None, [" > ".join(map(str, first["loc"])), first["msg"]]))
            raise BadInput(cause, self.place(*first["loc"])) from error


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Document:
    try:
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise BadInput(f"is not valid YAML: {error.problem}", Place(path, line)) from error
    except yaml.YAMLError as error:
        raise BadInput(f"is not valid YAML: {error}", path) from error
    lines: dict[KeyPath, int] = {}

    def unfold(node: yaml.Node, keys: KeyPath) -> object:
        lines.setdefault(keys, node.start_mark.line + 1)
        if len(lines) > _MAX_VALUES or len(keys) > _MAX_DEPTH:
            raise BadInput("is too large or too deeply nested", Place(path, lines[keys]))
        if isinstance(node, yaml.SequenceNode):
            return [unfold(item, (*keys, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value or None
        mapping = {}
        for key, value in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in mapping:
                raise BadInput(f"“{name}” is given twice", Place(path, line))
            lines[*keys, name] = line
            mapping[name] = unfold(value, (*keys, name))
        return mapping

    return Document(path, unfold(root, ()) if root else {}, lines)


def read_table(path: Path) -> list[dict[str, str]]:
    header, *rows = (line.split("\t") for line in read_text(path).splitlines())
    return [dict.fromkeys(header, "") | dict(zip(header, row, strict=False)) for row in rows]


def format_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join("\t".join(row).rstrip("\t") + "\n" for row in (header, *rows))
