"""Replacement effects, prevention and "can't" (054, 367 to 375, 438)."""

import pytest

from runebook_game import Choice
from tests.game.scene import OPPONENT, YOU, Scene, gear, names, spell, unit

CHARM = gear("Charm", "instead: [{of: a friendly unit dies, effects: [kill me, heal it, recall it]}]")
DOOM = spell("Doom", "kill all units")
MARK = spell("Mark", "{of: target takes damage, times: 2}", "unit")


def test_a_replaced_death_triggers_no_deathknell():
    table = Scene(f"you: {{base: [Bell Ringer, {CHARM}], hand: [{DOOM}]}}").cast("Doom")
    assert (names(table.you.permanents), table.chain) == (["Bell Ringer"], [])  # 383.2.c.3.a
    assert table.rules.count("383.2.c.3.a") == 1
    assert "That death does not happen, so it does not trigger the Deathknell of Bell Ringer." in table.log


def test_you_choose_which_of_two_deaths_one_effect_replaces():
    table = Scene(f"you: {{base: [Camp Cook, Trail Scout, {CHARM}], hand: [{DOOM}]}}").cast("Doom")
    assert table.asked_under == "372"
    assert names(table.do("Apply Charm to Trail Scout").you.permanents) == ["Trail Scout"]  # 373


def test_the_controller_of_the_object_orders_the_effects_on_it():
    table = Scene(
        f"{{you: {{hand: [{MARK}, Glazed Ward, Falling Rock]}}, battlefields: [{{name: Bridge, "
        f"opponent: [Storm Titan]}}]}}"
    )
    table.cast("Mark", "Storm Titan").cast("Glazed Ward", "Storm Titan").cast("Falling Rock", "Storm Titan")
    assert table.asked == (OPPONENT, Choice.REPLACEMENT_ORDER)  # 372
    before = table.state
    assert table.do("Apply Mark").damage("Storm Titan") == [5]
    table.state = before
    assert table.do("Apply Glazed Ward").damage("Storm Titan") == [2]


def test_an_effect_applies_once_to_an_event_and_to_what_replaces_it():
    twin = gear("Twin", "instead: [{of: you draw a card, effects: [draw 2]}]")
    assert (
        len(Scene(f"you: {{base: [{twin}], hand: [Second Look]}}").cast("Second Look").you.hand) == 2
    )  # 370.2


def test_an_effect_applies_to_events_that_its_source_leaves_in():
    nurse = unit("Nurse", "instead: [{of: another friendly unit dies, effects: [heal it, exhaust it]}]")
    table = Scene(f"you: {{base: [{nurse}, Camp Cook, Trail Scout], hand: [{DOOM}]}}").cast("Doom")
    assert names(table.you.permanents) == ["Camp Cook", "Trail Scout"]  # 370.4


def test_a_limit_a_turn_is_used_up_and_comes_back():
    table = Scene("you: {base: [Stubborn Mule], hand: [Final Verdict, Final Verdict]}").cast(
        "Final Verdict", "Stubborn Mule"
    )
    assert table.piece("Stubborn Mule")
    assert not table.cast("Final Verdict", "Stubborn Mule").piece("Stubborn Mule")  # 371.1


def test_an_optional_effect_that_is_passed_over_can_be_used_later():
    mint = gear("Mint", "instead: [{of: you play a token unit, may: true, each_turn: 1, plus: 1}]")
    table = Scene(
        f"you: {{base: [{mint}], hand: [{spell('Levy', 'play recruit token, play ready mech token')}]}}"
    )
    table.cast("Levy").do("Skip the ability", "Use the ability")  # 371.2.b
    made = [(token.name, token.exhausted) for token in table.you.permanents[1:]]
    assert made == [("Recruit", True), ("Mech", False), ("Mech", False)]  # 375


def test_a_replaced_cost_is_still_paid():
    table = Scene(f"you: {{base: [Camp Cook, {CHARM}], hand: [Grave Glutton]}}").play(
        "Grave Glutton", "Camp Cook"
    )
    assert names(table.you.permanents) == ["Camp Cook", "Grave Glutton"]  # 357.2.a


