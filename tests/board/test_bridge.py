import json

from bs4 import BeautifulSoup

from runebook_board.bridge import answer
from runebook_game.rules import Rule
from tests.game.table import SAMPLES

PLACES = json.dumps({rule.value: (rule.value, f"#{rule.value}") for rule in Rule})
HOUND = {
    "title": "Hound",
    "you": {"runes": ["fury", "calm"], "hand": ["Cinder Hound"]},
    "goal": {"played": ["Cinder Hound"]},
}


class Reader:
    def __init__(self, board):
        self.board, self.reply = board, {"moves": []}
        self.send("show")

    def send(self, command, move=""):
        request = {"board": self.board, "samples": SAMPLES, "moves": self.reply["moves"], "root": "/"}
        self.reply = json.loads(answer(json.dumps({**request, "command": command, "move": move}), PLACES))
        self.page = BeautifulSoup(self.reply["html"], "html.parser")

    def press(self, *names):
        for name in names:
            button = next(b for b in self.page("button") if b.get("aria-label", b.text) == name)
            self.send(button["data-command"], button.get("data-move"))
        return self.page.select_one(".rb-note").text


def test_following_the_hints_solves_the_board():
    reader = Reader(HOUND)
    for _ in range(5):
        reader.press("Hint")
        reader.send("move", reader.reply["suggested"])
    assert reader.reply["solved"]
    assert all(entry.select_one("a[data-cite]") for entry in reader.page.select(".rb-log li"))


def test_a_hint_says_when_the_goal_is_lost_and_undo_brings_it_back():
    reader = Reader(HOUND)
    assert "cannot be reached" in reader.press("Recycle Fury Rune", "Hint")
    assert reader.press("Undo", "Hint") == "Hint: Play Cinder Hound."


def test_a_refusal_gives_its_rule_and_changes_nothing():
    reader = Reader(HOUND)
    assert reader.press("Exhaust Fury Rune", "Exhaust Fury Rune").endswith("415.1.b")
    assert len(reader.reply["moves"]) == 1
    reader.press("Reset")
    assert reader.reply["html"] == Reader(HOUND).reply["html"]


def test_the_cost_fills_as_resources_are_added():
    reader = Reader(HOUND)
    reader.press("Play Cinder Hound")
    assert len(reader.page.select(".rb-unpaid")) == 3
    reader.press("Exhaust Fury Rune", "Recycle Fury Rune")
    assert len(reader.page.select(".rb-unpaid")) == 1


def test_a_goal_for_this_turn_expires():
    assert "time for this goal has passed" in Reader(HOUND).press("End turn", "Finish the Ending Phase")


def test_names_stay_text():
    name = '"><img src=x onerror=alert(1)>'
    reader = Reader(
        {"title": name, "prompt": name, "you": {"hand": [{"name": name}]}, "goal": {"played": [name]}}
    )
    reader.press(f"Play {name}")
    assert reader.reply["solved"]
    assert not reader.page.img
