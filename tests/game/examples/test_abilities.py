"""The examples of rules 360 to 398, on passive, replacing, triggered, delayed and linked abilities."""

import pytest

from tests.game.plain_cards import ANT, BEE, ELK, MUSE, OX, SHOO, SLAY, trigger
from tests.game.scene import OPPONENT, Scene, gear, names, spell, unit

DOOM = spell("Doom", "kill all units")


def test_364_1_a_passive_follows_the_cards_in_your_hand():
    reader = unit("Reader", "passives: [{affects: me, might: 3, if: you have one or more cards in hand}]")
    table = Scene(f"you: {{base: [{reader}], hand: [{MUSE}]}}")
    assert (table.might("Reader"), table.cast("Muse").might("Reader")) == (5, 2)


@pytest.mark.parametrize(("movers", "might"), [(["Loner"], 5), (["Loner", "Ant"], 2)])
def test_364_3_a_a_passive_with_while_applies_only_then(movers, might):
    loner = unit("Loner", "passives: [{affects: me, might: 3, if: [i am in combat, i am alone]}]")
    table = Scene(f"{{you: {{base: [{loner}, {ANT}]}}, battlefields: [{{name: Bridge, opponent: [{OX}]}}]}}")
    assert table.move(*movers, to="Bridge").might("Loner") == might


@pytest.mark.parametrize(("theirs", "is_exhausted"), [(ANT, False), ("", True)])
def test_364_3_a_a_unit_can_enter_ready_on_a_condition(theirs, is_exhausted):
    eager = unit("Eager", "instead: [{of: i enter, enters: ready, if: there is an enemy unit}]")
    table = Scene(f"{{you: {{hand: [{eager}]}}, opponent: {{base: [{theirs}]}}}}")
    assert table.play("Eager").piece("Eager").exhausted is is_exhausted


def test_366_1_a_restriction_on_playing_a_card_works_from_the_hand():
    owl = unit("Owl", "keywords: [reaction], passives: [{cant: you play me, if: your turn}]")
    table = Scene(f"{{you: {{hand: [{owl}]}}, opponent: {{hand: [{MUSE}]}}}}")
    assert "Play Owl" not in table.moves
    assert table.next_turn().play("Muse").respond("Owl").piece("Owl")


def test_366_1_a_permission_to_play_from_the_trash_works_there_on_its_condition():
    ghost = unit("Ghost", "passives: [{play_from: trash, cost: {energy: 2}, if: legion}]")
    table = Scene(f"you: {{trash: [{ghost}], hand: [{MUSE}]}}")
    assert "Play Ghost from the trash" not in table.moves
    assert table.cast("Muse").play("Ghost").you.pool.energy == 18


def test_370_1_b_1_an_effect_as_a_card_is_revealed_comes_with_the_revealing():
    gem = unit("Gem", "instead: [{of: i am revealed, also: [gain 1 xp]}]")
    peek = spell("Peek", "reveal the top 1, draw all units among them")
    table = Scene(f"you: {{hand: [{peek}], deck: [{gem}]}}").cast("Peek")
    assert (table.you.xp, names(table.you.hand)) == (1, ["Gem"])


def test_370_1_a_2_the_deaths_of_one_instruction_are_simultaneous_and_those_of_two_are_not():
    mourner = unit("Mourner", trigger("another unit dies", "gain 1 xp"))
    at_once = spell("Reap", "kill target", "two units")
    in_turn = spell("Reap", "kill target, kill target 2", "unit, another unit")
    tables = [Scene(f"you: {{hand: [{reap}], base: [{ANT}, {mourner}]}}") for reap in (at_once, in_turn)]
    assert [table.play("Reap", "Ant", "Mourner").pass_on().you.xp for table in tables] == [0, 1]


def test_370_1_c_1_a_card_in_the_deck_can_replace_its_own_revealing():
    shy = unit("Shy", "instead: [{of: i am revealed, may: true, effects: [banish me]}]")
    table = Scene(f"you: {{hand: [{spell('Peek', 'reveal the top 1')}], deck: [{shy}, {ANT}]}}").cast("Peek")
    assert names(table.do("Use the ability").you.banishment) == ["Shy"]


def test_370_1_c_1_an_effect_on_the_board_comes_before_one_on_a_card_in_the_deck():
    coal = unit("Coal", "instead: [{of: i am burned, also: [gain 1 xp]}]")
    lid = gear("Lid", "instead: [{of: a card is burned, effects: [banish it]}]")
    table = Scene(f"you: {{hand: [{spell('Kindle', 'burn 1')}], base: [{lid}], deck: [{coal}, {ANT}]}}").cast(
        "Kindle"
    )
    assert (names(table.you.banishment), table.you.xp) == (["Coal"], 0)


