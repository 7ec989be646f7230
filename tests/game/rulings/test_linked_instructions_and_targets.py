"""The mechanisms of Riot's rulings on linked instructions, targets, counters and "can't"."""

import pytest

from tests.game.plain_cards import (
    AMULET,
    ANT,
    BEE,
    BOUNTY,
    ELK,
    MIRE,
    MUSE,
    OX,
    PILFER,
    SCATTER,
    SCURRY,
    SHOO,
    VETO,
    reaction,
    trigger,
)
from tests.game.scene import Scene, gear, names, spell, unit


def hunted(yours="", theirs=""):
    return Scene(f"""
      you: {{hand: [{BOUNTY}, {yours}]}}
      opponent: {{{theirs}}}
      battlefields: [{{name: Bridge, opponent: [{ELK}]}}]""")


def test_359_3_e_14_a_a_target_that_flees_lives_and_earns_its_controller_nothing():
    table = hunted(theirs=f"hand: [{SCURRY}]").play("Bounty", "Elk").respond("Scurry", "Elk").pass_on()
    assert (names(table.opponent.permanents), table.opponent.xp) == (["Elk"], 0)


def test_359_3_e_14_b_a_unit_that_is_saved_still_has_a_controller_to_reward():
    table = hunted(theirs=f"base: [{AMULET}]").cast("Bounty", "Elk")
    assert (names(table.opponent.permanents), table.opponent.xp) == (["Elk"], 3)


def test_359_3_e_12_a_unit_that_is_banished_in_place_of_dying_has_no_controller():
    curse = spell("Curse", "{of: target dies, effects: [banish it]}", "unit")
    table = hunted(curse).cast("Curse", "Elk").cast("Bounty", "Elk")
    assert (names(table.opponent.banishment), table.opponent.xp) == (["Elk"], 0)


def test_359_3_e_2_a_target_that_goes_to_hand_earns_its_controller_nothing():
    table = hunted(theirs=f"hand: [{SHOO}]").play("Bounty", "Elk").respond("Shoo", "Elk").pass_on()
    assert (names(table.opponent.hand), table.opponent.xp) == (["Elk"], 0)


def test_820_1_d_1_a_repeat_on_a_unit_that_is_dead_by_then_rewards_once():
    school = gear("School", "passives: [{affects: friendly spells, repeat: {energy: 1}}]")
    table = Scene(f"""
      you: {{hand: [{BOUNTY}], base: [{school}]}}
      battlefields: [{{name: Bridge, opponent: [{ELK}]}}]""")
    assert table.cast("Bounty", "Pay for Repeat", "Elk", "Elk").opponent.xp == 3


def test_358_3_a_a_unit_that_cannot_move_still_gets_the_rest_of_the_spell():
    table = Scene(f"""
      you: {{hand: [{spell("Beckon", "move target, buff target", "unit")}]}}
      battlefields: [{{{MIRE}, you: [{ELK}]}}]""").cast("Beckon", "Elk")
    assert (table.where("Elk"), table.might("Elk")) == ("Mire", 5)


def test_829_1_b_1_a_flow_spell_that_is_countered_to_hand_is_banished():
    table = Scene(f"""
      you: {{trash: [{spell("Echoing", "gain 1 xp", text="flow: {energy: 1}")}]}}
      opponent: {{hand: [{reaction("Refuse", "counter target to hand", "spell")}]}}""")
    table.play("Echoing").respond("Refuse", "Echoing").pass_on()
    assert (names(table.you.banishment), table.you.hand, table.you.xp) == (["Echoing"], (), 0)


def test_054_1_a_spell_that_cannot_be_countered_resolves_and_so_does_the_rest_of_the_counter():
    table = Scene(f"""
      you: {{hand: [{MUSE}], base: [{gear("Anchor", "passives: [{cant: a friendly spell is countered}]")}]}}
      opponent: {{hand: [{reaction("Refuse", "counter target to hand, gain 2 xp", "spell")}]}}""")
    table.play("Muse").respond("Refuse", "Muse").pass_on()
    assert (table.you.xp, names(table.you.trash), table.opponent.xp) == (1, ["Muse"], 2)


def test_420_4_b_a_spell_that_is_still_on_the_chain_counts_as_played():
    wary = "{if: your opponent has played two or more cards this turn, then: [counter target]}"
    table = Scene(f"""
      you: {{hand: [{MUSE}, {reaction("Ponder", "gain 2 xp")}]}}
      opponent: {{hand: [{reaction("Enough", wary, "spell")}]}}""")
    assert table.play("Muse").play("Ponder").respond("Enough", "Muse").pass_on().you.xp == 2


def test_420_5_naming_a_spell_bars_new_plays_and_not_the_one_on_the_chain():
    ban = reaction("Ban", "{name: [Ponder]}, {cant: an opponent plays a spell with that name}")
    ponder = reaction("Ponder", "gain 2 xp")
    table = (
        Scene(f"""
      you: {{hand: [{ponder}, {ponder}]}}
      opponent: {{hand: [{ban}]}}""")
        .play("Ponder")
        .respond("Ban")
        .pass_on()
    )
    assert (table.you.xp, "Play Ponder" in table.moves) == (2, False)


