"""A game as a link, as text, as a board file, and in the sandbox."""

import base64
import json
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runebook.datafiles import parse_yaml
from runebook.paths import DOCS, RULES_DATA
from runebook.site.boards import load_board
from runebook_board.bridge import answer
from runebook_board.playthrough import Playthrough
from runebook_board.sending.board_file import board_file
from runebook_board.sending.setups import Setup, for_sandbox
from runebook_game import (
    RULES,
    Mode,
    NotationError,
    Player,
    legal,
    move_name,
    position_check,
    read_board,
)
from tests.board.sending import duel, errand, moves_after, setup_of, state_of
from tests.game.table import SAMPLES
from tests.support import runebook, seeded

DART = {
    "id": "dart",
    "title": "Dart",
    "you": {"pool": {"energy": 4, "power": ["fury"]}, "hand": ["Fire Dart"], "base": ["Ash Raider"]},
    "opponent": {"hand": ["Steady Hand"]},
    "battlefields": [{"name": "Bridge", "opponent": ["Trail Scout"]}],
    "goal": {"killed": ["Trail Scout"], "controls": ["Bridge"]},
}
CAST = ("Play Fire Dart", "Choose Trail Scout", "Pay")
KILL = (*CAST, "Pass priority", "Pass priority")
MOST_IN_A_LINK = 16_000


def packed_length(game):
    return len(base64.b64encode(zlib.compress(json.dumps(game, ensure_ascii=False).encode())))


def situation(state):
    """What lies on the table, what is asked, and every move that could be made."""
    return position_check(state), state.asked, sorted(move_name(state, action) for action in legal(state))


def read_back(text, tmp_path):
    (tmp_path / "board.yaml").write_text(text, encoding="utf-8")
    return load_board(tmp_path / "board.yaml", RULES_DATA)


@pytest.mark.parametrize("seed", [0, 3])
def test_the_sandbox_opens_a_duel_as_it_stands_at_any_moment(seed):
    setup, moves = duel(seed)
    board, chance = read_board(json.loads(setup)["board"], SAMPLES), random.Random(seed)
    in_chain = [index for index, move in enumerate(moves, 1) if move.state.chain]
    in_combat = [index for index, move in enumerate(moves, 1) if move.state.showdown]
    moments = [
        0,
        1,
        len(moves),
        *range(9, len(moves), 60),
        *chance.sample(in_chain, 3),
        *chance.sample(in_combat, 3),
    ]
    for moment in moments:
        game = Playthrough(board, moves[:moment])
        opened = for_sandbox(Setup.read(setup), game)
        assert situation(state_of(**opened)) == situation(game.state), moment
        assert packed_length(opened) < MOST_IN_A_LINK / 2