def test_370_2_two_effects_that_answer_each_other_apply_once_each_and_the_last_pays():
    guards = [
        unit(name, "instead: [{of: another friendly unit dies, effects: [kill me]}]")
        for name in ("Left", "Right")
    ]
    table = Scene(f"you: {{hand: [{SLAY}], base: [{', '.join(guards)}]}}").cast("Slay", "Left")
    assert names(table.you.permanents) == ["Right"]


def test_370_3_an_effect_that_works_from_the_trash_is_too_late_for_a_death_beside_its_own():
    ghost = unit("Ghost", "instead: [{of: a friendly unit dies, from: trash, effects: [banish me]}]")
    together = Scene(f"you: {{hand: [{DOOM}], base: [{ghost}, {ANT}]}}").cast("Doom")
    earlier = Scene(f"you: {{hand: [{DOOM}], base: [{ANT}], trash: [{ghost}]}}").cast("Doom")
    assert (names(together.you.permanents), names(earlier.you.permanents)) == ([], ["Ant"])


def test_373_1_a_what_replaces_one_death_is_done_before_the_other_death():
    cat = unit("Cat", "instead: [{of: i die, effects: [gain 1 xp for each unit]}]")
    assert Scene(f"you: {{hand: [{DOOM}], base: [{ANT}, {cat}]}}").cast("Doom").you.xp == 2


@pytest.mark.parametrize(("first", "saved"), [("Apply Nurse to Ant", "Ant"), ("Apply Cape to Nurse", "Bee")])
def test_373_2_an_effect_applies_in_one_sequence_to_simultaneous_events(first, saved):
    cape = gear(
        "Cape", "equip: {energy: 1}, effect_text: {instead: [{of: i die, effects: [banish this, recall me]}]}"
    )
    nurse = unit(
        "Nurse", f"instead: [{{of: another unit here dies, effects: [stun it]}}], equipped: [{cape}]"
    )
    table = (
        Scene(f"""
      you: {{hand: [{DOOM}], base: [{BEE}]}}
      battlefields: [{{name: Bridge, you: [{nurse}, {ANT}]}}]""")
        .cast("Doom")
        .do(first)
    )
    assert set(names(table.you.permanents)) == {"Nurse", saved}


def minting(replacement, effects):
    mint = gear("Mint", f"instead: [{{{replacement}}}]")
    return Scene(f"you: {{base: [{mint}], hand: [{spell('Coin', effects)}]}}").play("Coin").pass_on()


def test_375_an_extra_token_is_exhausted_like_the_first():
    table = minting("of: you play a token gear, plus: 1", "play exhausted gold token")
    assert [each.exhausted for each in table.you.permanents if each.is_token] == [True, True]


def test_375_terms_that_cannot_apply_to_what_replaces_the_event_are_dropped():
    table = minting("of: you play a token gear, effects: [draw 1]", "play exhausted gold token")
    assert (names(table.you.permanents), len(table.you.hand)) == (["Mint"], 1)


def test_375_another_token_that_comes_along_inherits_the_terms_of_the_first():
    table = minting(
        "of: you play a token unit, also: [play recruit token]", "play ready mech token with temporary"
    )
    assert (table.piece("Recruit").exhausted, "temporary" in table.keywords("Recruit")) == (False, True)


def test_377_2_b_an_ability_with_a_condition_can_be_used_only_while_it_holds():
    camper = unit(
        "Camper", "abilities: [{cost: {energy: 1}, if: i am at a battlefield, effects: [gain 1 xp]}]"
    )
    table = Scene(f"{{you: {{base: [{camper}]}}, battlefields: [{{name: Bridge}}]}}")
    assert "Use Camper" not in table.moves
    assert table.move("Camper", to="Bridge").pass_on().use("Camper").resolve().you.xp == 1


def test_383_2_a_1_a_condition_inside_the_effect_is_checked_only_as_it_resolves():
    clock = gear("Clock", trigger("your turn ends", "{if: you have no cards in hand, then: [gain 1 xp]}"))
    table = Scene(f"you: {{base: [{clock}, {ANT}], hand: [{SLAY}]}}").next_phase()
    assert (len(table.chain), table.play("Slay", "Ant").pass_on().you.xp) == (1, 1)


def test_383_2_c_1_a_trigger_in_the_trash_sees_the_kill_that_put_it_there():
    ember = unit("Ember", trigger("you kill a unit with a spell", "gain 1 xp", text="from: trash"))
    assert Scene(f"you: {{base: [{ember}], hand: [{SLAY}]}}").play("Slay", "Ember").pass_on().you.xp == 1


