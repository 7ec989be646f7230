"""The large card."""

from tests.board.test_bridge import RAID, Reader


def account(card, name):
    rows = card.select(f'[aria-label="How its {name} comes about"] li')
    return [(row.span.text, row.a.text) for row in rows]


def test_a_might_is_accounted_for_with_each_rule():
    raider = {"card": "Ash Raider", "buffed": True, "equipped": ["Notched Axe"]}
    reader = Reader({**RAID, "you": {"base": [raider]}, "goal": None})
    reader.press("Move Ash Raider", "Move to Bridge")
    card = reader.read("your Ash Raider")
    rows = account(card, "Might")
    assert rows[0] == ("Printed Might 2", "143.2.a")
    assert {words.partition(":")[0] for words, _ in rows[1:]} == {"Buff", "Notched Axe", "Assault"}
    assert rows[-1][0].endswith(card.select_one(".rb-strength").text)


def test_a_cost_is_accounted_for_before_and_while_it_is_paid():
    bridge = {"name": "Bridge", "opponent": ["Mirror Monk"]}
    reader = Reader({"title": "Tax", "you": {"hand": ["Fire Dart"]}, "battlefields": [bridge]})
    assert len(account(reader.read("your Fire Dart"), "Cost")) == 1
    reader.press("Play Fire Dart", "Choose Mirror Monk")
    _, (words, rule) = account(reader.read("your Fire Dart"), "Cost")
    assert words.startswith("Deflect 2 Energy and 1")
    assert rule.startswith("809.1")


def test_a_use_is_a_button_or_else_its_refusal():
    reader = Reader({**RAID, "you": {"hand": ["Still the Air"], "base": ["Camp Cook"]}})
    why = reader.read("your Still the Air").select_one(".rb-why").text
    assert why.startswith("You cannot play it.")
    assert why.endswith("355.8")
    assert [use.text for use in reader.read("your Camp Cook").select(".rb-uses button")] == ["Move it"]


def test_an_enemy_card_and_the_trash_can_be_read_but_not_a_hidden_card():
    lurker = {"name": "Lurker", "keywords": ["hidden"]}
    bridge = {"name": "Bridge", "opponent": ["Reed Sentry"], "hidden": lurker}
    reader = Reader({"title": "T", "opponent": {"trash": ["Fire Dart"]}, "battlefields": [bridge]})
    trash = reader.read("your opponent's trash, 1 card").text
    assert "Your opponent's trashFire Dart. Spell · 2 Energy. Action. Deal 2" in trash
    sentry = reader.read("your opponent's Reed Sentry")
    assert sentry.select_one("[data-term]")["href"] == "/glossary/#shield"
    for key in [f"piece:{number}" for number in range(100)]:
        assert "Lurker" not in str(reader.read_key(key))


def test_a_battlefield_is_read_whole():
    well = {"name": "Well", "abilities": [{"when": "you conquer here", "effects": ["draw 1"]}]}
    card = Reader({"title": "T", "battlefields": [well]}).read("Well, uncontrolled")
    assert "draw 1" in card.select_one(".rb-text").text


def test_a_card_that_has_gone_leaves_nothing_to_read():
    assert not Reader(RAID).read_key("piece:9999").text
