"""The examples of rules 410 to 467, on game actions and combat damage."""

import pytest

from tests.game.plain_cards import ANT, BEE, ELK, MUSE, OX, VETO, trigger
from tests.game.scene import Scene, gear, names, spell, unit


def test_412_1_each_player_is_responsible_for_the_kill_that_they_are_told_to_make():
    tally = gear("Tally", trigger("you kill a unit", "gain 1 xp"))
    table = (
        Scene(f"""
      you: {{hand: [{spell("Tithe", "each player kills one friendly unit")}], base: [{tally}, {ANT}]}}
      opponent: {{base: [{tally}, {BEE}]}}""")
        .cast("Tithe")
        .choose("Ant", "Bee")
        .pass_on()
    )
    assert (table.you.xp, table.opponent.xp) == (1, 1)


def test_412_4_a_move_that_the_other_players_spell_has_you_make_is_yours():
    tally = gear("Tally", trigger("you move an enemy unit", "gain 1 xp"))
    table = (
        Scene(f"""
      you: {{hand: [{spell("Yield", "opponent moves one enemy unit to base")}], base: [{tally}]}}
      opponent: {{base: [{tally}]}}
      battlefields: [{{name: Bridge, you: [{ANT}]}}]""")
        .cast("Yield")
        .choose("Ant")
        .pass_on()
    )
    assert (table.you.xp, table.opponent.xp) == (0, 1)


def test_415_4_an_exhausted_unit_cannot_be_exhausted_as_a_cost():
    chore = spell("Chore", "gain 1 xp", text="optional_cost: exhaust a friendly unit")
    table = Scene(f"you: {{hand: [{chore}], base: [{unit('Pup', 'exhausted: true')}]}}").do("Play Chore")
    assert "Pay the extra cost" not in table.moves


def test_417_5_cards_that_are_recycled_together_go_under_the_deck_in_a_random_order():
    mulch = spell("Mulch", "recycle all units in your trash")
    boards = (
        f"{{seed: {seed}, you: {{hand: [{mulch}], trash: [{ANT}, {BEE}], deck: [{OX}]}}}}"
        for seed in range(12)
    )
    orders = {tuple(names(Scene(board).cast("Mulch").you.deck)) for board in boards}
    assert orders == {("Ox", "Ant", "Bee"), ("Ox", "Bee", "Ant")}


def sources_of_damage(yours, hand=""):
    """XP tells what dealt it: 1 for a spell, 2 for a gear, 4 for an ability and 8 for a unit."""
    kinds = {"a spell": 1, "a gear": 2, "an ability": 4, "a unit": 8}
    tallies = (
        gear(f"Tally {xp}", f"instead: [{{of: a unit takes damage from {kind}, also: [gain {xp} xp]}}]")
        for kind, xp in kinds.items()
    )
    return Scene(f"you: {{hand: [{hand}], base: [{OX}, {', '.join(tallies)}, {yours}]}}")


def test_418_6_a_a_spell_that_names_no_source_is_the_source():
    assert sources_of_damage("", spell("Prick", "deal 1 to all units")).cast("Prick").you.xp == 1


def test_418_6_b_2_a_an_ability_and_its_gear_are_both_the_source():
    table = sources_of_damage(
        gear("Sling", "abilities: [{cost: {energy: 1}, effects: [deal 1 to all units]}]")
    )
    assert table.use("Sling").resolve().do("Apply Tally 2").you.xp == 2 + 4


def test_418_6_b_3_a_unit_that_a_spell_names_as_the_source_is_the_only_source():
    table = sources_of_damage(ANT, spell("Goad", "have target deal 1 to target 2", "unit, unit"))
    assert table.cast("Goad", "Ant", "Ox").you.xp == 8


def test_418_6_b_4_the_controller_of_the_unit_that_deals_the_damage_is_responsible():
    table = Scene(f"""
      you: {{hand: [{spell("Goad", "have target deal 1 to target 2", "unit, unit")}], base: [{OX}]}}
      opponent: {{base: [{ANT}, {gear("Tally", trigger("you deal damage to a unit", "gain 1 xp"))}]}}""")
    assert table.play("Goad", "Ant", "Ox").pass_on().opponent.xp == 1