def test_383_2_c_3_a_a_trigger_on_leaving_still_fires_when_a_death_becomes_a_banishing():
    lid = gear("Lid", "instead: [{of: a unit dies, effects: [banish it]}]")
    table = Scene(
        f"you: {{base: [{lid}, {unit('Moth', trigger('i leave the board', 'gain 1 xp'))}], hand: [{SLAY}]}}"
    )
    assert (table.play("Slay", "Moth").pass_on().you.xp, names(table.you.banishment)) == (1, ["Moth"])


def test_383_2_c_3_b_a_trigger_on_leaving_knows_where_its_unit_was():
    moth = unit("Moth", trigger("i leave the board", "buff target", "unit where it was"))
    table = Scene(f"""
      you: {{hand: [{SHOO}], base: [{BEE}]}}
      battlefields: [{{name: Bridge, you: [{moth}, {ANT}]}}]""").cast("Shoo", "Moth")
    assert table.moves == ["Choose Ant"]


def test_383_3_a_3_a_later_may_is_decided_as_the_trigger_resolves():
    table = Scene(f"you: {{hand: [{unit('Sage', trigger('played', 'gain 1 xp, may draw 1'))}]}}").play("Sage")
    assert (len(table.chain), table.resolve().moves) == (1, ["Do it", "Skip it"])


def test_383_3_e_2_b_a_trigger_for_once_a_turn_that_is_declined_can_be_used_later():
    crow = gear("Perch", trigger("a unit dies", "gain 1 xp", text="may: true, each_turn: 1"))
    table = Scene(f"you: {{base: [{crow}, {ANT}, {BEE}, {OX}], hand: [{SLAY}, {SLAY}, {SLAY}]}}")
    table.cast("Slay", "Ant").do("Skip the ability").cast("Slay", "Bee").do("Use the ability").resolve()
    assert (table.you.xp, table.cast("Slay", "Ox").chain) == (1, [])


def test_383_4_g_1_an_activated_play_effect_still_needs_its_other_condition():
    bell = gear("Bell", trigger("played", "gain 1 xp"))
    horn = gear("Horn", trigger("played", "gain 5 xp", text="if: you control a unit"))
    table = Scene(
        f"you: {{base: [{bell}, {horn}], hand: [{spell('Rerun', 'activate the play effects of all gear')}]}}"
    )
    assert table.play("Rerun").pass_on().you.xp == 1


def test_383_4_g_2_activating_a_conquer_effect_is_no_conquer():
    keen, watcher = (
        unit("Keen", trigger("conquers", "gain 1 xp")),
        gear("Flag", trigger("a unit conquers", "gain 5 xp")),
    )
    table = (
        Scene(f"""
      you: {{base: [{watcher}], hand: [{spell("Rerun", "activate the conquer effects of all units")}]}}
      battlefields: [{{name: Bridge, you: [{keen}]}}]""")
        .play("Rerun")
        .pass_on()
    )
    assert (table.you.xp, table.you.points) == (1, 0)


@pytest.mark.parametrize(("zone", "xp"), [("trash", 1), ("hand", 0), ("base", 0)])
def test_385_2_a_trigger_for_the_trash_works_there_and_nowhere_else(zone, xp):
    ghost = unit("Ghost", trigger("you conquer", "gain 1 xp", text="from: trash"))
    table = Scene(f"""
      you: {{{zone}: [{ghost}]}}
      battlefields: [{{name: Bridge}}, {{name: Camp, you: [{unit("Rover", "keywords: [ganking]")}]}}]""")
    assert table.move("Rover", to="Bridge").pass_on().you.xp == xp


def test_388_4_a_reflexive_trigger_that_is_declined_leaves_the_chain():
    table = Scene(f"you: {{hand: [{spell('Offer', '{do: {may: true, effects: [gain 1 xp]}}')}]}}").cast(
        "Offer"
    )
    assert (table.do("Skip the ability").chain, table.you.xp) == ([], 0)


def test_392_delayed_bonus_damage_goes_to_the_next_spell_alone():
    lens = gear(
        "Lens", "abilities: [{cost: {energy: 1}, effects: [{bonus_damage: 2, of: spells, once: true}]}]"
    )
    prick = spell("Prick", "deal 1 to all units")
    table = Scene(f"you: {{base: [{lens}, {OX}], hand: [{prick}, {prick}]}}").use("Lens").resolve()
    assert table.cast("Prick").cast("Prick").damage("Ox") == [3 + 1]


def test_396_an_ability_that_gear_lends_is_linked_with_the_gears_own():
    text = f"equip: {{energy: 1}}, effect_text: {{{trigger('dies', 'banish me')}}}"
    jar = gear(
        "Jar",
        f"{text}, abilities: [{{cost: {{energy: 1}}, effects: [return all units banished with me to hand]}}]",
    )
    table = Scene(
        f"you: {{base: [{unit('Pup', f'equipped: [{jar}]')}], hand: [{SLAY}], banishment: [{ELK}]}}"
    )
    table.play("Slay", "Pup").pass_on()
    assert names(table.use("Jar").resolve().you.hand) == ["Pup"]


