"""The examples of rules 805 to 832."""

import pytest

from tests.game.plain_cards import AMULET, ANT, BEE, MUSE, OX, VETO, trigger
from tests.game.scene import Scene, gear, names, spell, unit


def test_808_1_d_1_a_death_in_combat_that_is_replaced_triggers_nothing():
    table = (
        Scene(f"""
      you: {{base: [{unit("Moth", trigger("dies", "gain 1 xp"))}, {AMULET}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}]""")
        .move("Moth", to="Bridge")
        .pass_on()
    )
    assert (names(table.you.permanents), table.you.xp) == (["Moth"], 0)


def test_811_1_d_2_every_unit_of_a_group_is_chosen_at_the_hidden_cards_battlefield():
    feast = spell("Feast", "buff target", "any number of units", "hidden")
    table = Scene(
        f"{{you: {{base: [{OX}]}}, battlefields: [{{name: Bridge, you: [{ANT}, {BEE}], hidden: {feast}}}]}}"
    )
    table.do("Play Feast").choose("Ant")
    assert (table.refuses("Choose Bee"), table.refuses("Choose Ox") is not None) == (None, True)


def test_820_1_d_1_a_repeated_spell_plays_its_token_twice():
    levy = spell("Levy", "play mech token", text="repeat: {energy: 1}")
    assert (
        names(Scene(f"you: {{hand: [{levy}]}}").cast("Levy", "Pay for Repeat").you.permanents) == ["Mech"] * 2
    )


def test_820_1_d_1_a_trigger_can_be_repeated_for_a_discard():
    archer = unit("Archer", trigger("attacks", "deal my might to all enemy units", text="repeat: discard 1"))
    table = Scene(
        f"{{you: {{base: [{archer}], hand: [{ANT}]}}, battlefields: [{{name: Bridge, opponent: [{OX}]}}]}}"
    )
    table.move("Archer", to="Bridge").do("Pay for Repeat").choose("Ant").pay().resolve()
    assert (table.damage("Ox"), names(table.you.trash)) == ([4], ["Ant"])


def test_822_1_d_a_unit_that_may_ambush_enemies_needs_no_unit_of_yours_there():
    ambush = "{play_to: battlefields where your opponent has units, reaction: true}"
    table = Scene(f"""
      start: {{player: opponent}}
      you: {{hand: [{unit("Lynx", f"passives: [{ambush}]")}]}}
      opponent: {{hand: [{MUSE}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}, {{name: Camp}}]""")
    assert table.play("Muse").respond("Lynx").where("Lynx") == "Bridge"


def test_831_2_two_units_that_each_grant_disarm_both_have_it_twice():
    sergeant = unit("Sergeant", "passives: [{affects: friendly units, keywords: [disarm]}]")
    assert Scene(f"you: {{base: [{sergeant}], hand: [{sergeant}]}}").play("Sergeant").keywords(
        "Sergeant"
    ) == {"disarm": 2}


def proud(objects, text=""):
    return spell("Proud", "{if: showed off, then: [gain 1 xp]}", text=f"show_off: {objects}, {text}")


def test_832_1_b_1_what_is_shown_off_must_have_the_quality_that_is_asked_for():
    table = Scene(
        f"you: {{hand: [{proud('a card that costs 6 or more')}, {ANT}, {unit('Duke', 'energy: 6')}]}}"
    )
    assert [move for move in table.do("Play Proud").moves if move.startswith("Show")] == ["Show off Duke"]


def test_832_1_c_4_the_card_that_was_shown_off_may_be_discarded_for_the_same_spell():
    table = Scene(f"you: {{hand: [{proud('a unit', 'extra_cost: discard 1')}, {ANT}]}}")
    assert (table.cast("Proud", "Show off Ant", "Ant").you.xp, table.you.hand) == (1, ())


def test_832_1_c_3_a_set_with_different_names_may_come_from_the_hand_and_the_board():
    table = Scene(
        f"you: {{hand: [{proud('three units with different names')}, {ANT}, {OX}], base: [{BEE}, {ANT}]}}"
    )
    table.do("Play Proud", "Show off Ant")
    assert [move for move in table.moves if move.startswith("Show")] == ["Show off Bee", "Show off Ox"]
    assert table.do("Show off Ox", "Show off Bee").resolve().you.xp == 1


def test_832_1_b_1_too_few_different_names_cannot_be_shown_off():
    table = Scene(
        f"you: {{hand: [{proud('three units with different names')}, {ANT}], base: [{BEE}, {ANT}]}}"
    )
    assert table.cast("Proud").you.xp == 0


@pytest.mark.parametrize(
    ("answers", "power", "xp"),
    [(["Skip Show Off", "Show off Ox"], 0, 0), (["Show off Epic", "Skip Show Off"], 1, 1)],
)
def test_832_2_a_each_show_off_counts_only_for_the_text_from_the_same_source(answers, power, xp):
    granted = "show_off: a mighty unit, passives: [{cost_of: me, power: -1, if: showed off}]"
    own = "power: [any], show_off: a spell that costs 6 or more, passives: [{cant: i am countered, if: showed off}]"
    table = Scene(f"""
      you:
        hand: [{spell("Boast", "gain 1 xp", text=own)}, {spell("Epic", "draw 1", text="energy: 6")}]
        base: [{OX}, {gear("Stage", f"passives: [{{affects: friendly spells, {granted}}}]")}]
      opponent: {{hand: [{VETO}]}}""")
    table.play("Boast", *answers).respond("Veto", "Boast").pass_on()
    assert (6 - len(table.you.pool.power), table.you.xp) == (power, xp)


def facedown(text):
    table = Scene(f"""
      you: {{base: [{BEE}]}}
      battlefields: [{{name: Bridge, you: [{ANT}], hidden: {unit("Imp", f"keywords: [hidden], {text}")}}}]""")
    return table.play("Imp")


def test_811_1_d_3_a_play_effect_that_asks_for_another_location_chooses_freely():
    assert facedown(trigger("played", "buff target", "friendly unit at another location")).moves == [
        "Choose Bee"
    ]


def test_811_1_d_3_a_a_play_effect_whose_unit_is_gone_before_it_is_finalized_has_no_target():
    table = facedown(
        f"{trigger('played', 'kill target', 'another friendly unit')}, instead: [{{of: i enter, also: [banish me]}}]"
    )
    assert (names(table.you.permanents), table.rules[-1]) == (["Bee", "Ant"], "403.4")


def test_820_2_a_one_mode_that_is_chosen_twice_takes_its_targets_in_the_order_given():
    modes = "[{targets: [unit], effects: [stun target]}, {targets: [gear], effects: [kill target]}]"
    table = Scene(f"""
      you: {{hand: [{{name: Salvo, type: spell, repeat: {{energy: 1}}, modes: {modes}}}]}}
      opponent: {{base: [{gear("Jug")}, {gear("Vase")}]}}""")
    table.cast("Salvo", "Pay for Repeat", "Choose mode 2", "Choose mode 2", "Vase", "Jug")
    assert names(table.opponent.trash) == ["Vase", "Jug"]