def test_420_3_b_2_the_battlefield_that_a_spell_chose_is_where_the_other_player_plays():
    press = spell("Press", "opponent plays a unit in your hand there ignoring all costs", "battlefield")
    table = (
        Scene(f"""
      you: {{hand: [{press}]}}
      opponent: {{hand: [{ANT}]}}
      battlefields: [{{name: Bridge}}, {{name: Camp}}]""")
        .cast("Press", "Camp")
        .choose("Ant")
    )
    assert table.where("Ant") == "Camp"


def test_423_3_a_discard_as_a_cost_needs_all_its_cards():
    stove = gear("Stove", "abilities: [{cost: discard 2, effects: [gain 1 xp]}]")
    tables = [Scene(f"you: {{base: [{stove}], hand: [{hand}]}}") for hand in (ANT, f"{ANT}, {BEE}")]
    assert ["Use Stove" in table.moves for table in tables] == [False, True]


def test_425_3_a_revealing_a_hand_reveals_the_cards_that_are_in_it_then():
    bare = spell("Bare", "reveal all cards in your hand, draw 1, gain 1 xp for each card among them")
    assert Scene(f"you: {{hand: [{bare}, {ANT}, {BEE}]}}").cast("Bare").you.xp == 2


def test_425_4_a_revealed_cards_can_be_sent_to_different_places():
    sift = spell("Sift", "reveal the top 2, draw a card among them, recycle all cards among them")
    table = Scene(f"you: {{hand: [{sift}], deck: [{ANT}, {BEE}, {OX}]}}").cast("Sift").choose("Bee")
    assert (names(table.you.hand), names(table.you.deck)) == (["Bee"], ["Ox", "Ant"])


@pytest.mark.parametrize(("buffed", "xp"), [("false", 1 + 2), ("true", 0)])
def test_427_1_c_a_buffed_unit_can_be_chosen_but_is_not_buffed_for_a_check_or_a_trigger(buffed, xp):
    feed = spell("Feed", "buff target, {if: you do, then: [gain 1 xp]}", "unit")
    pup = unit("Pup", f"buffed: {buffed}, {trigger('you buff me', 'gain 2 xp')}")
    assert Scene(f"you: {{hand: [{feed}], base: [{pup}]}}").play("Feed", "Pup").pass_on().you.xp == xp


def test_428_3_a_each_copy_of_a_spell_reaches_only_the_card_that_it_banished():
    stash = spell(
        "Stash", "banish target, {next: you conquer, effects: [return target to hand]}", "unit in your trash"
    )
    table = (
        Scene(f"""
      you: {{hand: [{stash}, {stash}], trash: [{ANT}, {BEE}], base: [{OX}]}}
      battlefields: [{{name: Bridge}}]""")
        .cast("Stash", "Ant")
        .next_turn()
        .next_turn()
    )
    table.cast("Stash", "Bee").move("Ox", to="Bridge").pass_on()
    assert names(table.you.banishment) == ["Ant"]


def test_429_5_d_a_kill_by_a_reflexive_trigger_is_a_kill_with_its_spell():
    volley = spell("Volley", "{do: {effects: [deal 2 to all units]}, times: 2}")
    tally = gear("Tally", trigger("you kill a unit with a spell", "gain 1 xp"))
    assert Scene(f"you: {{hand: [{volley}], base: [{tally}, {ELK}]}}").play("Volley").pass_on().you.xp == 1


def test_430_3_a_rune_can_be_used_for_a_toll_though_nobody_has_priority():
    toll = unit("Tollman", "passives: [{must_pay: {energy: 1}, when: an opponent moves a unit to here}]")
    table = Scene(
        f"{{you: {{runes: [calm], base: [{ELK}]}}, battlefields: [{{name: Bridge, opponent: [{toll}]}}]}}"
    )
    assert table.move("Elk", to="Bridge").do("Exhaust Calm Rune", "Pay").where("Elk") == "Bridge"


def test_439_1_a_here_still_means_a_battlefield_that_a_token_has_replaced():
    sower = unit("Sower", trigger("conquers", "replace all battlefields here with brush token"))
    table = Scene(f"""
      you: {{base: [{sower}]}}
      battlefields: [{{name: Ring, {trigger("you conquer", "buff target", "unit here")}}}]""")
    table.move("Sower", to="Ring").pass_on().do("Put Ring's ability on the chain").choose("Sower").pass_on()
    assert (table.where("Sower"), table.might("Sower")) == ("Brush", 3)


