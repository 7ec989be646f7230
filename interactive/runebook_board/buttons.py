"""Buttons that carry a command back to the core."""

from runebook_board.markup import Content, Html, tag
from runebook_game import Action, write_action

CONTINUE = "continue"
# A lesson's own script answers it, and it shows nowhere else.
GO_ON = tag(
    "button", "rb-button rb-primary rb-go-on", "Go on with the lesson", type="button", data_key="go-on"
)


def move_button(action: Action, classes: str, *content: Content, **attributes: str | None) -> Html:
    """Never disabled: a reader may try any move and be told why not."""
    return tag(
        "button",
        classes,
        content,
        type="button",
        data_command="move",
        data_move=write_action(action),
        **attributes,
    )


def read_button(key: str, name: str, classes: str, *content: Content, **attributes: str | None) -> Html:
    """Opens a card, or a pile of them, in the reader."""
    return tag(
        "button",
        classes,
        content,
        type="button",
        data_command="read",
        data_move=key,
        aria_label=f"Read {name}",
        **attributes,
    )


def command_button(command: str, text: str, *, is_idle: bool = False) -> Html:
    classes = "rb-button rb-quiet rb-idle" if is_idle else "rb-button rb-quiet"
    return tag("button", classes, text, type="button", data_command=command, data_key=command)
