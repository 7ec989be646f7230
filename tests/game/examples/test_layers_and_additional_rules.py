"""The examples of rules 475 to 767, on layers, Mighty, Bonus Damage, new choices and untargetability."""

import pytest

from tests.game.plain_cards import ANT, ELK, OX, SHOO, SLAY, change, reaction, trigger
from tests.game.scene import YOU, Scene, gear, names, spell, unit

BOOST = change("Boost", "+2")


def test_478_4_a_defender_that_loses_its_buff_loses_the_shield_that_being_mighty_gave():
    hero = unit("Hero", "buffed: true, passives: [{affects: me, if: mighty, keywords: [shield]}]", might=4)
    table = Scene(f"""
      you: {{base: [{ANT}], hand: [{reaction("Strip", "remove a buff counter from target", "unit")}]}}
      battlefields: [{{name: Bridge, opponent: [{hero}]}}]""").move("Ant", to="Bridge")
    assert table.might("Hero") == 6
    assert (table.cast("Strip", "Hero").might("Hero"), table.keywords("Hero")) == (4, {})


def test_479_1_b_a_copy_of_a_copy_has_the_first_cards_traits():
    mimic = spell("Mimic", "make target a copy of target 2", "token unit, another unit")
    again = spell("Again", "play a copy of target", "token unit")
    table = Scene(f"you: {{hand: [{mimic}, {again}], base: [Reflection, {ELK}]}}")
    assert names(table.cast("Mimic", "Reflection", "Elk").cast("Again", "Elk").you.permanents) == ["Elk"] * 3


def test_479_2_b_a_passive_gives_other_units_a_tag():
    shepherd = unit("Drover", "passives: [{affects: other friendly units, tags: [herd]}]")
    table = Scene(
        f"you: {{base: [{shepherd}, {ANT}], hand: [{spell('Shear', 'banish all units tagged herd')}]}}"
    )
    assert names(table.cast("Shear").you.banishment) == ["Ant"]


def test_479_4_f_a_cost_falls_with_each_card_played_down_to_its_minimum():
    late = unit(
        "Late", "energy: 3, passives: [{cost_of: me, energy: -the cards you have played this turn, min: 2}]"
    )
    tables = [Scene(f"you: {{played_this_turn: {count}, hand: [{late}]}}") for count in range(3)]
    assert [table.do("Play Late").cost.energy for table in tables] == [3, 2, 2]


def test_481_1_a_raise_and_a_capped_bonus_together_stop_at_their_common_limit():
    table = Scene(f"""
      you: {{hand: [{spell("Top", "give target +2 might max 5", "unit")}]}}
      battlefields: [{{name: Knoll, passives: [{{affects: units here, raise_to: 5}}], you: [{ELK}]}}]""")
    assert table.cast("Top", "Elk").might("Elk") == 5


@pytest.mark.parametrize(("might", "xp"), [(4, 1), (5, 0)])
def test_709_only_a_unit_that_was_below_five_becomes_mighty(might, xp):
    pup = unit("Pup", trigger("i become mighty", "gain 1 xp"), might)
    assert Scene(f"you: {{base: [{pup}], hand: [{BOOST}]}}").play("Boost", "Pup").pass_on().you.xp == xp


def test_711_a_unit_in_the_trash_is_mighty_by_its_printed_might():
    dig = spell("Dig", "return all mighty units in your trash to hand")
    table = Scene(f"you: {{base: [{ELK}], trash: [{OX}], hand: [{BOOST}, {SLAY}, {dig}]}}")
    assert names(table.cast("Boost", "Elk").cast("Slay", "Elk").cast("Dig").you.hand) == ["Ox"]


def test_719_4_a_empowering_attached_gear_does_not_empower_its_wearer():
    pup = unit("Pup", f"equipped: [{gear('Belt', 'equip: {energy: 1}, bonus: 1')}]")
    table = Scene(
        f"you: {{base: [{pup}], hand: [{spell('Exalt', 'empower all gear, stun all units')}]}}"
    ).cast("Exalt")
    assert [(each.empowered, each.stunned) for each in map(table.piece, ("Pup", "Belt"))] == [
        (0, True),
        (1, False),
    ]


def test_722_2_an_inactive_keyword_still_makes_its_gear_a_target():
    pup = unit("Pup", f"equipped: [{gear('Belt', 'equip: {energy: 1}, keywords: [temporary]')}]")
    table = Scene(f"you: {{base: [{pup}], hand: [{spell('Pry', 'banish target', 'gear with temporary')}]}}")
    assert names(table.cast("Pry", "Belt").you.banishment) == ["Belt"]


