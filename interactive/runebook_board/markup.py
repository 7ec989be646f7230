"""A small way to write HTML in which text is always escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


_VOID = ("img", "input")
Content = str | None | Iterable["Content"]


def _written(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str):
        return content if type(content) is Html else _escaped(content)
    return "".join([part if type(part) is Html else _written(part) for part in content if part is not None])


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    return escape(text, quote=False)


@lru_cache(maxsize=2048)
def _opening(name: str, classes: str, *attributes: tuple[str, str | int | None]) -> str:
    """Most of a frame's tags were in the frame before it too."""
    written = f' class="{classes.strip()}"' if classes else ""
    for key, value in attributes:
        if value is not None:
            written += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return f"<{name}{written}>"


def join(content: Content) -> Html:
    return Html(_written(content))


def tag(name: str, classes: str, /, *content: Content, **attributes: str | int | None) -> Html:
    """`data_key="a"` becomes data-key="a". An attribute that is None is left out. Classes are never a user's text."""
    opening = _opening(name, classes, *attributes.items())
    return Html(opening if name in _VOID else f"{opening}{_written(content)}</{name}>")
