"""Reads values out of plain data, keeping track of where they stand so that an error can say so."""

from collections.abc import Iterator, Mapping
from typing import NoReturn, TypeVar

T = TypeVar("T")
_MAX_ITEMS = 60
_MAX_MOVES = 5_000
_MAX_TEXT = 400


class NotationError(Exception):
    """Raised for a board that cannot be read. It names the keys that lead to the fault."""

    def __init__(self, keys: tuple[str | int, ...], cause: str) -> None:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")
        super().__init__(f"{where}: {cause}" if where else cause)
        self.keys, self.cause = keys, cause


class Field:
    """A value of a board file, with the keys that lead to it."""

    __slots__ = ("keys", "value")

    def __init__(self, value: object, keys: tuple[str | int, ...] = ()) -> None:
        self.value, self.keys = value, keys

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        return Field(self.value.get(key) if isinstance(self.value, dict) else None, (*self.keys, key))

    def __iter__(self) -> Iterator["Field"]:
        if self.value is None:
            return iter(())
        most = _MAX_MOVES if self.keys == ("start", "moves") else _MAX_ITEMS
        if not isinstance(self.value, list) or len(self.value) > most:
            self.refuse(f"expected a list of at most {most} items, such as [a, b]")
        return (Field(item, (*self.keys, index)) for index, item in enumerate(self.value))

    def refuse(self, cause: str) -> NoReturn:
        raise NotationError(self.keys, cause)

    def having(self, *allowed: str) -> "Field":
        """This field, once it is known to be a mapping with no other keys."""
        if self.value is None:
            return self
        if not isinstance(self.value, dict):
            self.refuse(f"expected a mapping with keys from: {', '.join(allowed)}")
        for key in self.value:
            if key not in allowed:
                self[key].refuse(f"unknown key; the keys here are {', '.join(allowed)}")
        return self

    def text(self, default: str | None = None) -> str:
        if self.value is None:
            return self.refuse("is required") if default is None else default
        if not isinstance(self.value, str | int) or len(str(self.value)) > _MAX_TEXT:
            self.refuse(f"expected text of at most {_MAX_TEXT} characters")
        return str(self.value).strip()

    def number(self, default: int = 0, least: int = 0, most: int = 99) -> int:
        if self.value is None:
            return default
        digits = self.text()
        unsigned = digits[1:] if digits.startswith(("+", "-")) else digits
        if not (unsigned.isascii() and unsigned.isdecimal() and least <= int(digits) <= most):
            self.refuse(f"expected a whole number from {least} to {most}, not “{digits}”")
        return int(digits)

    def flag(self) -> bool:
        return self.one_of({"true": True, "false": False, "yes": True, "no": False}, default=False)

    def one_of(self, options: Mapping[str, T], default: T | None = None) -> T:
        if self.value is None and default is not None:
            return default
        if (name := self.text().lower()) not in options:
            self.refuse(f"expected one of {', '.join(options)}, not “{name}”")
        return options[name]

    def without_suffix(self, suffix: str) -> tuple["Field", bool]:
        """Splits "calm exhausted" into the field "calm" and True."""
        name, _, last = self.text().rpartition(" ")
        return (Field(name.strip(), self.keys), True) if name and last.lower() == suffix else (self, False)
