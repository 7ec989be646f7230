"""The marks on the table, the Might before a move, the log and the end of a game."""

import json

from runebook_board.playthrough import Playthrough
from runebook_game import cite, read_board, read_move
from tests.board.test_bridge import Reader
from tests.game.table import SAMPLES

BRIDGE = {"name": "Bridge", "opponent": ["Reed Sentry", "Camp Cook"]}
RAID = {
    "title": "Raid",
    "you": {"base": ["Ash Raider"], "hand": ["Fire Dart"], "pool": {"energy": 9, "power": ["fury"]}},
    "battlefields": [BRIDGE, {"name": "Tower"}],
}
LAST_POINT = {
    "title": "Duel",
    "mode": "duel",
    "you": {"points": 6, "base": ["Trail Scout", "Camp Cook"]},
    "battlefields": [{"name": "Bridge"}, {"name": "Tower"}],
}


def marks(reader):
    """Each mark, with its keys put into the names of what they stand for."""

    def name(key):
        found = reader.page.select_one(f'[data-key="{key}"]')
        return found.get("data-card") or found.get("aria-label") or found.text

    drawn = json.loads(reader.page.select_one("rune-marks")["marks"])
    return [(m["kind"], m["text"] if "text" in m else name(m["start"]), name(m["to"])) for m in drawn]


def test_an_arrow_joins_a_spell_to_its_target_and_the_dead_keep_their_figure():
    reader = Reader(RAID)
    reader.press("Play Fire Dart", "Choose Camp Cook")
    assert marks(reader) == [("target", "Fire Dart", "Camp Cook")]
    reader.press("Pay", "Pass priority")
    assert marks(reader) == [("damage", "−2", "Died Camp Cook")]


def test_a_move_leaves_a_trail_from_where_it_began():
    reader = Reader(RAID)
    reader.press("Move Ash Raider", "Move to Tower")
    assert marks(reader) == [("move", "Base", "Ash Raider")]


def test_damage_shows_while_it_is_assigned():
    reader = Reader(RAID)
    reader.press("Move Ash Raider", "Move to Bridge", "Pass Focus", "Assign damage to Camp Cook")
    assert ("healed", "−2", "Reed Sentry") in marks(reader)
    crowd = {**BRIDGE, "opponent": ["Camp Cook", "Reed Sentry", "Storm Titan"]}
    reader = Reader({**RAID, "battlefields": [crowd]})
    reader.press("Move Ash Raider", "Move to Bridge", "Pass Focus", "Assign damage to Camp Cook")
    assert ("assigned", "−1", "Camp Cook") in marks(reader)


def test_a_destination_with_enemies_shows_both_sides_might():
    raider = {"name": "Raider", "might": 2, "keywords": ["assault 2"]}
    defenders = [
        {"name": "Wall", "might": 3, "keywords": ["shield 3"]},
        {"card": "Storm Titan", "stunned": True},
    ]
    fields = [{"name": "Bridge", "opponent": defenders}, {"name": "Tower"}]
    reader = Reader({"title": "Raid", "you": {"base": [raider]}, "battlefields": fields})
    reader.press("Move Raider")
    assert [odds.text for odds in reader.page.select(".rb-odds")] == ["Might in combat: you 4, they 6"]
    places = [(button.get("aria-label"), button.text) for button in reader.page.select(".rb-place")]
    assert places == [("Move to Bridge", "Move to BridgeMight: you 4, they 6"), (None, "Move to Tower")]


def test_the_log_holds_every_step_and_draws_an_earlier_turn_only_while_it_is_open():
    reader = Reader({"title": "Duel", "decks": ["Forge", "River"], "seed": 51})
    said = [entry.text.rpartition(" ")[0] for entry in reader.page.select(".rb-log li")]
    while "Log: Turn 5" not in reader.page.text:
        ends_turn = reader.page.select_one(".rb-end-turn")
        move = ends_turn["data-move"] if ends_turn else reader.reply["next"]
        reader.send("continue" if reader.reply["goesOn"] else "move", move)
    assert not reader.page.select(".rb-fold li")
    titles = [button.text for button in reader.page.select(".rb-fold button")]
    assert titles[-3:] == ["Turn 2 · your opponent's turn", "Turn 1 · your turn", "Setup"]
    reader.press(*titles, "Hint")
    logged = reader.page.select(".rb-log li")
    game = Playthrough(read_board(reader.board, SAMPLES))
    for move in reader.reply["moves"]:
        game = game.replaying(read_move(move))
    assert len(logged) == len(said) + sum(len(move.events) for move in game.moves) > 80
    assert all(entry.select_one("a[data-cite]") for entry in logged)


def won():
    reader = Reader(LAST_POINT)
    reader.press("Move Trail Scout", "Move to Bridge", "Let your opponent act")
    reader.press("Move Camp Cook", "Move to Tower", "Let your opponent act")
    return reader


def test_the_ending_says_who_won_and_how_each_point_came():
    reader = won()
    assert reader.reply["isOver"]
    assert "The game is over" in reader.page.select_one(".rb-note").text
    assert reader.page.select_one(".rb-verdict").text == "You win 8 to 0"
    assert [point.text for point in reader.page.select(".rb-scorers li")] == [
        "6 points at the start",
        f"Turn 3 · Conquer Bridge {cite.CONQUER}",
        f"Turn 3 · Conquer Tower {cite.CONQUER}",
    ]


def test_the_winners_points_come_first():
    fields = [{"name": "Bridge", "opponent": ["Trail Scout"]}]
    reader = Reader({"title": "Lost", "mode": "duel", "opponent": {"points": 7}, "battlefields": fields})
    reader.press("End turn")
    assert reader.page.select_one(".rb-verdict").text == "Your opponent wins 8 to 0"


def test_the_ending_gives_way_to_the_final_table_and_comes_back():
    reader = won()
    reader.press("See the final table")
    assert not reader.page.select(".rb-ending, [inert]")
    reader.press("Show the result")
    assert [way.text for way in reader.page.select(".rb-ways-on button")][:2] == ["New game", "Swap decks"]


def test_a_point_from_a_burn_out_is_listed():
    reader = Reader({**LAST_POINT, "you": {"points": 7}, "opponent": {"deck": [], "trash": ["Daze"]}})
    reader.press("End turn")
    assert f"Turn 4 · Burn Out Their deck {cite.BURN_OUT}" in reader.page.select_one(".rb-scorers").text


def test_a_hand_appears_with_the_card_that_takes_the_final_points_place():
    reader = Reader({**LAST_POINT, "mode": "lesson", "you": {"points": 7, "base": ["Trail Scout"]}})
    assert not reader.page.select(".rb-zone-hand")
    reader.press("Move Trail Scout", "Move to Bridge", "Pass Focus")
    assert len(reader.page.select(".rb-zone-hand .rb-card")) == 1
