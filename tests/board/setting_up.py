"""Works Set up without a browser: presses the buttons of the frames that Python draws."""

import json
from html.parser import HTMLParser

from runebook_board.bridge import answer
from runebook_game import RULES, Field, lay_out
from tests.game.table import SAMPLES

PLACES = json.dumps({rule: (rule, f"#{rule}") for rule in RULES})
PAGE_SETUP = json.dumps({"board": {}, "samples": SAMPLES})
EMPTY = {"title": "Empty", "mode": "sandbox", "battlefields": [{"name": "Bridge"}, {"name": "Tower"}]}


class Controls(HTMLParser):
    """Each button and field of a frame, as its attributes and its `name`."""

    def __init__(self, html):
        super().__init__()
        self.found, self.button = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag in ("button", "input"):
            self.found.append({**dict(attrs), "name": dict(attrs).get("aria-label", "")})
            self.button = self.found[-1] if tag == "button" and not self.found[-1]["name"] else None

    def handle_data(self, data):
        if self.button:
            self.button["name"] += data

    def handle_endtag(self, tag):
        self.button = None if tag == "button" else self.button


class Builder:
    def __init__(self, board=EMPTY, moves=()):
        self.setup, self.moves = json.dumps({"board": board, "samples": SAMPLES}), list(moves)
        self.sheet, self.refusal = "{}", None
        self.draw()

    @property
    def board(self):
        return json.loads(self.setup)["board"]

    @property
    def placed(self):
        return lay_out(Field(self.board), json.loads(self.setup)["samples"])

    def ask(self, command, **more):
        request = {"setup": self.setup, "moves": self.moves, "root": "/", "pageSetup": PAGE_SETUP}
        return json.loads(
            answer(json.dumps({**request, "sheet": self.sheet, "command": command, **more}), PLACES)
        )

    def draw(self):
        reply = self.ask("show", refusal=self.refusal)
        self.html, self.sheet, self.spoken = reply["html"], reply["sheet"], reply["spoken"]
        self.controls = Controls(self.html).found

    def alter(self, move):
        reply = self.ask("alter", move=move)
        self.sheet, self.refusal = reply["sheet"], reply.get("refusal")
        if "setup" in reply:
            self.setup, self.moves = reply["setup"], []
        self.draw()

    def use(self, control, typed=None):
        if "data-edit" in control:
            self.alter(json.dumps({**json.loads(control["data-edit"]), "value": typed}))
        elif control["data-command"] == "alter":
            self.alter(control["data-move"])
        else:
            self.sheet, self.refusal = control["data-move"], None
            self.draw()

    def named(self, name):
        """The first control of that name, or else the first whose name begins so."""
        exact = [control for control in self.controls if control["name"] == name]
        return (exact or [control for control in self.controls if control["name"].startswith(name)])[0]

    def press(self, *names):
        for name in names:
            self.use(self.named(name))
        return self

    def type(self, name, text):
        self.use(self.named(name), text)
        return self
