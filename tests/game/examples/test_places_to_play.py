"""The examples on where a unit may be played: rules 355.17, 420.3.b.2, 440.2.c, 811.1.d.3 and 822.1.d."""

import pytest

from tests.game.plain_cards import ANT, BEE, ELK, MUSE, OX, SCURRY, trigger
from tests.game.scene import Scene, gear, names, spell, unit

HELP = spell("Help", "play a unit in your hand to a friendly battlefield", keywords="hidden")
ROOST = "name: Roost, passives: [{optional_cost: {power: [any, any]}, for: units, play_here: true}]"


def places(table):
    return [move.removeprefix("Play to ") for move in table.moves if move.startswith("Play to ")]


def test_355_17_a_unit_must_go_to_one_of_the_places_that_the_effect_requires():
    table = Scene(f"""
      you: {{hand: [{HELP}, {ELK}]}}
      battlefields: [{{name: Bridge, you: [{ANT}]}}, {{name: Camp, you: [{BEE}]}}, {{name: Ford}}]""")
    assert places(table.cast("Help").choose("Elk")) == ["Bridge", "Camp"]
    assert table.refuses("Play to base") == "355.17"


def heralding(effects):
    table = Scene(f"""
      you: {{base: [{unit("Herald", trigger("attacks", effects))}], deck: [{ELK}, {MUSE}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}, {{name: Camp, you: [{ANT}]}}, {{name: Ford}}]""")
    return table.move("Herald", to="Bridge").resolve().choose("Elk")


CALL = "reveal the top 2, banish a unit among them, play them optionally here"


def test_355_17_a_place_that_an_effect_only_allows_is_one_more_to_choose_from():
    assert places(heralding(CALL)) == ["base", "Bridge", "Camp"]


def test_420_3_b_2_here_is_read_as_the_ability_resolves_and_not_as_the_unit_is_finalized():
    table = heralding(f"{CALL}, recall me")
    assert (table.where("Herald"), table.do("Play to Bridge").where("Elk")) == ("base", "Bridge")


def test_355_17_a_of_two_requirements_that_conflict_the_player_chooses_one():
    table = Scene(f"""
      you: {{hand: [{ELK}]}}
      battlefields: [{{name: Peak, you: [{ANT}], hidden: {HELP}}}, {{{ROOST}}}]""")
    table.cast("Help").choose("Elk", "Pay the extra cost")
    assert places(table) == ["Peak", "Roost"]
    assert len(table.do("Play to Peak").cost.power) == 2


def test_355_17_a_a_place_that_meets_both_requirements_is_the_only_choice():
    table = Scene(f"""
      you: {{hand: [{HELP}, {ELK}]}}
      battlefields: [{{name: Peak, you: [{ANT}]}}, {{{ROOST}, you: [{BEE}]}}]""")
    table.cast("Help").choose("Elk", "Pay the extra cost")
    assert (places(table), table.pay().where("Elk")) == ([], "Roost")


def test_355_17_b_a_units_own_restriction_beats_the_place_that_an_effect_requires():
    picky = unit("Picky", "passives: [{play_to: battlefields you scored this turn, only: true}]")
    table = Scene(f"{{you: {{hand: [{HELP}, {picky}]}}, battlefields: [{{name: Bridge, you: [{ANT}]}}]}}")
    assert names(table.cast("Help").choose("Picky").you.hand) == ["Picky"]


def raiding(then=""):
    raid = spell(
        "Raid",
        f"play target to an enemy occupied battlefield ignoring its energy cost, {then}",
        "unit in your trash",
    )
    return Scene(f"""
      you: {{hand: [{raid}], trash: [{ELK}]}}
      battlefields: [{{name: Bridge, opponent: [{ANT}]}}, {{name: Camp, opponent: [{BEE}]}}, {{name: Ford}}]""")


def test_420_3_b_2_any_battlefield_that_fits_may_be_chosen_as_the_unit_is_finalized():
    assert places(raiding().cast("Raid", "Elk")) == ["Bridge", "Camp"]


def test_420_3_b_2_with_no_such_battlefield_by_then_the_unit_fails_to_finalize():
    table = raiding("recall all enemy units").cast("Raid", "Elk")
    assert (table.piece("Elk"), "Elk" in names(table.you.trash)) == (None, True)


def test_440_2_c_a_token_is_created_wherever_it_could_be_played():
    table = Scene(f"""
      you: {{hand: [{spell("Mold", "create recruit token")}]}}
      battlefields: [{{name: Bridge, you: [{ANT}]}}, {{name: Ford}}]""").cast("Mold")
    assert table.moves == ["Create at base", "Create at Bridge"]
    assert table.do("Create at Bridge").where("Recruit") == "Bridge"


def test_811_1_d_3_a_facedown_unit_that_is_played_elsewhere_chooses_where_it_was_played_to():
    imp = unit("Imp", f"keywords: [hidden], {trigger('played', 'stun target', 'another unit')}")
    table = Scene(f"""
      you: {{hand: [{spell("Road", "{play_to: battlefields, for: friendly units, once: true}")}]}}
      battlefields: [{{name: Bridge, you: [{ANT}], hidden: {imp}}}, {{name: Camp, opponent: [{OX}]}}]""")
    table.cast("Road").play("Imp", "Play to Camp")
    assert (table.moves, table.state.lasting) == (["Choose Ox"], ())


@pytest.mark.parametrize(
    ("passive", "on_a_chain"), [("", True), ("{cant: an opponent ambushes, if: there is a chain}", False)]
)
def test_822_1_d_an_ambush_can_be_held_to_the_timing_of_an_action(passive, on_a_chain):
    table = Scene(f"""
      you: {{base: [{ELK}, {ANT}], hand: [{unit("Lynx", "keywords: [ambush]")}, {SCURRY}]}}
      opponent: {{base: [{gear("Bell", f"passives: [{passive}]")}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}]""")
    showdown = table.move("Elk", "Ant", to="Bridge").state
    assert table.play("Lynx").where("Lynx") == "Bridge"
    table.state = showdown
    assert ("Play Lynx" in table.play("Scurry", "Ant").moves) is on_a_chain
