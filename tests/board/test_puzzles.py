"""A position with a goal: its proof, and how it then plays from its link."""

import json

import pytest

from runebook.datafiles import parse_yaml
from runebook.paths import DOCS
from runebook_board import host, notes
from runebook_board.sending import known_solution
from runebook_game import OutOfBudget, named_action, read_board, write_action
from tests.board.sending import errand, moves_after, setup_of, state_of
from tests.browser.played import by_hints, reply_to
from tests.game.table import SAMPLES

TABLE = {
    "title": "Sandbox",
    "mode": "sandbox",
    "you": {"pool": {"energy": 4, "power": ["fury"]}, "hand": ["Fire Dart"], "base": ["Storm Titan"]},
    "opponent": {"runes": ["calm", "calm"], "hand": ["Steady Hand"], "base": ["Trail Scout", "Trail Scout"]},
    "battlefields": [{"name": "Bridge", "opponent": ["Reed Sentry"]}],
}
CAST = ("Play Fire Dart", "Choose Reed Sentry", "Pay")


def proof_of(goal, *names, budget=5000, board=TABLE, **more):
    wish = {"title": "Mine", "prompt": "Go on.", "goal": goal, **more}
    return errand("prove", setup_of(board), moves_after(board, *names), wish=wish, budget=budget)


def test_the_goals_on_offer_come_from_the_table():
    offered = errand("goals", setup_of(TABLE))
    names = {each["key"]: each["names"] for each in offered["lists"]}
    assert names["killed"] == ["Reed Sentry", "Trail Scout", "Trail Scout"]
    assert (names["alive"], names["controls"], names["played"]) == (
        ["Storm Titan"],
        ["Bridge"],
        ["Fire Dart"],
    )
    wishes = [{key: found[:1]} for key, found in names.items()] + [
        {each["key"]: 1} for each in offered["amounts"]
    ]
    assert all("verdict" in proof_of(goal, budget=1) for goal in wishes)


@pytest.mark.parametrize(
    ("goal", "budget", "verdict"),
    [
        ({"controls": ["Bridge"]}, 5000, "proved"),
        ({"alive": ["Storm Titan"]}, 5000, "already met"),
        ({"wins": True}, 5000, "impossible"),
        ({"points": 1}, 3, "out of budget"),
    ],
)
def test_a_proof_says_which_it_is_and_only_a_proved_puzzle_has_a_game(goal, budget, verdict):
    proof = proof_of(goal, budget=budget)
    assert (proof["verdict"], "game" in proof) == (verdict, verdict == "proved")


def test_a_proof_that_ran_out_goes_on_with_a_larger_budget():
    verdicts = [
        proof_of({"killed": ["Reed Sentry"], "points": 1}, budget=most)["verdict"] for most in (3, 5000)
    ]
    assert verdicts == ["out of budget", "proved"]


@pytest.mark.parametrize("names", [(), CAST[:1], CAST, (*CAST, "Pass priority")])
def test_a_proved_puzzle_is_solved_by_its_hints_even_with_no_budget_for_a_search(names, monkeypatch):
    for module in (host, notes):
        monkeypatch.setattr(module, "BUDGET", 1)
    setup = proof_of({"controls": ["Bridge"]}, *names)["game"]["setup"]
    board = json.loads(setup)["board"]
    assert (board["title"], board["prompt"], "mode" in board) == ("Mine", "Go on.", False)
    assert by_hints(setup)[-1]["solved"]


def test_off_the_proved_line_the_opponent_finds_the_reply_that_wins():
    setup = proof_of({"killed": ["Reed Sentry"]})["game"]["setup"]
    reply = reply_to(setup)
    for name in (*CAST, "Pass priority"):
        move = write_action(named_action(state_of(setup, reply["moves"]), name))
        reply = reply_to(setup, reply["moves"], "move", move=move)
    assert "Play Steady Hand" in reply["moves"][-1]


def test_a_search_off_the_line_ends_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(known_solution, "_PATIENCE_SECONDS", -1)
    monkeypatch.setattr(known_solution, "_STAGE", 2)
    board = read_board(TABLE | {"goal": {"points": 1}}, SAMPLES)
    verdict = known_solution.KnownSolution(board.goal, board.start, []).solve(board.start)
    assert isinstance(verdict, OutOfBudget)


def test_a_solution_that_does_not_hold_is_left_to_the_solver():
    setup = json.loads(proof_of({"controls": ["Bridge"]})["game"]["setup"])
    assert by_hints(json.dumps(setup | {"solution": ["End turn", "Fly"]}))[-1]["solved"]


def test_a_puzzle_that_is_sent_on_keeps_its_solution():
    setup = proof_of({"controls": ["Bridge"]})["game"]["setup"]
    assert errand("share", setup)["game"]["setup"] == setup


def test_a_kill_before_the_puzzle_begins_does_not_count_towards_it():
    board = TABLE | {
        "you": TABLE["you"]
        | {"hand": ["Fire Dart", "Fire Dart"], "pool": {"energy": 9, "power": ["fury", "fury"]}},
        "battlefields": [{"name": "Bridge"}, {"name": "Tower", "opponent": ["Reed Sentry"] * 2}],
        "opponent": {},
    }
    in_showdown = ("Move Storm Titan", "Move to Bridge", *CAST, "Pass priority", "Pass priority")
    assert proof_of({"killed": ["Reed Sentry"]}, *in_showdown, board=board)["verdict"] == "proved"


def test_the_time_allowed_counts_from_the_turn_on_the_table():
    wish = {"goal": {"points": 1}, "turns": 2, "lasts": True}
    board = {"title": "Late", "you": {"hand": ["Night Shift"], "pool": {"energy": 9, "power": ["any"] * 3}}}
    names = (
        "Play Night Shift",
        "Pay",
        "Pass priority",
        "Pass priority",
        "End turn",
        "Finish the Ending Phase",
    )
    file = errand("puzzle file", setup_of(board), moves_after(board, *names), wish=wish)["file"]
    puzzle = read_board(parse_yaml(file, DOCS).data, SAMPLES)
    assert (puzzle.start.turn.number, puzzle.goal.reach.number, puzzle.goal.last_turn) == (4, 6, 6)


def test_work_without_a_goal_is_exported_too_and_its_words_stay_text():
    wish = {"title": "<b>Mine</b>", "prompt": "a: [ b ]"}
    board = parse_yaml(errand("puzzle file", setup_of(TABLE), wish=wish)["file"], DOCS).data
    assert (board["prompt"], "goal" in board) == ("a: [ b ]", False)
    assert "&lt;b&gt;Mine" in reply_to(setup_of(board))["html"]