def test_758_1_a_target_that_leaves_the_combat_and_so_cannot_be_chosen_is_unaffected():
    shy = unit("Shy", "passives: [{cant: an opponent chooses me, if: i am not in combat}]")
    table = Scene(f"""
      you: {{hand: [{SHOO}], base: [{ELK}]}}
      opponent: {{hand: [{SCURRY}]}}
      battlefields: [{{name: Bridge, opponent: [{shy}]}}]""").move("Elk", to="Bridge")
    table.play("Shoo", "Shy").respond("Scurry", "Shy").resolve().resolve()
    assert names(table.opponent.permanents) == ["Shy"]


def test_420_4_a_a_stolen_spell_triggers_as_yours_but_was_not_finalized_by_you():
    fan = unit("Fan", trigger("you play a spell", "gain 5 xp"))
    table = (
        Scene(f"""
      you: {{hand: [{PILFER}], base: [{fan}]}}
      opponent: {{hand: [{MUSE}]}}
      start: {{player: opponent}}""")
        .play("Muse")
        .respond("Pilfer", "Muse")
        .pass_on()
    )
    assert (table.you.xp, table.you.finalized_this_turn) == (5 + 1 + 5, 1)


PICKY = unit("Picky", "passives: [{play_to: battlefields you scored this turn, only: true}]")


def test_054_2_two_restrictions_can_leave_a_unit_nowhere_to_be_played():
    table = Scene(f"""
      you: {{hand: [{PICKY}]}}
      battlefields:
        - {{name: Scree, passives: [{{cant: a player plays a unit to here}}], you: [{ANT}], scored: [you]}}""")
    assert "Play Picky" not in table.moves


def test_355_17_b_a_restriction_on_where_to_play_beats_a_permission():
    passives = "{play_to: battlefields you scored this turn, only: true}, {play_to: open battlefields}"
    table = Scene(f"""
      you: {{hand: [{unit("Picky", f"passives: [{passives}]")}]}}
      battlefields: [{{name: Roost}}, {{name: Bridge, you: [{ANT}], scored: [you]}}]""")
    assert table.play("Picky").where("Picky") == "Bridge"


def test_355_9_b_each_target_must_stay_where_it_was_chosen_for():
    table = Scene(f"""
      you: {{hand: [{spell("Hail", "stun target, stun target 2", "unit at a battlefield, unit in a base")}]}}
      opponent: {{hand: [{SCATTER}], base: [{OX}]}}
      battlefields: [{{name: Bridge, opponent: [{ANT}]}}]""")
    table.play("Hail", "Ant", "Ox").respond("Scatter").pass_on()
    assert (table.piece("Ant").stunned, table.piece("Ox").stunned) == (False, True)


def test_359_3_e_9_a_targets_that_have_fled_are_still_chosen():
    shards = spell("Shards", "deal 4 split among target", "any number of enemy units at a battlefield")
    parry = reaction("Deny", "counter target", "spell that chooses only friendly unit")
    table = Scene(f"""
      you: {{hand: [{shards}]}}
      opponent: {{hand: [{SCATTER}, {parry}]}}
      battlefields: [{{name: Bridge, opponent: [{ANT}, {BEE}, {OX}]}}]""")
    table.play("Shards", "Ant", "Bee", "Ox").respond("Scatter").resolve().do("Pass priority")
    assert table.refuses("Play Deny") == "355.8"


def test_355_10_f_a_player_who_must_move_a_unit_cannot_pick_one_that_is_stuck():
    table = Scene(f"""
      you: {{hand: [{spell("Eject", "opponent moves one friendly unit to base")}]}}
      battlefields: [{{{MIRE}, opponent: [{ANT}]}}, {{name: Bridge, opponent: [{BEE}]}}]""")
    assert table.cast("Eject").moves == ["Choose Bee"]


def test_185_3_a_1_a_token_costs_nothing_for_what_targets_cheap_gear():
    table = Scene(f"""
      you: {{hand: [{spell("Pry", "banish target", "gear that costs 0 or less")}]}}
      opponent: {{base: [Gold]}}""")
    assert table.cast("Pry", "Gold").opponent.permanents == ()


@pytest.mark.parametrize(("energy", "cost"), [(6, 1), (5, 7)])
def test_426_1_c_what_was_paid_for_a_countered_spell_still_counts(energy, cost):
    lavish = "the most energy you have paid for a spell this turn is 6 or more"
    patron = unit("Patron", f"energy: 7, passives: [{{play_from: hand, cost: {{energy: 1}}, if: {lavish}}}]")
    table = Scene(f"""
      you: {{hand: [{spell("Blare", "gain 1 xp", text=f"energy: {energy}")}, {patron}]}}
      opponent: {{hand: [{VETO}]}}""")
    table.play("Blare").respond("Veto", "Blare").pass_on()
    assert table.do([move for move in table.moves if "Patron" in move][-1]).cost.energy == cost
