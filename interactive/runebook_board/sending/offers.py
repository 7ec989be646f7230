"""The buttons that lead to sending. They are all of this package that a frame needs."""

from functools import cache

from runebook_board.markup import Html, join, tag
from runebook_game import Mode


@cache
def send_buttons(mode: Mode) -> Html:
    offers = {"share": "Share", "sandbox": "Open in the sandbox"}
    if mode is Mode.SANDBOX:
        offers["puzzle"] = "Make a puzzle"
    return join(
        tag("button", "rb-button rb-quiet", text, type="button", data_send=name, data_key=f"send:{name}")
        for name, text in offers.items()
    )