@pytest.mark.parametrize(("xp", "played", "might"), [(4, 1, 5), (4, 0, 2), (3, 1, 2)])
def test_727_1_b_3_an_ability_behind_two_keywords_needs_both(xp, played, might):
    adept = unit("Adept", "level: {xp: 4, passives: [{affects: me, might: 3, if: legion}]}")
    assert Scene(f"you: {{xp: {xp}, played_this_turn: {played}, base: [{adept}]}}").might("Adept") == might


def test_738_two_additional_turns_come_before_the_other_players_turn():
    again = spell("Again", "take an extra turn")
    table = Scene(f"you: {{hand: [{again}, {again}]}}").cast("Again").cast("Again")
    assert [table.next_turn().state.turn.player is YOU for _ in range(4)] == [True, True, False, True]


def test_751_the_player_who_is_told_to_makes_the_new_choices():
    table = Scene(f"""
      you: {{base: [{ANT}, {ELK}], hand: [{spell("Feed", "buff target", "friendly unit")}]}}
      opponent: {{base: [{OX}], hand: [{reaction("Twist", "make new choices for target", "spell")}]}}""")
    table.play("Feed", "Ant").respond("Twist", "Feed").resolve()
    assert table.state.asked.player is not YOU
    assert [move for move in table.moves if move.startswith("Choose")] == ["Choose Ant", "Choose Elk"]
    assert table.choose("Elk").chain == ["Feed"]


def test_753_3_new_choices_for_a_card_from_facedown_stay_at_its_battlefield():
    table = Scene(f"""
      opponent: {{base: [{OX}], hand: [{reaction("Twist", "make new choices for target", "spell")}]}}
      battlefields:
        - {{name: Bridge, you: [{ANT}, {ELK}], hidden: {spell("Feed", "buff target", "unit", "hidden")}}}""")
    table.play("Feed", "Ant").respond("Twist", "Feed").resolve()
    assert [move for move in table.moves if move.startswith("Choose")] == ["Choose Ant", "Choose Elk"]


def test_758_2_a_target_that_is_out_of_reach_for_a_while_is_hit_once_it_no_longer_is():
    aloof = unit("Aloof", "passives: [{cant: an opponent chooses me, if: mighty}]", might=4)
    table = (
        Scene(f"""
      you: {{hand: [{SHOO}, {reaction("Gloom", "give all units -2 might")}]}}
      opponent: {{hand: [{BOOST}], base: [{aloof}]}}""")
        .play("Shoo", "Aloof")
        .respond("Boost", "Aloof")
        .resolve()
    )
    assert names(table.play("Gloom").pass_on().opponent.hand) == ["Aloof"]


def test_758_2_a_a_target_is_hit_once_the_unit_that_sheltered_it_is_gone():
    guard = unit(
        "Guard", "passives: [{cant: an opponent chooses a friendly unit with less might than me}]", might=3
    )
    table = (
        Scene(f"""
      you: {{hand: [{SHOO}, {SHOO}]}}
      opponent: {{hand: [{BOOST}], base: [{guard}, {ELK}]}}""")
        .play("Shoo", "Elk")
        .respond("Boost", "Guard")
        .resolve()
    )
    assert names(table.play("Shoo", "Guard").pass_on().opponent.hand) == ["Guard", "Elk"]


def test_766_and_767_a_spell_that_ignores_deflect_does_so_for_itself_alone():
    sly = spell("Sly", "stun target", "unit", text="passives: [{ignore: deflect}]")
    table = Scene(f"{{you: {{hand: [{sly}, {SLAY}]}}, opponent: {{base: [Bird]}}}}").play("Sly", "Bird")
    assert (len(table.you.pool.power), len(table.play("Slay", "Bird").you.pool.power)) == (6, 5)


def test_479_1_b_1_a_copy_has_every_printed_trait():
    text = "type: [unit, gear], energy: 3, power: [calm], tag: herd, keywords: [tank], equip: {energy: 1}, bonus: 2"
    yak = unit(
        "Yak", f"{text}, {trigger('holds', 'draw 1')}, effect_text: {{{trigger('dies', 'draw 1')}}}", might=7
    )
    mimic = spell("Mimic", "make target a copy of target 2", "token unit, another unit")
    copy, model = (
        Scene(f"you: {{hand: [{mimic}], base: [Recruit, {yak}]}}")
        .cast("Mimic", "Recruit", "Yak")
        .you.permanents
    )
    assert (copy.card, copy.is_token) == (model.card, True)


