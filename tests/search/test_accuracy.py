"""How often search finds a right rule. All the questions are model-labelled, and a result counts only by its main rule.

Nothing here prints a question or a miss, so that the held-out ones stay unseen.
"""

import csv
import json
import re
from pathlib import Path
from statistics import mean

import pytest

HERE = Path(__file__).parent


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


PLAYERS = rows_of(HERE / "player-questions.tsv")
TUNING = rows_of(HERE / "questions-tuning.tsv")
HELD_OUT = rows_of(HERE / "questions-held-out.tsv")
SHORT = rows_of(HERE / "queries.tsv")


def words_of(text):
    return tuple(re.findall(r"\w+", text.lower()))


def is_like(words, others):
    return len(words & others) / len(words | others) >= 0.6


def shares(engine, rows):
    answers, outcomes = engine.answers([row["query"] for row in rows]), {}
    for row in rows:
        answer = answers[row["query"]]
        right = {rule if "/" in rule else f"{row['book']}/{rule}" for rule in row["rules"].split()}
        cards = {name.strip() for name in (row.get("cards") or "").split(";")} - {""}
        found = [result.get("rule") in right for result in answer["results"]]
        is_unsure = bool(answer.get("isUnsure"))
        for name, applies, is_met in [
            ("first", right, any(found[:1])),
            ("first five, with a card", right and cards, any(found[:5])),
            ("first five, without", right and not cards, any(found[:5])),
            ("cards recognised", cards, cards <= {card["name"] for card in answer.get("cards", ())}),
            ("notice when uncovered", not right, is_unsure),
            ("no notice when right", any(found[:1]), not is_unsure),
        ]:
            if applies:
                outcomes.setdefault(name, []).append(is_met)
    print("; ".join(f"{name}: {sum(met)}/{len(met)}" for name, met in outcomes.items()))
    return {name: mean(met) for name, met in outcomes.items()}


def shortfalls(measured, least):
    return {name: measured[name] for name in least if measured[name] < least[name]}


def test_the_held_out_third_of_the_players_questions_is_answered(engine):
    least = {
        "first five, with a card": 0.76,
        "first five, without": 0.94,
        "cards recognised": 0.90,
        "notice when uncovered": 0.76,
        "no notice when right": 0.94,
    }
    assert shortfalls(shares(engine, PLAYERS[2::3]), least) == {}


def test_held_out_questions_that_name_no_card_are_answered(engine):
    least = {"first": 0.85, "first five, without": 0.97, "no notice when right": 0.97}
    assert shortfalls(shares(engine, HELD_OUT), least) == {}


def test_players_questions_from_another_source_are_answered(engine, real):
    least = {
        "first five, with a card": 0.76,
        "first five, without": 0.87,
        "cards recognised": 0.89,
        "notice when uncovered": 0.80,
        "no notice when right": 0.94,
    }
    assert shortfalls(shares(engine, rows_of(real / "checks/player-questions.tsv")), least) == {}


@pytest.fixture(scope="module")
def short_shares(engine):
    return shares(engine, SHORT)


def test_short_searches_are_answered(short_shares):
    assert shortfalls(short_shares, {"first": 0.87, "first five, without": 0.97}) == {}


def test_held_out_short_searches_are_answered(engine, real):
    least = {"first": 0.89, "first five, without": 0.97}
    assert shortfalls(shares(engine, rows_of(real / "checks/questions.tsv")), least) == {}


def test_official_text_lowers_nothing(official_engine, short_shares):
    assert shortfalls(shares(official_engine, SHORT), short_shares) == {}


def test_no_players_question_is_in_the_search_data(engine):
    """Nor nearly so. Short ones, such as "what does recycle mean", are bound to be."""
    entries = json.loads((engine.files / "index.json").read_bytes())["entries"]
    wordings = [entries["title"], *entries["phrases"], *filter(None, entries["same"])]
    ours = {words_of(text) for texts in wordings for text in texts}
    situations = [set(words_of(text)) for told in filter(None, entries["told"]) for text in told]
    asked = [words_of(row["query"]) for row in PLAYERS + TUNING + HELD_OUT]
    long = [words for words in asked if len(words) > 7]
    copies = sum(words in ours for words in long)
    near_copies = sum(is_like(words, told) for words in map(set, long) for told in situations)
    assert (copies, near_copies) == (0, 0)
