"""The examples of rule 359, on targets that go wrong, linked instructions and referents."""

import pytest

from runebook_game import Phase
from tests.game.plain_cards import ANT, BEE, ELK, OX, PILFER, SCURRY, SHOO, change, reaction, trigger
from tests.game.scene import Scene, gear, names, spell, unit


@pytest.mark.parametrize(
    ("target", "answer"),
    [("enemy unit", "take control of target"), ("exhausted unit", "ready target")],
)
def test_359_3_e_4_a_target_that_no_longer_fits_its_words_is_not_legal(target, answer):
    table = Scene(f"""
      you: {{hand: [{spell("Hit", "deal 1 to target", target)}, {reaction("Alter", answer, "unit")}]}}
      opponent: {{base: [{unit("Pup", "exhausted: true")}]}}""")
    assert table.play("Hit", "Pup").play("Alter", "Pup").pass_on().damage("Pup") == [0]


def test_359_3_e_8_an_instruction_works_on_those_of_its_targets_that_are_left():
    table = Scene(f"""
      you: {{hand: [{spell("Forked", "deal 2 to target", "two units")}]}}
      opponent: {{hand: [{SHOO}], base: [{ELK}, {OX}]}}""")
    assert table.play("Forked", "Elk", "Ox").respond("Shoo", "Elk").pass_on().damage("Ox") == [2]


def test_359_3_e_9_a_targets_that_have_left_the_board_no_longer_count_as_chosen():
    deny = reaction("Deny", "counter target", "spell that chooses only friendly unit")
    table = Scene(f"""
      you: {{hand: [{spell("Forked", "deal 2 to target", "three units")}]}}
      opponent:
        hand: [{reaction("Purge", "kill all units with 1 might or less")}, {deny}]
        base: [{ANT}, {BEE}, {OX}]""")
    table.play("Forked", "Ant", "Bee", "Ox").respond("Purge").resolve().respond("Deny", "Forked")
    assert table.pass_on().damage("Ox") == [0]


def test_359_3_e_12_a_unit_that_has_gone_has_no_might_to_compare_with():
    molt = spell(
        "Molt",
        "kill target, look at the top 2, draw a unit among them with no more might than target",
        "unit",
    )
    table = (
        Scene(f"""
      you: {{hand: [{molt}], base: [{OX}], deck: [{ANT}, {BEE}]}}
      opponent: {{hand: [{SHOO}]}}""")
        .play("Molt", "Ox")
        .respond("Shoo", "Ox")
        .pass_on()
    )
    assert (names(table.you.hand), "Choose Ant" in table.moves) == (["Ox"], False)


def test_359_3_e_12_a_target_that_is_no_longer_legal_has_no_might_to_deal():
    belt = gear("Belt", "equip: {energy: 1}, bonus: 1")
    table = Scene(f"""
      you:
        hand: [{spell("Swing", "deal target's might to target 2", "equipped unit, enemy unit")}]
        base: [{unit("Pup", f"equipped: [{belt}]")}]
      opponent: {{hand: [{reaction("Unbuckle", "detach target", "gear")}], base: [{OX}]}}""")
    assert table.play("Swing", "Pup", "Ox").respond("Unbuckle", "Belt").pass_on().damage("Ox") == [0]


def test_359_3_e_14_c_damage_that_is_partly_prevented_was_still_dealt():
    hit = spell("Hit", "prevent 2 to target, deal 3 to target, {if: you do, then: [gain 1 xp]}", "unit")
    table = Scene(f"you: {{hand: [{hit}], base: [{OX}]}}").cast("Hit", "Ox")
    assert (table.damage("Ox"), table.you.xp) == ([1], 1)


def test_359_3_e_14_c_a_unit_that_enters_elsewhere_was_still_played():
    summon = spell(
        "Summon",
        "play target 2 there, {if: you do, then: [{do: {effects: [gain 1 xp]}}]}",
        "battlefield, unit in your trash",
    )
    table = (
        Scene(f"""
      you: {{hand: [{summon}], trash: [{unit("Homebody", "instead: [{of: i enter, enters: in a base}]")}]}}
      battlefields: [{{name: Bridge, you: [{ANT}]}}]""")
        .play("Summon", "Bridge", "Homebody")
        .pass_on()
    )
    assert (table.piece("Homebody").location, table.you.xp) == (None, 1)


