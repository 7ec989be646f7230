import pytest

from runebook_game import Choice, Domain, Pay, Resources, next_payment
from tests.game.scene import YOU, Scene, gear, spell, unit
from tests.game.table import runes


def test_one_rune_can_give_both_the_energy_and_the_power_of_a_cost():
    table = Scene("you: {runes: [fury, fury, fury], hand: [Ember Recruit]}").do("Play Ember Recruit")
    table.do(*["Exhaust Fury Rune"] * 3, "Recycle Fury Rune", "Pay")
    assert runes(table.you) == ["fury exhausted"] * 2  # 164.2
    assert table.rules == ["354", "164.2.a", "164.2.a", "164.2.a", "164.2.b", "445.1", "359.2.c"]


def test_costs_are_paid_from_the_pool_and_never_from_runes():
    table = Scene("you: {runes: [fury], hand: [Camp Cook]}").do("Play Camp Cook")
    assert (table.asked_under, table.refuses("Pay")) == ("357.1.a", "166.2")


@pytest.mark.parametrize(("power", "rule"), [(["calm"], "163.2"), (["fury", "fury"], "357.1")])
def test_the_wrong_power_or_too_much_of_it_is_refused(power, rule):
    table = Scene(f"you: {{pool: {{energy: 2, power: {power}}}, hand: [Cinder Hound]}}")
    assert table.do("Play Cinder Hound").refuses(Pay(YOU, table.you.pool.power)) == rule


def test_gear_may_add_in_the_middle_of_a_payment():
    table = Scene("you: {runes: [], base: [Iron Lantern], hand: [Camp Cook]}")
    table.do("Play Camp Cook", "Exhaust Iron Lantern", "Pay")
    assert table.piece("Camp Cook")  # 357.1.a
    assert "430.1" in table.rules


def test_adding_does_not_pass_priority():
    table = Scene("you: {runes: [mind, mind], hand: [Second Look]}")
    table.do("Exhaust Mind Rune").play("Second Look").do("Exhaust Mind Rune")
    assert (table.asked, table.chain) == ((YOU, Choice.RESPONSE), ["Second Look"])  # 430.2.a


def test_a_recycled_rune_is_channeled_again():
    table = Scene("you: {runes: [calm], rune_deck: []}").do("Recycle Calm Rune").next_turn().next_turn()
    assert runes(table.you) == ["calm"]  # 417.1.b
    assert "431.3" in table.rules


def test_floated_energy_outlasts_a_combat():
    table = Scene("""
      you: {runes: [fury], base: [Cinder Hound], hand: [Camp Cook]}
      battlefields: [{name: Bridge, opponent: [Trail Scout]}]""").do("Exhaust Fury Rune")
    table.move("Cinder Hound", to="Bridge").pass_on().play("Camp Cook", "Play to base")
    assert table.piece("Camp Cook")  # 167


def test_both_pools_empty_at_the_end_of_the_turn_and_not_before():
    table = Scene("{}").do("End turn")
    assert all(side.pool for side in table.state.sides)
    assert not any(side.pool for side in table.next_phase().state.sides)
    assert "317.2.d" in table.rules


def test_both_pools_empty_as_the_main_phase_starts_and_not_before():
    table = Scene("start: {phase: awaken}").next_phase(3)
    assert all(side.pool for side in table.state.sides)
    assert not any(side.pool for side in table.next_phase().state.sides)
    assert "316.3" in table.rules


@pytest.mark.parametrize(
    ("effect", "arrived", "rule"),
    [("channel 1", "calm", "431.1"), ("channel 1 exhausted", "calm exhausted", "431.2")],
)
def test_an_effect_channels_a_rune_ready_unless_it_says_otherwise(effect, arrived, rule):
    table = Scene(f"you: {{rune_deck: [calm, mind], hand: [{spell('Dig', effect)}]}}").cast("Dig")
    assert runes(table.you) == [arrived]
    assert rule in table.rules


def test_only_an_ability_exhausts_or_recycles_something():
    table = Scene("you: {runes: [fury exhausted], base: [Camp Cook]}")
    assert table.refuses("Exhaust Fury Rune") == "415.1.b"
    assert (table.refuses("Exhaust Camp Cook"), table.refuses("Recycle Camp Cook")) == ("415.3", "417.2")


def test_nobody_pays_without_a_cost():
    assert Scene("{}").refuses(Pay(YOU)) == "445.3.a"


def taxed(verb, side):
    levy = gear("Levy", f"passives: [{{must_pay: {{energy: 1}}, when: an opponent {verb} a rune}}]")
    return Scene(f"{{you: {{{side}}}, opponent: {{base: [{levy}]}}}}")


@pytest.mark.parametrize(
    ("verb", "move", "pool", "left"),
    [
        ("exhausts", "Exhaust Calm Rune", Resources(1), ["calm exhausted"]),
        ("recycles", "Recycle Calm Rune", Resources(0, (Domain.CALM,)), []),
    ],
)
def test_an_applied_cost_on_using_a_rune_is_paid_first(verb, move, pool, left):
    table = taxed(verb, "runes: [calm], pool: {energy: 1}").do(move)
    assert (table.cost, runes(table.you)) == (Resources(1), ["calm"])  # 204.4.b
    assert (table.do("Pay").you.pool, runes(table.you)) == (pool, left)


def test_a_rune_whose_applied_cost_goes_unpaid_is_not_used():
    table = taxed("exhausts", "runes: [calm]")
    start = table.state
    assert table.do("Exhaust Calm Rune").moves == ["Decline to pay"]
    assert table.do("Decline to pay").state == start  # 204.4.c


def test_a_runes_applied_cost_can_be_paid_or_declined_within_another_payment():
    table = taxed("recycles", f"runes: [calm, mind], hand: [{unit('Imp', 'power: [calm]')}]")
    paying = table.do("Play Imp").state
    assert table.do("Recycle Calm Rune", "Decline to pay").state == paying
    assert table.do("Recycle Calm Rune", "Exhaust Mind Rune", "Pay", "Pay").piece("Imp")  # 204.4.b.1


@pytest.mark.parametrize(
    ("deck", "button"),
    [("mind, body", "Channel 2 runes"), ("mind", "Channel 1 rune"), ("", "Channel no runes")],
)
def test_the_button_says_how_many_runes_there_are_to_channel(deck, button):
    assert Scene(f"{{start: {{phase: channel}}, you: {{rune_deck: [{deck}]}}}}").moves == [
        button
    ]  # 315.3.b.1


def test_automatic_payment_of_an_applied_cost_leaves_out_the_rune_that_it_is_for():
    table = taxed("recycles", "runes: [calm]").do("Recycle Calm Rune")
    assert next_payment(table.state, YOU) is None
