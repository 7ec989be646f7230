"""Rule numbers such as 431.2.a: how they are written, nested and ordered."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

# A number in its one spelling: lower case, a dot between parts, none at the end.
Number = str

# As printed. Riot sometimes drops the dot between a digit and a letter: 701.4.b2.
NUMBER = r"\d{3}(?:\.\d{1,3}|\.[a-z](?![a-z])|(?<=\d)[a-z](?![a-z])|(?<=[a-z])\d{1,2})*"


class Book(StrEnum):
    CORE = "cr"
    TOURNAMENT = "tr"

    @property
    def full_name(self) -> str:
        return "Core Rules" if self is Book.CORE else "Tournament Rules"


@dataclass(frozen=True, order=True)
class RuleId:
    """A rule of the current edition."""

    book: Book
    number: Number

    def __str__(self) -> str:
        return f"{self.book}/{self.number}"


@dataclass(frozen=True)
class Citation:
    """A number with what gives it meaning: its book and its edition."""

    book: Book
    edition: str
    number: Number

    def __str__(self) -> str:
        return f"{self.book.full_name} {self.edition}, rule {self.number}"


def read_number(typed: str) -> Number | None:
    """The one spelling of `103.2B`, `430.1.` and the like; None if it is no rule number."""
    bare = typed.strip().lower().removesuffix(".")
    return ".".join(re.findall(r"\d+|[a-z]", bare)) if re.fullmatch(NUMBER, bare, re.ASCII) else None


def sort_key(number: Number) -> tuple[tuple[int, str], ...]:
    """Book order: 403.2 before 403.10, a parent before its children."""
    return tuple((int(part), "") if part.isdigit() else (1000, part) for part in number.split("."))


def depth(number: Number) -> int:
    return number.count(".")


def ancestors(number: Number) -> Iterator[Number]:
    """Nearest first. A book may lack some of them."""
    while "." in number:
        number = number.rpartition(".")[0]
        yield number


def follows(before: Number, after: Number) -> bool:
    """Whether `after` is what counting would give next: a first child, or the next at any level."""
    if after in (f"{before}.1", f"{before}.a"):
        return True
    return any(after == _next_sibling(number) for number in (before, *ancestors(before)))


def _next_sibling(number: Number) -> Number:
    parent, dot, last = number.rpartition(".")
    return parent + dot + (f"{int(last) + 1:0{len(last)}}" if last.isdigit() else chr(ord(last) + 1))
