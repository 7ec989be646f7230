"""A reader can make every kind of decision, and see every zone, with what a frame offers."""

import pytest
from bs4 import BeautifulSoup

from runebook_board.frame import draw_frame
from runebook_board.links import RuleLinks
from runebook_board.notes import standing_note
from runebook_board.playthrough import Playthrough
from runebook_game import RULES, Board, legal, write_action
from tests.board.test_bridge import Reader
from tests.game.scene import Scene, gear, spell

LINKS = RuleLinks("/", {rule: (rule, f"#{rule}") for rule in RULES})
HERD = "opponent: {base: [Camp Cook, Trail Scout], trash: [Daze], runes: [calm]}"
CHARM = gear("Charm", "instead: [{of: a friendly unit dies, may: true, effects: [kill me]}]")
RESOLVE = ("Pass priority", "Pass priority")


def trick(effects, targets="", you=""):
    return (
        f"you: {{hand: [{spell('Trick', effects, targets)}, Owl Seer], deck: [Daze, Wither, Beckon], {you}}}"
    )


POSITIONS = {
    "playing from the trash": ("you: {trash: [Lessons of the Trail]}", ()),
    "a battlefield's ability": (
        "battlefields: [{name: Well, you: [Owl Seer], abilities: [{cost: {energy: 1}, effects: [draw 1]}]}]",
        (),
    ),
    "modes": ("you: {hand: [Tinker's Choice], base: [Iron Lantern]}", ("Play Tinker's Choice",)),
    "showing off": ("you: {hand: [Boastful Skald, Storm Titan]}", ("Play Boastful Skald",)),
    "up to": ("you: {hand: [Cold Snap]}", ("Play Cold Snap", "Choose Camp Cook")),
    "a target in a trash": (trick("banish target", "card in a trash"), ("Play Trick",)),
    "a rune": (trick("exhaust target", "rune"), ("Play Trick",)),
    "a split": (
        "you: {hand: [Scatter Shot]}",
        ("Play Scatter Shot", "Choose Camp Cook", "Choose Trail Scout", "Pay", *RESOLVE),
    ),
    "may": (trick("may draw 1"), ("Play Trick", *RESOLVE)),
    "a pick from the deck": (trick("look at the top 2, draw a card among them"), ("Play Trick", *RESOLVE)),
    "predicting several": (trick("predict 3"), ("Play Trick", *RESOLVE)),
    "ordering them": (trick("predict 3"), ("Play Trick", *RESOLVE, "Done")),
    "a name": (trick("{name: [Daze, Wither]}"), ("Play Trick", *RESOLVE)),
    "the order of replacements": (
        trick("kill all friendly units", you=f"base: [Mech, Bird, {CHARM}]"),
        ("Play Trick", *RESOLVE),
    ),
    "an optional replacement": (
        trick("kill all friendly units", you=f"base: [Mech, {CHARM}]"),
        ("Play Trick", *RESOLVE),
    ),
}


def frame_of(state):
    game = Playthrough(Board("Test", state))
    return BeautifulSoup(draw_frame(game, standing_note(game), LINKS), "html.parser")


@pytest.mark.parametrize("case", POSITIONS)
def test_each_legal_action_has_a_button(case):
    position, moves = POSITIONS[case]
    state = Scene(f"{{{position}, {HERD}}}").do(*moves).state
    buttons = {button["data-move"] for button in frame_of(state).select("[data-command=move]")}
    assert len(legal(state)) > 1
    assert {write_action(action) for action in legal(state)} <= buttons


def test_xp_counters_statuses_banishment_and_delayed_abilities_are_shown():
    table = Scene("""
      you:
        xp: 3
        hand: [Night Shift, Glazed Ward]
        banishment: [Daze]
        base: [{card: Kiln Apprentice, empowered: true, owner: opponent, counters: [mark, mark]}]""")
    page = frame_of(table.cast("Night Shift").cast("Glazed Ward", "Kiln Apprentice").state)
    assert [mark.text for mark in page.select(".rb-marks span")] == [
        "2 marks",
        "Empowered",
        "Taken over",
        "Prevent 3",
    ]
    for words in (
        "XP 3",
        "Daze in your banishment",
        "Night Shift: As your Main Phase starts",
    ):
        assert words in page.text


def test_the_bots_hint_says_why():
    reader = Reader(
        {
            "title": "Duel",
            "mode": "duel",
            "you": {"base": ["Fen Tracker"]},
            "battlefields": [{"name": "Bridge"}],
        }
    )
    assert reader.press("Hint") == "Hint: Move Fen Tracker. It conquers Bridge and gains 1 XP."
