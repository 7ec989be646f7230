"""The short wordings that rules 355.9 and 355.10 sort into targets and others, and those of the game actions."""

import pytest

from runebook_game import Choice
from tests.game.plain_cards import ANT, BEE, ELK, MUSE, OX, trigger
from tests.game.scene import Scene, gear, names, spell, unit


def holding(card, more=""):
    return Scene(f"""
      you:
        pool: {{energy: 2}}
        runes: [calm]
        legend: {{name: Queen, type: legend, exhausted: true}}
        hand: [{card}, {unit("Cub")}]
        base: [{ANT}, {gear("Vase")}, {more}]
        trash: [{BEE}, {MUSE}]
        deck: [{unit("Doe")}, {unit("Eel")}]
        rune_deck: [mind]
      opponent: {{legend: {{name: King, type: legend}}}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}]""")


def targets(table):
    choices = [move for move in table.moves if move.startswith("Choose ")]
    return {move.removeprefix("Choose ") for move in choices} if table.asked[1] is Choice.TARGET else set()


@pytest.mark.parametrize(
    ("effects", "target", "offered"),
    [
        ("kill target", "unit", {"Ant", "Ox"}),  # 355.9.a
        ("recycle target", "unit in your trash", {"Bee"}),  # 355.9.a, 355.10.a
        ("kill target", "enemy unit", {"Ox"}),  # 355.9.b
        ("kill target", "friendly unit", {"Ant"}),
        ("kill target", "unit with 4 might or more", {"Ox"}),
        ("ready target", "legend", {"Queen", "King"}),  # 355.10.a
        ("play a unit in your hand ignoring its cost", "", set()),
        ("kill target", "unit at a battlefield", {"Ox"}),  # 355.10.b, 355.10.d.2
        ("kill all units there", "battlefield", {"Bridge"}),  # 355.10.b, 355.10.d
        ("play a unit in your hand to a battlefield", "", set()),
        ("{of: a friendly unit dies, effects: [return it to hand], once: true}", "", set()),  # 355.10.c
        ("{of: target dies, effects: [return it to hand], once: true}", "friendly unit", {"Ant"}),
        ("kill all units at a battlefield", "", set()),  # 355.10.d
        ("kill target, target's controller draws 2", "unit", {"Ant", "Ox"}),
        ("recycle all cards in your trash", "", set()),
        ("each player kills one friendly unit", "", set()),  # 355.10.e
        ("recycle one friendly rune", "", set()),  # 355.10.f
        ("recycle target", "friendly rune", {"Calm Rune"}),
        ("ready one friendly legend", "", set()),  # 355.10.g
        ("ready target", "friendly legend", {"Queen"}),
        ("exhaust target", "enemy legend", {"King"}),
    ],
)
def test_355_10_a_spell_asks_for_its_targets_and_for_nothing_else_as_it_is_played(effects, target, offered):
    table = holding(spell("Trick", effects, target)).do("Play Trick")
    assert targets(table) == offered
    assert table.choose(*sorted(offered)[:1]).asked[1] is Choice.RESPONSE


def test_355_9_c_an_ability_can_target_its_own_source():
    table = holding(unit("Pup", trigger("played", "buff target", "friendly unit"))).play("Pup")
    assert targets(table) == {"Ant", "Pup"}


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("extra_cost: kill a friendly unit", ["Choose Shy"]),
        (
            trigger("played", "draw 1", text="cost: kill another friendly unit"),
            ["Use the ability", "Choose Shy"],
        ),
        (
            trigger("played", "buff target", "enemy unit", "cost: spend a buff"),
            ["Use the ability", "Choose Ox", "Choose Shy"],
        ),
    ],
)
def test_355_10_c_what_pays_a_cost_is_no_target(text, moves):
    shy = unit("Shy", "buffed: true, passives: [{cant: a player chooses me}]")
    table = holding(unit("Pup", text), shy).do("Play Pup", *moves).pass_on()
    assert not any(each.is_buffed for each in table.you.permanents)


def test_355_10_c_the_object_of_a_trigger_is_no_target():
    mourner = unit("Mourner", trigger("a friendly unit dies", "kill target", "gear"))
    table = holding(spell("Trick", "kill target", "unit"), mourner).cast("Trick", "Ant")
    assert (targets(table), table.choose("Vase").asked[1]) == ({"Vase"}, Choice.RESPONSE)


@pytest.mark.parametrize(
    ("target", "chosen"),
    [
        ("unit", ["Ox"]),
        ("friendly unit", ["Ant"]),
        ("two friendly units at the same location", ["Ant", "Elk"]),
    ],
)
def test_427_3_a_buff_goes_to_each_unit_that_is_chosen(target, chosen):
    table = holding(spell("Trick", "buff target", target), ELK).cast("Trick", *chosen)
    assert [each.name for each in table.state.permanents if each.is_buffed] == chosen


@pytest.mark.parametrize(
    ("effects", "chosen", "banished"),
    [
        ("banish a card in your hand", ["Cub"], ["Cub"]),
        ("banish two cards in your trash", ["Bee", "Muse"], ["Bee", "Muse"]),
        ("look at the top 2, draw a card among them, banish all cards among them", ["Doe"], ["Eel"]),
    ],
)
def test_428_5_cards_are_banished_from_any_zone(effects, chosen, banished):
    assert names(holding(spell("Trick", effects)).cast("Trick").choose(*chosen).you.banishment) == banished


def test_429_6_a_kill_can_be_part_of_a_cost():
    flask = gear("Flask", "abilities: [{cost: {energy: 2, also: [kill me]}, effects: [draw 1]}]")
    table = holding(MUSE, flask).use("Flask")
    assert (table.piece("Flask"), names(table.resolve().you.hand)[-1]) == (None, "Doe")


@pytest.mark.parametrize(
    ("added", "energy", "power"),
    [("2 energy", 2, ()), ("1 order power", 0, ("order",)), ("1 energy and 1 calm power", 1, ("calm",))],
)
def test_430_5_what_is_added_goes_to_the_pool(added, energy, power):
    pool = holding(spell("Trick", f"add {added}")).cast("Trick").you.pool
    assert (pool.energy, pool.power) == (2 + energy, power)


@pytest.mark.parametrize(("rune_deck", "cards"), [("mind, mind", 0), ("mind", 1), ("", 1)])
def test_431_5_a_card_can_ask_whether_all_its_runes_were_channeled(rune_deck, cards):
    dig = spell("Dig", "channel 2 exhausted, {if: [you do, that much is 2], then: [], else: [draw 1]}")
    assert len(Scene(f"you: {{hand: [{dig}], rune_deck: [{rune_deck}]}}").cast("Dig").you.hand) == cards