def test_444_1_a_a_point_for_conquering_can_be_skipped():
    table = (
        Scene(f"""
      you: {{hand: [{spell("Blunder", "skip the next time you gain a point this turn")}], base: [{ANT}]}}
      battlefields: [{{name: Bridge}}]""")
        .cast("Blunder")
        .move("Ant", to="Bridge")
        .pass_on()
    )
    assert (table.you.points, table.controller("Bridge") is not None) == (0, True)


def marked(attacker, defenders, effects):
    """Your unit attacks after a spell has put these effects on Foe."""
    table = Scene(f"""
      you: {{hand: [{spell("Mark", effects, "unit")}], base: [{unit("Raider", might=attacker)}]}}
      battlefields: [{{name: Bridge, opponent: [{defenders}]}}]""")
    return table.cast("Mark", "Foe").move("Raider", to="Bridge").pass_on()


def test_467_2_c_4_a_the_least_damage_that_is_lethal_once_doubled_is_assigned():
    table = marked(3, f"{unit('Foe', might=3)}, {ANT}", "{of: target takes damage, times: 2}")
    assert table.opponent.permanents == ()


def test_467_2_c_10_a_tank_whose_next_damage_is_prevented_must_still_be_assigned_it():
    table = marked(
        9, f"{unit('Foe', 'keywords: [tank]')}, {ANT}", "{of: target takes damage, prevent: all, once: true}"
    )
    assert "Assign damage to Ant" not in table.moves
    assert table.piece("Ant")


def test_467_2_c_5_the_defender_orders_preventing_and_doubling_on_combat_damage():
    mark = spell("Mark", "{of: target takes damage, times: 2}", "unit")
    table = (
        Scene(f"""
      you: {{hand: [{mark}, {spell("Ward", "prevent 2 to target", "unit")}], base: [{unit("Raider", might=3)}]}}
      battlefields: [{{name: Bridge, opponent: [{unit("Foe")}]}}]""")
        .cast("Mark", "Foe")
        .cast("Ward", "Foe")
    )
    before, dealt = table.move("Raider", to="Bridge").pass_on().state, []
    for first in ("Ward", "Mark"):
        table.state, table.events = before, []
        table.do(f"Opponent: apply {first} to Foe")
        dealt += [event.amount for event in table.events if event.act == "deal" and event.thing.name == "Foe"]
    assert dealt == [2, 4]


def test_417_3_each_use_recycles_a_card_until_there_is_none():
    pup = unit("Pup", "abilities: [{cost: recycle a card in your trash, effects: [give me +1 might]}]")
    table = Scene(f"you: {{base: [{pup}], trash: [{ANT}, {BEE}]}}")
    table.use("Pup", "Ant").resolve().use("Pup", "Bee").resolve()
    assert (table.might("Pup"), table.you.trash, table.refuses("Use Pup")) == (4, (), "203.3")


def test_420_4_b_a_countered_spell_counts_among_the_cards_played():
    ram = unit("Ram", "energy: 5, passives: [{cost_of: me, energy: -the cards you have played this turn}]")
    table = Scene(f"{{you: {{hand: [{MUSE}, {ram}]}}, opponent: {{hand: [{VETO}]}}}}")
    assert table.play("Muse").respond("Veto", "Muse").pass_on().do("Play Ram").cost.energy == 4


def test_425_3_revealed_cards_are_back_on_top_in_the_same_order():
    table = Scene(f"you: {{hand: [{spell('Peek', 'reveal the top 2')}], deck: [{ANT}, {BEE}, {OX}]}}").cast(
        "Peek"
    )
    assert [event.thing.name for event in table.events if event.act == "reveal"] == ["Ant", "Bee"]
    assert names(table.you.deck) == ["Ant", "Bee", "Ox"]


def test_428_3_a_two_copies_of_a_spell_trigger_separately_each_for_its_own_card():
    stash = spell(
        "Stash", "banish target, {next: you conquer, effects: [return target to hand]}", "unit in your trash"
    )
    table = Scene(f"""
      you: {{hand: [{stash}, {stash}], trash: [{ANT}, {BEE}], base: [{OX}]}}
      battlefields: [{{name: Bridge}}]""")
    table.cast("Stash", "Ant").cast("Stash", "Bee").move("Ox", to="Bridge").pass_on()
    table.do("Put Stash's ability on the chain")
    assert [len(table.resolve().you.hand) for _ in range(2)] == [1, 2]
