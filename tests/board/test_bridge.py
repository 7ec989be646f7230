import json
from pathlib import Path

from bs4 import BeautifulSoup

from runebook_board.bridge import answer
from runebook_game import RULES
from tests.game.table import SAMPLES

PLACES = json.dumps({rule: (rule, f"#{rule}") for rule in RULES})
HOUND = {
    "title": "Hound",
    "you": {"runes": ["fury", "calm"], "hand": ["Cinder Hound"]},
    "goal": {"played": ["Cinder Hound"]},
}


class Reader:
    def __init__(self, board, moves=()):
        self.board, self.reply = board, {"moves": moves}
        self.send("show")

    def send(self, command, move=""):
        setup = json.dumps({"board": self.board, "samples": SAMPLES})
        request = {
            "setup": setup,
            "moves": self.reply["moves"],
            "isManual": self.reply.get("isManual"),
            "viewing": self.reply.get("viewing"),
            "root": "/",
        }
        self.reply = json.loads(answer(json.dumps({**request, "command": command, "move": move}), PLACES))
        self.page = BeautifulSoup(self.reply["html"] or "", "html.parser")

    def read(self, name):
        key = self.page.find("button", {"aria-label": f"Read {name}"})["data-move"]
        return self.read_key(key)

    def read_key(self, key):
        """The large card, which leaves the frame as it is."""
        frame = self.reply
        self.send("read", key)
        card, self.reply = self.page, frame
        self.page = BeautifulSoup(frame["html"], "html.parser")
        return card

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
    assert not reader.page.select("[onerror]")


RAID = {
    "title": "Raid",
    "you": {"base": ["Cinder Hound", "Trail Scout"]},
    "opponent": {"pool": {"energy": 1}, "hand": ["Steady Hand"]},
    "battlefields": [{"name": "Bridge", "opponent": ["Trail Scout"]}],
    "goal": {"controls": ["Bridge"]},
    "mistakes": [{"move": "Move to Bridge", "say": "Bring both."}],
}


def test_the_opponent_punishes_a_wrong_move_and_the_author_explains_it():
    reader = Reader(RAID)
    assert "Steady Hand" not in reader.reply["html"]
    assert reader.press("Move Cinder Hound", "Move to Bridge") == "Careful. Bring both. Undo to try again."
    reader.press("Pass Focus")
    assert "Your opponent puts Steady Hand on the chain" in reader.page.text


def test_the_same_move_draws_no_remark_when_it_is_right():
    assert "Bring both" not in Reader(RAID).press("Move Cinder Hound", "Move Trail Scout", "Move to Bridge")


def test_in_a_duel_payment_is_automatic_and_an_unaffordable_card_is_refused():
    reader = Reader(
        {
            **HOUND,
            "mode": "duel",
            "goal": None,
            "you": {**HOUND["you"], "hand": ["Cinder Hound", "Storm Titan"]},
        }
    )
    assert "4 Energy short" in reader.press("Play Storm Titan")
    reader.press("Play Cinder Hound")
    assert "Cinder Hound enters the board" in reader.page.text
    assert "still needs" in reader.press("Undo", "Pay and pass by hand", "Play Cinder Hound")


def test_practice_judges_a_claim_that_it_cannot_be_paid():
    verdicts = {
        Reader({"title": "P", "practice": 5, "seed": seed}).press("This cannot be paid")[:7]
        for seed in range(12)
    }
    assert verdicts == {"Solved!", "Careful"}


def test_in_practice_the_hint_for_an_unpayable_hand_names_the_button():
    readers = [Reader({"title": "P", "practice": 5, "seed": seed}) for seed in range(12)]
    pairs = {("cannot be paid" in one.press("Hint"), one.press("This cannot be paid")[:7]) for one in readers}
    assert pairs == {(True, "Solved!"), (False, "Careful")}