def test_if_you_do_fails_on_a_replaced_action_and_other_linked_instructions_go_on():
    grip = spell("Grip", "kill target, {if: you do, then: [gain 1 xp]}, target's controller draws 2", "unit")
    table = Scene(f"{{you: {{hand: [{grip}]}}, opponent: {{base: [Camp Cook, {CHARM}]}}}}").cast(
        "Grip", "Camp Cook"
    )
    assert (table.you.xp, len(table.opponent.hand)) == (0, 2)  # 359.3.e.14.b


def test_a_unit_that_is_banished_instead_has_no_controller_to_refer_to():
    void = gear("Void", "instead: [{of: a unit dies, effects: [banish it]}]")
    blade = spell("Blade", "kill target, target's controller draws 2", "unit")
    table = Scene(f"{{you: {{hand: [{blade}], base: [{void}]}}, opponent: {{base: [Camp Cook]}}}}").cast(
        "Blade", "Camp Cook"
    )
    assert (names(table.opponent.banishment), table.opponent.hand) == (["Camp Cook"], ())  # 359.3.e.12


def test_equipment_lends_its_replacement_and_this_is_the_equipment():
    table = Scene("you: {base: [{card: Camp Cook, equipped: [Lucky Gorget]}], hand: [Final Verdict]}").cast(
        "Final Verdict", "Camp Cook"
    )
    assert (names(table.you.permanents), names(table.you.trash)) == (
        ["Camp Cook"],
        ["Lucky Gorget", "Final Verdict"],
    )  # 136.2.d


def test_a_unit_can_say_how_it_enters():
    table = Scene(f"you: {{hand: [{unit('Hare', 'instead: [{of: I enter, enters: ready}]')}]}}").play("Hare")
    assert not table.piece("Hare").exhausted  # 369.3


def test_a_greater_loss_keeps_the_floor_of_the_effect_that_it_changes():
    hex_ = gear("Hex", "instead: [{of: a unit loses might, plus: 1}]")
    sap = spell("Sap", "give target -1 might min 1", "up to two units")
    table = Scene(f"you: {{base: [{hex_}, Trail Scout, Storm Titan], hand: [{sap}]}}").cast(
        "Sap", "Trail Scout", "Storm Titan"
    )
    assert (table.might("Trail Scout"), table.might("Storm Titan")) == (1, 5)  # 375


def test_a_death_that_is_replaced_by_nothing_does_not_loop():
    ghost = unit("Ghost", "damage: 2, instead: [{of: I die, effects: []}]")
    assert Scene(f"you: {{base: [{ghost}]}}").asked == (YOU, Choice.MAIN_PHASE)  # 322


def test_prevention_wears_down_and_prevented_damage_is_not_dealt():
    ox = unit("Ox", "abilities: [{when: I take damage, effects: [gain 1 xp]}]", 9)
    table = Scene(
        f"{{you: {{hand: [Glazed Ward, Fire Dart, Fire Dart]}}, battlefields: [{{name: Bridge, you: [{ox}]}}]}}"
    )
    table.cast("Glazed Ward", "Ox").play("Fire Dart", "Ox").pass_on()
    assert (table.damage("Ox"), table.you.xp) == ([0], 0)  # 438.4
    assert (table.play("Fire Dart", "Ox").pass_on().damage("Ox"), table.you.xp) == ([1], 1)  # 438.3.b


def test_prevention_counts_bonus_damage_and_ends_with_the_turn():
    table = Scene(
        "{you: {hand: [Glazed Ward, Falling Rock], base: [Lens Grinder]}, "
        "battlefields: [{name: Bridge, you: [Storm Titan]}]}"
    )
    before = table.cast("Glazed Ward", "Storm Titan").state
    assert table.cast("Falling Rock", "Storm Titan").damage("Storm Titan") == [2]  # 715.4.a
    table.state = before
    assert table.next_turn().state.lasting == ()


def fight(might, *defenders):
    return Scene(f"""
      battlefields:
        - {{name: Bridge, controller: opponent, you: [{unit("Ox", might=might)}],
           opponent: [{", ".join(defenders)}]}}""").pass_on()


def test_lethal_damage_is_assigned_with_prevention_in_mind():
    table = fight(
        6, unit("Crab", "instead: [{of: I take damage, prevent: 3}]"), unit("Ant"), unit("Bee")
    ).assign("Crab")
    assert table.events[-1].amount == 5  # 438.5.a