def test_479_1_d_gear_that_copies_its_wearers_text_gives_it_a_second_time_while_it_is_attached():
    copying = "copy the text of wearer to the effect text of me while attached"
    lute = gear("Lute", f"equip: {{energy: 1}}, instead: [{{of: i am attached, also: [{copying}]}}]")
    bard = unit("Bard", "keywords: [deflect], passives: [{affects: other friendly units, might: 2}]")
    table = Scene(f"you: {{base: [{bard}, {ANT}, {lute}], hand: [{spell('Unstrap', 'detach all gear')}]}}")
    table.use("Lute", "Bard").resolve()
    assert (table.might("Ant"), table.keywords("Bard"), table.piece("Lute").is_unit) == (
        1 + 2 + 2,
        {"deflect": 2},
        False,
    )
    assert (table.cast("Unstrap").might("Ant"), table.keywords("Bard")) == (1 + 2, {"deflect": 1})


def test_479_1_b_a_copy_of_the_text_alone_leaves_the_name_and_the_might():
    ape = spell("Ape", "copy the text of target 2 to the rules text of target", "unit, another unit")
    table = Scene(f"you: {{hand: [{ape}], base: [{ANT}, {unit('Wall', 'keywords: [tank]', 7)}]}}").cast(
        "Ape", "Ant", "Wall"
    )
    assert (table.might("Ant"), table.keywords("Ant")) == (1, {"tank": 1})


def test_479_3_b_a_passive_gives_other_units_a_keyword_that_works_as_they_are_played():
    seer = unit("Seer", "passives: [{affects: other friendly units, keywords: [vision]}]")
    table = Scene(f"you: {{base: [{seer}], hand: [{ANT}]}}").cast("Ant")
    assert (table.keywords("Seer"), table.moves) == ({}, ["Recycle it", "Leave it on top"])


def test_715_3_bonus_damage_adds_to_what_is_split_and_so_to_the_number_of_targets():
    bear = unit("Bear", trigger("attacks", "deal 5 split among target", "any number of enemy units here"))
    foes = [f"Foe {number}" for number in range(7)]
    table = Scene(f"""
      you: {{base: [{bear}, {gear("Lens", "passives: [{bonus_damage: 1}]")}]}}
      battlefields: [{{name: Bridge, opponent: [{", ".join(map(unit, foes))}]}}]""")
    table.move("Bear", to="Bridge").choose(*foes[:6])
    assert table.resolve().damage(*foes) == [1, 1, 1, 1, 1, 1, 0]


def test_727_1_a_1_a_condition_can_be_a_limit_on_what_you_have_paid_this_turn():
    miser = unit(
        "Miser", "passives: [{affects: me, might: 3, if: the energy you have paid this turn is 2 or less}]"
    )
    table = Scene(f"you: {{base: [{miser}], hand: [{unit('Pup', 'energy: 2')}, {unit('Cub', 'energy: 1')}]}}")
    assert [
        table.play("Pup").might("Miser"),
        table.play("Cub").might("Miser"),
        table.next_turn().might("Miser"),
    ] == [5, 2, 5]


def test_727_1_a_1_a_condition_can_hold_from_the_time_that_you_attack():
    drummer = unit("Drummer", "passives: [{affects: me, might: 3, if: you have attacked this turn}]")
    table = Scene(
        f"{{you: {{base: [{drummer}, {OX}]}}, battlefields: [{{name: Bridge, opponent: [{ANT}]}}]}}"
    )
    assert table.might("Drummer") == 2
    assert table.move("Ox", to="Bridge").pass_on().might("Drummer") == 5
    assert table.next_turn().might("Drummer") == 2


def test_766_and_767_backline_is_ignored_by_one_player_and_still_binds_the_other():
    shy = "keywords: [backline]"
    table = Scene(f"""
      battlefields:
        - name: Bridge
          controller: opponent
          you: [{unit("Sniper", "passives: [{ignore: backline}]", 1)}, {unit("Page", shy, 1)}, {unit("Dud", might=0)}]
          opponent: [{unit("Scribe", shy, 2)}, {unit("Dolt", might=0)}]""").pass_on()
    assert table.moves == ["Assign damage to Scribe", "Assign damage to Dolt"]
    assert table.assign("Scribe").moves == ["Assign damage to Sniper", "Assign damage to Dud"]