def test_a_game_saved_in_format_1_still_opens():
    saved = json.loads(Path(__file__).with_name("saved_game_1.json").read_text(encoding="utf-8"))
    reply = json.loads(answer(json.dumps({**saved["value"], "command": "show", "root": "/"}), PLACES))
    turn = BeautifulSoup(reply["html"], "html.parser").select_one(".rb-turn")
    shown = turn.select_one(".rb-whose").text + turn.select_one(".rb-score")["aria-label"]
    assert shown.startswith(saved["expected"])


def test_a_lost_goal_stays_announced_until_it_is_undone():
    reader = Reader(RAID)
    assert "cannot be reached" in reader.press("Move Cinder Hound", "Move to Bridge", "Pass Focus")
    assert "cannot be reached" in Reader(HOUND).press("End turn")
    assert "Main Phase" in Reader(HOUND).press("End turn", "Undo")


def test_a_combat_shows_what_each_side_will_deal():
    stunned = {"card": "Storm Titan", "stunned": True}
    bridge = {"name": "Bridge", "opponent": ["Reed Sentry", stunned]}
    reader = Reader({"title": "Fight", "you": {"base": ["Ash Raider"]}, "battlefields": [bridge]})
    reader.press("Move Ash Raider", "Move to Bridge")
    roles = [role.text for role in reader.page.select(".rb-role")]
    assert roles == ["Defender · deals 3", "Attacker · deals 3"]


def test_a_duel_outlines_what_can_be_played():
    you = {**HOUND["you"], "hand": ["Cinder Hound", "Storm Titan"]}
    page = Reader({"title": "Duel", "mode": "duel", "you": you}).page
    assert [hit["aria-label"] for hit in page.select(".rb-valid .rb-hit")] == ["Play Cinder Hound"]


def test_advice_is_withheld_once_it_cannot_be_followed():
    reader = Reader({**HOUND, "mistakes": [{"move": "Pay", "say": "Exhaust both runes."}]})
    assert "Exhaust both runes." in reader.press("Play Cinder Hound", "Pay")
    assert "Undo to try again" in reader.press("Recycle Calm Rune", "Pay")


def test_gear_is_drawn_with_its_wearer_and_a_facedown_card_says_so():
    you = {"base": ["Trail Scout", {"card": "Trail Scout", "equipped": ["Round Buckler"]}, "Camp Cook"]}
    bridge = {"name": "Bridge", "you": ["Camp Cook"], "hidden": "Cellar Lurker"}
    page = Reader({"title": "Gear", "you": you, "battlefields": [bridge]}).page
    assert [name.text for name in page.select(".rb-equipped .rb-name")] == ["Trail Scout", "Round Buckler"]
    assert page.select_one(".rb-veiled .rb-marks").text == "Facedown"


def test_the_log_gives_a_might_below_zero_and_targets_are_counted():
    spell = {"name": "Sap", "type": "spell", "targets": ["unit", "unit"], "effects": ["give target -2 might"]}
    reader = Reader({"title": "Sap", "you": {"hand": [spell], "base": ["Camp Cook", "Trail Scout"]}})
    assert "needs target 2 of 2" in reader.press("Play Sap", "Choose Camp Cook")
    reader.press("Choose Trail Scout", "Pass priority")
    assert "gets -2 Might this turn, and has -1" in reader.page.text


def test_the_champion_waits_in_its_own_zone_and_cannot_be_swapped():
    reader = Reader({"title": "Duel", "decks": ["Forge", "River"]})
    assert (
        reader.page.select_one(".rb-log li").text == "Each player shuffles and draws 4. You play first. 116"
    )
    assert [zone.select_one(".rb-name").text for zone in reader.page.select(".rb-zone-champion")] == [
        "Isaude, Arbiter",
        "Brannoch, Smith",
    ]
    assert "Only a card in your hand" in reader.press("Set aside Brannoch, Smith")


def test_a_tap_out_of_turn_says_what_comes_first():
    reader = Reader({**RAID, "you": {"base": ["Cinder Hound"], "hand": ["Camp Cook"]}})
    assert "Finish this first. Moving Cinder Hound" in reader.press("Move Cinder Hound", "Play Camp Cook")