def test_doubled_combat_damage_is_doubled_once():
    table = fight(3, unit("Reed", "instead: [{of: I take damage, times: 2}]"), unit("Ant"))
    assert [
        event.amount for event in table.events if event.rule == "467.2.d" and event.thing.name == "Reed"
    ] == [2]
    assert table.opponent.permanents == ()  # 467.2.c.5


def test_a_tank_that_cannot_take_damage_is_left_out():
    table = fight(2, unit("Mist", "keywords: [tank], passives: [{cant: I take damage}]"), unit("Ant"))
    assert names(table.opponent.trash) == ["Ant"]  # 467.2.c.10


def test_a_keyword_that_is_ignored_binds_only_the_other_player():
    ox = unit("Ox", "passives: [{ignore: tank}]")
    table = Scene(
        f"battlefields: [{{name: Bridge, controller: opponent, you: [{ox}], opponent: [Oak Bulwark, Trail Scout]}}]"
    )
    assert table.pass_on().refuses("Assign damage to Trail Scout") is None  # 766


def test_any_damage_of_yours_can_be_made_lethal():
    wyrm = unit("Wyrm", "passives: [{allow: lethal damage}]")
    table = Scene(f"{{you: {{base: [{wyrm}], hand: [Twin Sparks]}}, opponent: {{base: [Storm Titan]}}}}")
    assert not table.cast("Twin Sparks", "Skip Repeat", "Storm Titan").piece("Storm Titan")  # 142.4.c


LAIR = "{name: Lair, you: [Camp Cook], passives: [{cant: a unit moves from here to base}]}"


def test_a_move_that_cannot_happen_is_negated_and_the_rest_goes_on():
    table = Scene(
        f"{{you: {{hand: [{spell('Gust', 'move target to base, buff target', 'unit')}]}}, battlefields: [{LAIR}]}}"
    )
    assert table.refuses("Move Camp Cook") == "054.1"
    assert (table.cast("Gust", "Camp Cook").where("Camp Cook"), table.might("Camp Cook")) == (
        "Lair",
        2,
    )  # 358.3.a


def test_a_spell_that_cannot_be_countered_can_be_chosen_and_resolves():
    sure = spell("Sure", "gain 1 xp", text="passives: [{cant: I am countered}]")
    table = Scene(f"{{you: {{hand: [{sure}]}}, opponent: {{hand: [Still the Air]}}}}")
    assert table.play("Sure").respond("Still the Air", "Sure").pass_on().you.xp == 1  # 054.1


def test_what_cannot_be_chosen_is_no_target_for_an_enemy_but_is_hit_by_all():
    table = Scene(f"{{you: {{hand: [Daze, {DOOM}], base: [Camp Cook]}}, opponent: {{base: [Veiled Envoy]}}}}")
    assert table.do("Play Daze").refuses("Choose Veiled Envoy") == "758"
    assert not table.do("Cancel").cast("Doom").piece("Veiled Envoy")  # 355.10.d


def test_a_target_that_becomes_untargetable_is_missed():
    shy = unit("Shy", "passives: [{cant: I am chosen by an enemy spell, if: I am in a base}]")
    table = Scene(
        f"{{you: {{hand: [Daze]}}, opponent: {{hand: [Fall Back]}}, battlefields: [{{name: Bridge, "
        f"opponent: [{shy}]}}]}}"
    )
    assert not table.play("Daze", "Shy").respond("Fall Back", "Shy").pass_on().piece("Shy").stunned  # 758.1


def test_a_restriction_on_where_to_play_beats_a_permission():
    worm = unit("Worm", "passives: [{play_to: battlefield you scored this turn, only: true}]")
    field = (
        "{name: Scree, you: [Camp Cook], scored: [you], passives: [{cant: a player plays a unit to here}]}"
    )
    assert Scene(f"{{you: {{hand: [{worm}]}}, battlefields: [{field}]}}").refuses("Play Worm") == "355.17.b"


@pytest.mark.parametrize(
    ("text", "might"), [("", 3), ("instead: [{of: I enter, also: [give me +4 might]}]", 7)]
)
def test_what_is_done_as_a_unit_enters_reaches_that_unit(text, might):
    arch = gear("Arch", "instead: [{of: a friendly unit enters, also: [buff it]}]")
    table = Scene(f"you: {{base: [{arch}], hand: [{unit('Hare', text)}]}}").play("Hare")
    assert table.do(*["Apply Arch"] * bool(text)).might("Hare") == might  # 370.1.b.1
