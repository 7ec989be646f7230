"""A proof is made once, and is never taken for that of another board, card, question or rules core."""

import shutil

import pytest

import runebook_game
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


def samples_with_owl(folder, energy=1, might=1):
    shutil.copy(RULES_DATA / "decks.yaml", folder)
    (folder / "cards.yaml").write_text(f"Owl: {{type: unit, energy: {energy}, might: {might}}}")
    return read_samples(folder)


def test_a_board_is_proved_again_only_when_it_or_the_core_changes(show, solved, monkeypatch):
    assert show(BOARD) == show(BOARD)
    assert len(solved) == 1
    monkeypatch.setattr(proofs, "_CODE", "another")
    show(BOARD)
    assert len(solved) == 2
    with pytest.raises(BadInput, match="cannot be reached"):
        show(BOARD.replace("energy: 1", "energy: 2"))


def test_an_edit_anywhere_in_the_core_gives_the_proofs_a_new_name(tmp_path, monkeypatch):
    core = shutil.copytree(
        runebook_game.__path__[0], tmp_path / "core", ignore=shutil.ignore_patterns("*.pyc")
    )
    monkeypatch.setattr(runebook_game, "__path__", [str(core)])
    digests = [proofs._digest_of_code()]
    assert digests == [proofs._CODE]
    for path in (path for path in core.rglob("*") if path.is_file()):
        path.write_bytes(path.read_bytes() + b"#")
        digests.append(proofs._digest_of_code())
    assert len(set(digests)) == len(digests) > 20


def test_a_board_is_proved_again_when_a_sample_card_changes(tmp_path):
    written = {"title": "Owl", "you": {"runes": ["fury"], "hand": ["Owl"]}, "goal": {"played": ["Owl"]}}

    def prove(energy):
        samples = samples_with_owl(tmp_path, energy=energy)
        board = runebook_game.read_board(written, samples.named)
        return proofs.prove_board(board.start, board.goal, written, samples, Place(tmp_path))

    assert prove(energy=1)
    with pytest.raises(BadInput, match="cannot be reached"):
        prove(energy=2)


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

    def prove(might):
        proofs.prove_question(quiz, samples_with_owl(tmp_path, might=might), Place(tmp_path))

    prove(might=3)
    with pytest.raises(BadInput, match="finds “Yes” false"):
        prove(might=2)
