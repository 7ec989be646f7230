"""The examples of rules 349 to 358, on choices and costs."""

import pytest

from runebook_game import Choice, Phase
from tests.game.plain_cards import ANT, BEE, CUB, ELK, MUSE, OX, reaction, trigger
from tests.game.scene import YOU, Scene, gear, names, spell, unit


def test_355_5_b_a_delayed_trigger_chooses_only_when_its_time_comes():
    later = spell("Later", "{next: your turn ends, targets: [unit], effects: [buff target]}")
    table = Scene(f"you: {{hand: [{later}], base: [{ANT}]}}").cast("Later").next_phase()
    assert (table.state.turn.phase, table.asked) == (Phase.ENDING, (YOU, Choice.TARGET))


@pytest.mark.parametrize(("kept", "stunned"), [(["Ant", "Bee"], ["Ant", "Bee"]), (["Elk"], ["Elk"])])
def test_355_11_b_1_a_group_that_is_split_up_is_hit_in_one_place_and_whole(kept, stunned):
    table = Scene(f"""
      you: {{hand: [{spell("Din", "stun target", "up to three units at the same location")}]}}
      opponent: {{hand: [{reaction("Scatter", "move all units with 1 might or less to base")}]}}
      battlefields: [{{name: Bridge, opponent: [{ANT}, {BEE}, {ELK}]}}]""")
    table.play("Din", "Ant", "Bee", "Elk").respond("Scatter").pass_on()
    for name in kept:
        assert "Done" not in table.moves
        table.choose(name)
    assert [each.name for each in table.opponent.permanents if each.stunned] == stunned


PICKY = unit("Picky", "passives: [{play_to: battlefields you scored this turn, only: true}]")


def test_355_17_b_a_unit_that_two_restrictions_leave_no_place_is_not_played():
    table = Scene(f"""
      you: {{hand: [{PICKY}]}}
      opponent: {{base: [{gear("Gate", "passives: [{cant: an opponent plays a unit to a battlefield}]")}]}}
      battlefields: [{{name: Bridge, you: [{ANT}], scored: [you]}}]""")
    assert "Play Picky" not in table.moves


def test_356_2_b_1_an_optional_discard_is_declared_then_discounts_and_is_then_paid():
    miser = unit(
        "Miser", "energy: 5, optional_cost: discard 1, passives: [{cost_of: me, energy: -3, if: paid}]"
    )
    table = Scene(f"you: {{hand: [{miser}, {MUSE}]}}").do("Play Miser", "Pay the extra cost").choose("Muse")
    assert (table.cost.energy, names(table.you.trash)) == (2, [])
    assert names(table.pay().you.trash) == ["Muse"]


@pytest.mark.parametrize("answer", ["Pay for Repeat", "Skip Repeat"])
def test_356_4_c_a_discount_on_optional_costs_touches_nothing_else(answer):
    coupon = gear("Coupon", "passives: [{cost_of: friendly spells, energy: -2, only: optional costs}]")
    chant = spell("Chant", "gain 1 xp", text="energy: 3, repeat: {energy: 1}")
    assert Scene(f"you: {{hand: [{chant}], base: [{coupon}]}}").do("Play Chant", answer).cost.energy == 3


def test_356_4_g_a_discount_that_counts_cards_is_not_counted_again_while_you_pay():
    crow = unit("Crow", "energy: 5, passives: [{cost_of: me, energy: -the number of cards in your trash}]")
    urn = gear("Urn", "adds: {energy: 3, also: banish a card in your trash}")
    table = Scene(f"you: {{runes: [], hand: [{crow}], base: [{urn}], trash: [{ANT}, {BEE}]}}")
    table.do("Play Crow", "Exhaust Urn").choose("Ant")
    assert (len(table.you.trash), table.cost.energy) == (1, 3)


def test_358_3_a_permanent_cannot_be_played_to_the_other_players_base():
    table = (
        Scene(f"""
      you: {{hand: [{spell("Plant", "play a unit in your trash there", "enemy unit")}], trash: [{ANT}]}}
      opponent: {{base: [{OX}]}}""")
        .cast("Plant", "Ox")
        .choose("Ant")
    )
    assert (names(table.state.permanents), "Ant" in names(table.you.trash)) == (["Ox"], True)


RABBLE = f"{ANT}, {BEE}, {CUB}, {unit('Doe', might=1)}"


def thinning(answer):
    """Four units of 1 Might were chosen, and a fifth beside them was not."""
    thin = spell(
        "Thin",
        "kill target",
        "any number of units at a battlefield at the same location with total might 4 or less",
    )
    table = Scene(f"""
      you: {{hand: [{thin}]}}
      opponent: {{hand: [{reaction("Answer", answer, "two units")}]}}
      battlefields: [{{name: Bridge, opponent: [{RABBLE}, Recruit]}}, {{name: Camp}}]""")
    return table.play("Thin", "Ant", "Bee", "Cub", "Doe").respond(
        "Answer", "Ant", "Bee", *["Move to Camp"] * ("move" in answer)
    )


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("buff target", ["Ant", "Bee"]),
        ("buff target", ["Ant", "Cub", "Doe"]),
        ("move target", ["Ant", "Bee"]),
    ],
)
def test_355_11_b_a_group_that_no_longer_fits_is_narrowed_among_the_first_targets(answer, kept):
    table = thinning(answer).resolve().resolve()
    assert "Choose Recruit" not in table.moves
    assert names(table.choose(*kept).opponent.trash) == ["Answer", *kept]


def test_355_16_the_unit_that_the_cost_will_have_to_kill_cannot_be_the_target():
    rite = spell(
        "Rite", "buff target", "friendly unit", text="extra_cost: kill a friendly unit with the most might"
    )
    table = Scene(f"you: {{hand: [{rite}], base: [{ANT}, {ELK}, {OX}]}}").do("Play Rite")
    assert [table.refuses(f"Choose {name}") for name in ("Ant", "Elk", "Ox")] == [None, None, "355.16"]


def test_356_4_f_1_an_optional_cost_that_is_discounted_to_nothing_was_still_paid():
    keeper = unit(
        "Keeper",
        f"energy: 2, optional_cost: {{power: [any]}}, {trigger('played', 'draw 1', text='if: paid')}",
    )
    coupon = gear("Coupon", "passives: [{cost_of: friendly units, power: -1}]")
    table = Scene(f"you: {{pool: {{energy: 2}}, base: [{coupon}], hand: [{keeper}]}}")
    assert len(table.cast("Keeper", "Pay the extra cost").you.hand) == 1


def test_356_2_b_1_paying_for_a_keyword_is_not_paying_the_cards_own_optional_cost():
    keeper = unit(
        "Keeper",
        f"keywords: [accelerate], optional_cost: {{energy: 1}}, {trigger('played', 'draw 1', text='if: paid')}",
    )
    table = Scene(f"you: {{hand: [{keeper}]}}").play("Keeper", "Skip the extra cost", "Pay for Accelerate")
    assert table.chain == []


@pytest.mark.parametrize(
    ("first", "trash"), [("kill a friendly unit", ["Ox", "Muse"]), ("discard 1", ["Muse", "Ox"])]
)
def test_357_2_two_costs_that_are_no_resources_are_paid_in_either_order(first, trash):
    ghoul = unit("Ghoul", "extra_cost: [kill a friendly unit, discard 1]")
    table = Scene(f"you: {{hand: [{ghoul}, {MUSE}], base: [{OX}]}}").play(
        "Ghoul", "Ox", "Muse", f"First {first}"
    )
    assert (names(table.you.trash), names(table.you.permanents)) == (trash, ["Ghoul"])
