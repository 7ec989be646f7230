"""A small way to write HTML in which text is always escaped."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


Content = str | None | Iterable["Content"]


def join(content: Content) -> Html:
    if content is None or isinstance(content, Html):
        return Html(content or "")
    return Html(escape(content, quote=False) if isinstance(content, str) else "".join(map(join, content)))


def tag(name: str, classes: str, *content: Content, **attributes: str | int | bool | None) -> Html:
    """`data_key="a"` becomes data-key="a". An attribute that is None or False is left out."""
    written = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in {"class": " ".join(classes.split()) or None, **attributes}.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>{join(content)}</{name}>")