def test_the_sandbox_opens_every_board_as_it_stands_after_some_random_moves():
    paths = [
        path
        for root in (DOCS, RULES_DATA)
        for path in root.rglob("*.yaml")
        if path.parent.name in ("boards", "try_it")
    ]
    assert len(paths) > 300
    for path in paths:
        file = load_board(path, RULES_DATA)
        board, game = file.board, Playthrough(file.board)
        chance = random.Random(path.name)
        while len(game.moves) < 8 and (actions := list(legal(game.state))):
            game = game.begun(is_readers=True).taking(chance.choice(actions))
        for moment in {len(game.moves) // 2, len(game.moves)}:
            then = Playthrough(board, game.moves[:moment])
            opened = for_sandbox(Setup(file.document.data, file.samples), then)
            assert situation(state_of(**opened)) == situation(then.state), (path, moment)


def test_in_the_sandbox_both_sides_are_the_readers_and_undo_leads_out_of_the_chain():
    opened = errand("sandbox", setup_of(DART), moves_after(DART, *CAST))["game"]
    setup = json.loads(opened["setup"])
    board = read_board(setup["board"], setup["samples"])
    assert (board.mode, board.goal, board.start.chain) == (Mode.SANDBOX, None, ())
    assert opened["moves"] == moves_after(DART, *CAST)


@pytest.mark.parametrize("seed", [0, 3])
def test_a_whole_duel_fits_in_a_link_and_reads_back_from_its_file(seed, tmp_path):
    setup, moves = duel(seed)
    shared = errand("share", setup, [move.saved() for move in moves])
    assert packed_length(shared["game"]) < MOST_IN_A_LINK
    assert state_of(**shared["game"]) == moves[-1].state
    assert read_back(shared["file"], tmp_path).board.start == moves[-1].state


def test_a_link_keeps_an_exercise_whole_and_carries_only_its_own_cards():
    setup = json.loads(errand("share", setup_of(DART))["game"]["setup"])
    assert setup["board"] == DART
    assert set(setup["samples"]) == {"Fire Dart", "Ash Raider", "Steady Hand", "Trail Scout"}


def test_the_solver_goes_on_from_an_exported_files_moves(tmp_path):
    moves = moves_after(DART, *KILL)
    file = read_back(errand("share", setup_of(DART), moves)["file"], tmp_path)
    assert (file.document.data["start"]["moves"], "cards" in file.document.data) == (list(KILL), False)
    assert file.board.start == state_of(setup_of(DART), moves)
    assert runebook("solve", tmp_path / "board.yaml").stdout.splitlines()[1].strip() == "1. Move Ash Raider"


def test_a_file_carries_the_cards_that_are_not_todays_samples(tmp_path):
    older = SAMPLES | {"Ash Raider": {"type": "unit", "might": "9"}, "Old Ox": {"type": "unit", "might": "4"}}
    board = {"title": "Old", "you": {"base": ["Ash Raider", "Old Ox exhausted", "Trail Scout"]}}
    file = read_back(errand("share", setup_of(board, older))["file"], tmp_path)
    assert list(file.document.data["cards"]) == ["Ash Raider", "Old Ox"]
    assert file.board.start == read_board(board, older).start
    opened = errand("sandbox", setup_of(file.document.data, file.samples))["game"]
    assert position_check(state_of(**opened)) == position_check(file.board.start)


def test_carried_cards_that_are_no_mapping_are_refused():
    with pytest.raises(NotationError, match="cards: expected names"):
        read_board({"title": "Odd", "cards": ["Old Ox"]}, SAMPLES)


@settings(seeded, max_examples=60)
@given(
    st.text(
        st.characters(exclude_categories=["Cs"]) | st.sampled_from("[]{}:,#'\" -\n\x85\u2028"), min_size=1
    )
)
def test_any_words_read_back_from_a_file_as_they_were(words):
    board = {"title": words, "you": {"base": [{"name": words}]}}
    assert parse_yaml(board_file(Setup(board, {}), {}), DOCS).data == board


def test_the_text_has_the_position_the_steps_with_their_rules_and_what_changed():
    text = errand("share", setup_of(DART), moves_after(DART, *KILL))["text"]
    heading, position, steps, now, cards = (part.splitlines() for part in text.split("\n\n"))
    assert heading == ["Dart", "Goal: kill Trail Scout and control Bridge."]
    assert position[:2] == ["Position:", "Turn 3, your Main Phase. You to act."]
    assert position[3:5] == [
        "Opponent: 0 points. Hand: 1 unseen card.",
        "Bridge, under your opponent's control. Opponent: Trail Scout (2 Might).",
    ]
    assert all("(Core Rules 1.5, rule " in step for step in steps[1:])
    assert now[-1] == "Bridge, uncontrolled."
    assert cards[1:] == ["Fire Dart: Action. Deal 2 to a unit at a battlefield.", "Ash Raider: Assault."]


def test_the_text_cites_todays_number_or_else_the_cores_own_edition():
    request = {"setup": setup_of(DART), "moves": moves_after(DART, *KILL), "root": "/", "edition": "1.6"}
    request |= {"command": "send", "errand": "share"}

    def text_where(place):
        return json.loads(answer(json.dumps(request), json.dumps(dict.fromkeys(RULES, place))))["text"]

    assert "(Core Rules 1.6, rule 999.1)" in text_where(("999.1", ""))
    assert "(Core Rules 1.5, rule " in text_where((None, ""))
    assert "1.6" not in text_where((None, "")).replace("rule 1", "")


def test_a_duels_text_is_short_and_names_no_card_that_the_reader_has_not_seen():
    setup, moves = duel(0)
    secrets = 0
    for moment in range(2, len(moves), 25):
        text = errand("share", setup, [move.saved() for move in moves[:moment]])["text"]
        now = moves[moment - 1].state
        opponent = now.sides[Player.OPPONENT]
        hidden = opponent.hand + opponent.facedown + opponent.deck
        seen = {thing.name for thing in now.objects() if thing not in hidden}
        unseen = {card.name for card in hidden} - seen
        secrets += len(unseen)
        assert [name for name in unseen if name in text] == []
        assert len(text.splitlines()) < 80
    assert secrets > 50