def test_370_1_c_1_a_card_in_the_deck_can_make_its_own_burn_greater():
    coal = unit("Coal", "instead: [{of: i am burned, plus: 1}]")
    table = Scene(f"you: {{hand: [{spell('Kindle', 'burn 1')}], deck: [{coal}, {ANT}, {BEE}]}}")
    assert names(table.cast("Kindle").you.deck) == ["Bee"]


DIGGING = "[create baron pit token, {if: you do, then: [{of: i enter, enters: where they are, once: true}]}]"


@pytest.mark.parametrize(("battlefield", "place"), [("Bridge", "Baron Pit"), ("Baron Pit", "base")])
def test_369_3_a_unit_enters_at_the_battlefield_that_it_creates_if_it_does(battlefield, place):
    worm = unit("Worm", f"instead: [{{of: i enter, first: {DIGGING}}}]")
    table = Scene(f"{{you: {{hand: [{worm}]}}, battlefields: [{{name: {battlefield}}}]}}")
    assert table.play("Worm").where("Worm") == place


@pytest.mark.parametrize(
    ("event", "effect"), [("a unit dies", "kill target"), ("a unit becomes mighty", "buff target")]
)
@pytest.mark.parametrize(("is_skipped", "xp"), [(False, 1), (True, 0)])
def test_370_1_a_a_death_and_becoming_mighty_are_events_to_trigger_on_or_to_skip(
    event, effect, is_skipped, xp
):
    trick = spell("Trick", f"{f'skip the next time {event}, ' * is_skipped}{effect}", "unit")
    table = Scene(f"you: {{base: [{ELK}, {gear('Tally', trigger(event, 'gain 1 xp'))}], hand: [{trick}]}}")
    assert table.play("Trick", "Elk").pass_on().you.xp == xp


def test_370_1_a_1_a_unit_whose_becoming_mighty_is_replaced_never_became_mighty():
    instead = "[banish it, {player: its controller, effects: [play mech token there]}]"
    snare = spell("Snare", f"{{of: an enemy unit becomes mighty, effects: {instead}, once: true}}")
    table = Scene(f"""
      you: {{hand: [{snare}, {spell("Feed", "buff target", "unit")}]}}
      opponent: {{base: [{gear("Tally", trigger("a unit becomes mighty", "gain 1 xp"))}]}}
      battlefields: [{{name: Bridge, opponent: [{ELK}]}}]""")
    table.cast("Snare").play("Feed", "Elk").pass_on()
    assert (names(table.opponent.banishment), table.opponent.xp) == (["Elk"], 0)
    assert names(table.state.units_at(0, OPPONENT)) == ["Mech"]


@pytest.mark.parametrize(("answer", "xp"), [("Use the ability", 1), ("Skip the ability", 0)])
def test_383_1_a_battlefields_when_may_be_paid_for_with_a_buff(answer, xp):
    table = Scene(f"""
      you: {{base: [{unit("Pup", "buffed: true")}]}}
      battlefields: [{{name: Shrine, {trigger("you conquer", "gain 1 xp", text="cost: spend a buff")}}}]""")
    table.move("Pup", to="Shrine").pass_on().do(answer).choose(*["Pup"] * xp).pass_on()
    assert (table.you.xp, table.might("Pup")) == (xp, 3 - xp)


def test_383_1_at_and_the_first_time_mark_triggers_too():
    clock = gear("Clock", trigger("your turn ends", "gain 4 xp"))
    rover = unit("Rover", trigger("moves", "gain 1 xp, ready me", text="each_turn: 1"))
    table = Scene(f"{{you: {{base: [{clock}, {rover}]}}, battlefields: [{{name: Bridge}}]}}")
    assert table.move("Rover", to="Bridge").pass_on().move("Rover", to="base").pass_on().you.xp == 1
    assert table.next_phase().pass_on().you.xp == 1 + 4


def test_383_2_a_1_a_condition_after_the_trigger_is_checked_as_it_triggers_and_never_again():
    bard = unit("Bard", trigger("your turn ends", "gain 1 xp", text="if: i am at a battlefield"))
    assert Scene(f"you: {{base: [{bard}]}}").next_phase().chain == []
    table = Scene(f"{{you: {{hand: [{SLAY}]}}, battlefields: [{{name: Bridge, you: [{bard}]}}]}}")
    assert table.next_phase().play("Slay", "Bard").pass_on().you.xp == 1