def test_359_3_e_16_a_trigger_for_the_end_of_the_turn_that_is_made_too_late_never_fires():
    clock = gear("Clock", trigger("your turn ends", "{next: the turn ends, effects: [gain 1 xp]}"))
    assert Scene(f"you: {{base: [{clock}]}}").next_turn().next_turn().you.xp == 0


def test_359_3_e_16_control_that_should_be_given_back_by_a_trigger_that_is_too_late_stays():
    borrow = reaction(
        "Borrow", "take control of target, {next: the turn ends, effects: [return target to hand]}", "unit"
    )
    table = (
        Scene(f"""
      you: {{hand: [{borrow}], base: [{gear("Clock", trigger("your turn ends", "gain 1 xp"))}]}}
      opponent: {{base: [{OX}]}}""")
        .next_phase()
        .play("Borrow", "Ox")
    )
    assert names(table.next_turn().next_turn().you.permanents) == ["Clock", "Ox"]


def test_359_3_e_16_control_that_hangs_on_a_unit_that_has_gone_is_never_gained():
    thief = unit("Thief", trigger("played", "take control of target until i leave the board", "gear"))
    table = Scene(f"{{you: {{hand: [{thief}]}}, opponent: {{hand: [{SHOO}], base: [{gear('Vase')}]}}}}")
    table.play("Thief").choose("Vase").respond("Shoo", "Thief").resolve()
    before = len(table.events)
    assert names(table.resolve().opponent.permanents) == ["Vase"]
    assert not [event for event in table.events[before:] if event.act == "take control"]


def duelling(answer):
    """The attack trigger of a unit with 5 Might has chosen Ox."""
    duelist = unit("Fencer", trigger("attacks", "deal my might to target", "enemy unit here"), might=5)
    return (
        Scene(f"""
      you: {{base: [{duelist}]}}
      opponent: {{hand: [{answer}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}]""")
        .move("Fencer", to="Bridge")
        .choose("Ox")
    )


def test_359_3_f_2_my_might_is_read_as_the_trigger_resolves():
    assert duelling(change("Nip", "-1")).respond("Nip", "Fencer").resolve().resolve().damage("Ox") == [4]


def test_359_3_f_3_the_place_that_a_unit_moved_from_is_noted_as_it_triggers():
    table = Scene(f"""
      opponent: {{hand: [{SHOO}]}}
      battlefields: [{{name: Bridge, you: [{unit("Snail", trigger("moves", "play mech token where it was"))}]}}]""")
    assert table.move("Snail", to="base").respond("Shoo", "Snail").pass_on().where("Mech") == "Bridge"


def test_359_3_f_3_b_a_delayed_trigger_keeps_the_battlefield_of_the_trigger_that_made_it():
    seer = unit("Seer", trigger("holds", "{next: your main phase, effects: [play mech token there]}"))
    table = (
        Scene(f"""
      start: {{phase: beginning}}
      you: {{hand: [{SCURRY}]}}
      battlefields: [{{name: Bridge, you: [{seer}, {ANT}]}}]""")
        .next_phase()
        .play("Scurry", "Seer")
    )
    while table.pass_on().state.turn.phase is not Phase.MAIN:
        table.next_phase()
    assert table.where("Mech") == "Bridge"


def test_359_3_f_4_enemy_is_read_from_the_trigger_and_not_from_its_stolen_source():
    table = duelling(reaction("Steal", "take control of target", "unit")).respond("Steal", "Fencer")
    assert table.resolve().resolve().damage("Ox") == [5]


def test_359_3_f_4_a_stolen_trigger_misses_a_unit_that_is_no_longer_its_enemy():
    table = duelling(PILFER).respond("Pilfer", "Fencer's ability")
    assert table.resolve().resolve().damage("Ox") == [0]


def test_359_3_f_4_a_stolen_trigger_can_be_turned_on_its_own_source():
    table = duelling(reaction("Twist", "take control of target, make new choices for target", "ability"))
    table.respond("Twist", "Fencer's ability").resolve().choose("Fencer").resolve()
    assert names(table.you.trash) == ["Fencer"]


def test_359_3_e_4_a_target_that_is_no_longer_a_unit_is_not_legal():
    petrify = reaction("Petrify", "make target a copy of target 2", "unit, gear")
    table = Scene(f"you: {{hand: [{SHOO}, {petrify}], base: [{ELK}, {gear('Vase')}]}}")
    table.play("Shoo", "Elk").play("Petrify", "Elk", "Vase").pass_on()
    assert names(table.you.permanents) == ["Vase", "Vase"]
