"""The buttons and fields of Set up. Each carries the edit that it makes, or the sheet that it opens."""

import json
from collections.abc import Mapping

from runebook_board.markup import Content, Html, tag
from runebook_board.sandbox.bench import Sheet
from runebook_board.sandbox.dials import MOST, least_of, reading
from runebook_board.sandbox.edits import Edit
from runebook_board.sandbox.places import Data
from runebook_game import Field

_LONGEST_NAME = 40


def written(order: Edit | Sheet) -> str:
    return json.dumps(vars(order), ensure_ascii=False, separators=(",", ":"))


def button(order: Edit | Sheet, classes: str, *content: Content, **attributes: str | None) -> Html:
    command = "alter" if isinstance(order, Edit) else "sheet"
    return tag(
        "button",
        classes,
        content,
        type="button",
        data_command=command,
        data_move=written(order),
        **attributes,
    )


def chip(order: Edit | Sheet, name: Content, *, is_on: bool | None = None, label: str | None = None) -> Html:
    pressed = None if is_on is None else str(is_on).lower()
    return button(order, "rb-button sb-chip", name, aria_pressed=pressed, aria_label=label)


def group(name: str, *content: Content, classes: str = "") -> Html | None:
    title, held = tag("span", "sb-label", name, aria_hidden="true"), tag("div", "sb-wrap", content)
    if held == tag("div", "sb-wrap"):
        return None
    return tag(
        "div", f"sb-group {classes}", title, held, role="group", aria_label=name, data_key=f"sb:{name}"
    )


def fold(name: str, *content: Content, aside: str = "") -> Html:
    summary = tag("summary", "", name, " ", remark(aside))
    return tag("details", "sb-fold", summary, tag("div", "", content), data_key=f"sb-fold:{name}")


def flag(at: str, holder: Data, key: str, name: str) -> Html:
    is_on = Field(holder)[key].text("no").lower() not in ("no", "false", "0")
    return chip(Edit("set", at, key, None if is_on else "true"), name, is_on=is_on)


def choice(at: str, key: str, names: Mapping[str, str], chosen: str) -> list[Html]:
    return [chip(Edit("set", at, key, value), name, is_on=value == chosen) for value, name in names.items()]


def switch(at: str, holder: Data, dial: str, name: str) -> Html:
    """A dial that is only off or on."""
    is_on = reading(holder, dial) > 0
    return chip(Edit("number", at, dial, int(not is_on)), name, is_on=is_on)


def stepper(at: str, holder: Data, dial: str, name: str, label: Content = None) -> Html:
    field = tag(
        "input",
        "",
        type="number",
        value=reading(holder, dial),
        min=least_of(dial),
        max=MOST,
        aria_label=name,
        data_edit=written(Edit("number", at, dial)),
    )
    less, more = (
        button(Edit("step", at, dial, by), "", sign, aria_label=f"{name}: {word}")
        for by, sign, word in ((-1, "−", "less"), (1, "+", "more"))
    )
    return tag(
        "span",
        "sb-dial",
        tag("span", "sb-label", label or name, aria_hidden="true"),
        tag("span", "sb-stepper", less, field, more),
        data_key=f"sb-dial:{dial}",
    )


def text_field(at: str, key: str, name: str, value: str) -> Html:
    return tag(
        "input",
        "sb-name",
        type="text",
        value=value,
        maxlength=_LONGEST_NAME,
        autocomplete="off",
        aria_label=name,
        data_edit=written(Edit("set", at, key)),
    )


def row(*content: Content) -> Html:
    return tag("div", "sb-wrap", content)


def remark(text: str) -> Html | None:
    return tag("span", "sb-remark", text) if text else None
