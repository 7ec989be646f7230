"""A proof is made once, and is never taken for that of another board, card, question or rules core."""

import shutil

import pytest

from runebook.errors import BadInput, Place
from runebook.lessons.quizzes import Quiz
from runebook.paths import RULES_DATA
from runebook.site import proofs
from runebook.site.samples import read_samples
from tests.support import lessons_of, page_of

BOARD = """title: One owl
you: {runes: [fury], hand: [{name: Owl, type: unit, energy: 1, might: 1}]}
goal: {played: [Owl]}
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(proofs, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def show(library):
    library.lessons.mkdir(parents=True)
    (library.lessons / "owls.md").write_text("# Owls\n\n![](owl.yaml)\n")

    def show(board):
        (library.lessons / "owl.yaml").write_text(board)
        return page_of(lessons_of(library), "learn/imported/owls/").find("rune-board")

    return show


@pytest.fixture
def solved(monkeypatch):
    goals, solve = [], proofs.solve
    monkeypatch.setattr(proofs, "solve", lambda state, goal: goals.append(goal) or solve(state, goal))
    return goals


def test_a_board_is_proved_again_only_when_it_or_the_core_changes(show, solved, monkeypatch):
    assert show(BOARD) == show(BOARD)
    assert len(solved) == 1
    monkeypatch.setattr(proofs, "_CODE", "another")
    show(BOARD)
    assert len(solved) == 2
    with pytest.raises(BadInput, match="cannot be reached"):
        show(BOARD.replace("energy: 1", "energy: 2"))


def test_a_damaged_proof_is_made_again(show, solved, cache):
    show(BOARD)
    next(cache.rglob("*.json")).write_text('["4')
    show(BOARD)
    assert len(solved) == 2


def test_a_question_is_proved_again_when_a_sample_card_changes(tmp_path):
    options = [
        {"say": "Yes", "why": "[cr/431.1]", "right": True, "claims": {"holds": {"alive": ["Owl"]}}},
        {"say": "No", "why": "[cr/431.1]", "claims": {"fails": {"alive": ["Owl"]}}},
    ]
    position = {"you": {"base": [{"card": "Owl", "damage": "2"}]}}
    quiz = Quiz(id="owl", ask="Does it live?", options=options, position=position)
    shutil.copy(RULES_DATA / "decks.yaml", tmp_path)

    def prove(might):
        (tmp_path / "cards.yaml").write_text(f"Owl: {{type: unit, energy: 1, might: {might}}}")
        proofs.prove_question(quiz, read_samples(tmp_path), Place(tmp_path))

    prove(might=3)
    with pytest.raises(BadInput, match="finds “Yes” false"):
        prove(might=2)
