import json
from collections import defaultdict
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, strategies

from runebook.paths import DOCS, RULES_DATA
from runebook.site.assets.card_pictures import card_pictures, icon_set
from runebook.site.boards import load_board
from runebook.site.offline import with_offline_list
from runebook.site.samples import read_samples
from runebook_board.picture_names import NAMES
from runebook_board.picture_words import POOLS, WORDS
from runebook_board.pictures import FOLDER, ICONS, fitting_picture, picture_of
from runebook_game import TOKENS, Card, CardType, Field, read_board, read_card
from tests.support import seeded

TABLE = "NAMES in interactive/runebook_board/picture_names.py"
SAMPLES = read_samples(RULES_DATA).named


def picture(name, card_type="unit"):
    return picture_of(Card(name, (CardType(card_type),)))


def cards_in(board):
    pieces = [thing.card for thing in board.start.objects() if not thing.is_rune]
    return [*pieces, *(battlefield.card for battlefield in board.start.battlefields)]


def lookalikes(cards):
    names = defaultdict(set)
    for card in cards:
        names[picture_of(card)].add(card.name)
    return [f"{' and '.join(sorted(alike))} share {icon}" for icon, alike in names.items() if len(alike) > 1]


@pytest.fixture(scope="module")
def samples():
    """With the tokens, the filler card and the decks' battlefields."""
    decks = [sample for sample in SAMPLES.values() if "cards" in sample]
    names = [*(name for name, sample in SAMPLES.items() if sample not in decks), *TOKENS, "Filler card"]
    fields = [Card(name, (CardType.BATTLEFIELD,)) for deck in decks for name in deck["battlefields"]]
    return [*(read_card(Field(name), SAMPLES, *CardType) for name in names), *fields]


@pytest.fixture(scope="module")
def boards():
    paths = [
        path
        for root in (DOCS, RULES_DATA)
        for path in root.rglob("*.yaml")
        if path.parent.name in ("boards", "try_it")
    ]
    practice = {
        f"payment practice {seed}": cards_in(read_board({"practice": 9, "seed": seed}, SAMPLES))
        for seed in range(40)
    }
    assert len(paths) > 300
    return {str(path): cards_in(load_board(path, RULES_DATA).board) for path in paths} | practice


def test_every_picture_is_an_icon_of_the_set():
    assert not ICONS - icon_set().keys(), "game-icons.net has no icon of that name"


def test_no_two_samples_share_a_picture(samples):
    assert not lookalikes(samples), f"Give one of each pair another icon in {TABLE}"


def test_no_two_cards_on_a_board_share_a_picture(boards):
    alike = [f"{board}: {pair}" for board, cards in boards.items() for pair in lookalikes(cards)]
    assert not alike, "\n".join([f'Add "Its Name": "another-icon" to {TABLE} for one of each pair:', *alike])


def test_every_card_of_ours_has_a_picture_that_fits_its_name(samples, boards):
    cards = [*samples, *(card for cards in boards.values() for card in cards)]
    lines = {f'"{card.name}": "an-icon",' for card in cards if not fitting_picture(card.name, card.type)}
    assert not lines, "\n".join([f"Choose icons at game-icons.net, and add to {TABLE}:", *sorted(lines)])


@pytest.mark.parametrize(
    ("name", "card_type", "icon"),
    [
        ("Big Dragon", "unit", "dragon-head"),
        ("my archer", "unit", "archer"),
        ("Sword", "unit", "broadsword"),
        ("TWO FOXES!", "unit", "fox-head"),
        ("goblin2", "unit", "goblin-head"),
        ("Dragon Knight", "unit", "black-knight-helm"),
        ("Knight of Fire", "unit", "black-knight-helm"),
        ("Fire of the Dragon", "spell", "flame"),
        ("Sword of the King", "gear", "broadsword"),
    ],
)
def test_a_readers_card_is_pictured_by_a_word_of_its_name(name, card_type, icon):
    assert picture(name, card_type) == icon


def test_no_word_calls_for_two_pictures_in_one_type():
    for icons in WORDS.values():
        words = " ".join(icons.values()).split()
        assert not {word for word in words if words.count(word) > 1}


@pytest.mark.parametrize("card_type", POOLS)
def test_numbered_and_lettered_cards_differ(card_type):
    pictures = {picture(f"{card_type.title()} {mark}", card_type) for mark in "1234ABCD"}
    assert len(pictures) == 8


def test_a_picture_from_a_pool_is_no_other_cards():
    fitting = set(NAMES.values()).union(*WORDS.values())
    assert not fitting & set().union(*POOLS.values())


@seeded
@given(strategies.text(), strategies.sampled_from(CardType))
def test_any_name_gets_a_picture_that_is_shipped(name, card_type):
    assert picture(name, card_type) in ICONS


def test_just_the_pictures_that_a_card_can_show_are_shipped_and_are_white():
    shown = {picture(name) for name in NAMES}
    for card_type, icons in WORDS.items():
        shown |= {picture(words.split()[0], card_type) for words in icons.values()}
    for card_type, pool in POOLS.items():
        shown |= {picture(str(number), card_type) for number in range(len(pool))}
    shipped = {asset.path: asset.read() for asset in card_pictures()}
    assert shipped.keys() == {f"{FOLDER}/{icon}.svg" for icon in shown}
    assert {part.get("fill") for file in shipped.values() for part in fromstring(file)} == {"#fff"}


def test_the_pictures_are_saved_for_offline_with_the_boards():
    files = {asset.path: b"" for asset in card_pictures()}
    assert json.loads(with_offline_list(files)["offline.json"])["boards"].keys() == files.keys()
