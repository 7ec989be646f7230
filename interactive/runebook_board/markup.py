"""A small way to write HTML in which text is always escaped."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


Content = str | None | Iterable["Content"]


def _written(content: Content) -> str:
    if content is None or isinstance(content, Html):
        return content or ""
    return (
        escape(content, quote=False)
        if isinstance(content, str)
        else "".join([_written(part) for part in content])
    )


def join(content: Content) -> Html:
    return Html(_written(content))


def tag(name: str, classes: str, *content: Content, **attributes: str | int | None) -> Html:
    """`data_key="a"` becomes data-key="a". An attribute that is None is left out. Classes are never a user's text."""
    written = f' class="{classes.strip()}"' if classes else ""
    for key, value in attributes.items():
        if value is not None:
            written += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"<{name}{written}>{_written(content)}</{name}>")
