"""The examples of rules 100 to 206. Those that tests/game/rules already plays are not repeated here."""

import pytest

from runebook_game import Choice, view
from runebook_game.frozen import replace
from tests.game.plain_cards import AMULET, ANT, BEE, CART, ELK, MUSE, OX, PILFER, VETO, reaction, trigger
from tests.game.scene import OPPONENT, YOU, Scene, gear, names, spell, unit


def test_133_3_a_card_that_is_a_unit_among_other_things_is_no_non_unit_card():
    dig = spell("Dig", "return all non-unit cards in your trash to hand")
    table = Scene(f"you: {{hand: [{dig}], trash: [{ANT}, {CART}, {MUSE}, {gear('Vase')}]}}")
    assert names(table.cast("Dig").you.hand) == ["Muse", "Vase"]


def test_133_3_a_a_tag_means_an_object_on_the_board():
    yak = unit("Yak", "tag: herd")
    count = spell("Count", "gain 1 xp for each unit tagged herd")
    assert (
        Scene(f"you: {{hand: [{count}, {yak}], base: [{yak}, {ANT}], trash: [{yak}]}}").cast("Count").you.xp
        == 1
    )


def test_133_3_a_a_spell_means_one_on_the_chain_unless_a_zone_is_named():
    table = Scene(
        f"you: {{hand: [{VETO}, {spell('Recite', 'return target to hand', 'spell in your trash')}], trash: [{MUSE}]}}"
    )
    assert table.refuses("Play Veto") == "355.8"
    assert names(table.cast("Recite", "Muse").you.hand) == ["Veto", "Muse"]


SIFT = "reveal the top 2, deal 1 to target for each unit among them, recycle all cards among them"


def test_135_2_b_5_a_one_sentence_can_hold_several_instructions():
    table = Scene(
        f"you: {{hand: [{spell('Sift', SIFT, 'unit')}], base: [{OX}], deck: [{ANT}, {MUSE}, {BEE}]}}"
    )
    assert (table.cast("Sift", "Ox").damage("Ox"), table.you.deck[0].name) == ([1], "Bee")


@pytest.mark.parametrize(("points", "xp"), [(0, 0), (1, 3), (2, 7)])
def test_135_2_b_5_b_a_condition_governs_all_that_follows_it_and_an_inner_one_only_its_part(points, xp):
    inner = "{if: you have two or more points, then: [gain 4 xp]}"
    tally = spell("Tally", f"{{if: you have one or more points, then: [gain 1 xp, gain 2 xp, {inner}]}}")
    assert Scene(f"you: {{points: {points}, hand: [{tally}]}}").cast("Tally").you.xp == xp


@pytest.mark.parametrize("fact", ["paid", "from hand"])
def test_135_2_b_7_what_was_done_in_playing_a_spell_holds_for_its_new_controller(fact):
    boast = spell("Boast", f"{{if: {fact}, then: [gain 1 xp]}}", text="optional_cost: {energy: 1}")
    table = Scene(f"{{you: {{hand: [{boast}]}}, opponent: {{hand: [{PILFER}]}}}}")
    table.play("Boast", "Pay the extra cost").respond("Pilfer", "Boast").pass_on()
    assert (table.you.xp, table.opponent.xp) == (0, 1)


@pytest.mark.parametrize(("power", "can_pay"), [("fury", True), ("chaos", True), ("calm", False)])
def test_135_2_e_6_c_a_granted_accelerate_takes_either_of_a_units_domains(power, can_pay):
    coach = gear("Coach", "passives: [{affects: friendly units being played, keywords: [accelerate]}]")
    table = Scene(f"""
      you:
        pool: {{energy: 1, power: [{power}]}}
        base: [{coach}]
        hand: [{unit("Imp", "domain: [fury, chaos]")}]""").do("Play Imp", "Pay for Accelerate")
    assert ("Pay" in table.moves) is can_pay


def test_136_2_d_this_in_effect_text_is_the_gear_and_not_its_wearer():
    text = "equip: {energy: 1}, effect_text: {passives: [{affects: me, might: 2, if: this is ready}]}"
    wearers = [
        unit(name, f"exhausted: {a}, equipped: [{gear('Torch', f'exhausted: {b}, {text}')}]")
        for name, a, b in (("Lit", "true", "false"), ("Dim", "false", "true"))
    ]
    table = Scene(f"you: {{base: [{', '.join(wearers)}]}}")
    assert (table.might("Lit"), table.might("Dim")) == (4, 2)


def test_142_3_b_your_damage_is_the_damage_that_you_marked():
    prick = reaction("Prick", "deal 1 to all units")
    table = Scene(f"""
      you: {{hand: [{prick}], base: [{gear("Venom", "passives: [{allow: lethal damage}]")}]}}
      opponent: {{hand: [{prick}], base: [{OX}]}}
      start: {{player: opponent}}""").cast("Prick")
    assert table.damage("Ox") == [1]
    assert not table.next_turn().cast("Prick").piece("Ox")


def test_152_2_gear_that_is_a_unit_can_move_to_a_battlefield_and_stay():
    table = Scene(f"{{you: {{base: [{CART}]}}, battlefields: [{{name: Bridge}}]}}")
    assert table.move("Cart", to="Bridge").pass_on().where("Cart") == "Bridge"


def test_158_2_a_later_instead_takes_the_place_of_the_earlier_instruction():
    doom = "{if: legion, then: [kill target], else: [{next: target takes damage, effects: [kill it]}]}"
    hand = f"{MUSE}, {spell('Doom', doom, 'unit')}, {spell('Prick', 'deal 1 to all units')}"
    table = Scene(f"you: {{hand: [{hand}], base: [{OX}, {AMULET}]}}").cast("Muse").cast("Doom", "Ox")
    assert (names(table.you.banishment), table.cast("Prick").pass_on().damage("Ox")) == (["Amulet"], [1])


def test_185_2_e_a_token_unit_is_recycled_towards_the_main_deck_and_never_arrives():
    table = Scene(
        f"you: {{hand: [{spell('Mulch', 'recycle target', 'unit')}], base: [Recruit], deck: [{ANT}]}}"
    )
    assert (table.cast("Mulch", "Recruit").you.permanents, names(table.you.deck)) == ((), ["Ant"])


def test_190_6_b_the_turn_player_handles_the_trigger_of_an_uncontrolled_battlefield():
    table = Scene(
        f"battlefields: [{{name: Shrine, {trigger('each beginning phase', 'that player gains 1 xp')}}}]"
    )
    while not table.chain:
        table.next_phase()
    assert (table.asked, table.pass_on().opponent.xp) == ((OPPONENT, Choice.RESPONSE), 1)


def test_190_6_c_a_battlefields_ability_is_controlled_by_the_player_whom_it_lets_choose():
    ability = trigger("a player plays a spell", "buff target", "friendly unit", "may: true, by: that player")
    table = Scene(f"""
      you: {{hand: [{MUSE}], base: [{ANT}]}}
      battlefields: [{{name: Shrine, {ability}, opponent: [{BEE}]}}]""").cast("Muse")
    assert table.moves == ["Use the ability", "Skip the ability"]
    assert table.do("Use the ability").choose("Ant").pass_on().might("Ant") == 2


@pytest.mark.parametrize(("move", "xp"), [("Use Adept", 1), ("Use Adept (2)", 0)])
def test_204_1_b_of_two_costs_for_one_effect_the_chosen_one_is_the_base_cost(move, xp):
    adept = unit("Adept", "empower: [{energy: 3}, {power: [any]}]")
    fan = gear("Fan", trigger("you use an ability that costs 3 or more", "gain 1 xp"))
    table = Scene(f"you: {{base: [{adept}, {fan}]}}").do(move).pay().pass_on()
    assert (table.piece("Adept").empowered, table.you.xp) == (1, xp)


def test_204_1_c_a_cost_at_the_head_of_a_trigger_is_paid_before_anybody_can_answer():
    martyr = unit("Martyr", trigger("defends", "gain 1 xp", text="cost: kill me"))
    table = (
        Scene(f"""
      you: {{base: [{ELK}]}}
      battlefields: [{{name: Bridge, opponent: [{martyr}]}}]""")
        .move("Elk", to="Bridge")
        .do("Use the ability")
        .pay()
    )
    assert (names(table.opponent.trash), len(table.chain), table.opponent.xp) == (["Martyr"], 1, 0)


def test_204_3_a_and_383_3_b_a_cost_later_in_a_trigger_is_paid_as_it_resolves():
    table = Scene(
        f"you: {{xp: 2, hand: [{unit('Sage', trigger('played', 'buff me, {pay: spend 2 xp, to: [draw 1]}'))}]}}"
    )
    assert table.play("Sage").you.xp == 2
    assert (table.resolve().do("Do it").you.xp, len(table.you.hand)) == (0, 1)


def test_206_a_trigger_reads_the_printed_cost_of_a_discounted_spell():
    bargain = spell("Bargain", "draw 1", text="energy: 8, passives: [{cost_of: me, energy: -7}]")
    fan = unit("Fan", trigger("you play a spell that costs 6 or more", "gain 1 xp"))
    table = Scene(f"you: {{hand: [{bargain}], base: [{fan}]}}").play("Bargain").pass_on()
    assert (table.you.pool.energy, table.you.xp) == (19, 1)


def test_206_a_paid_repeat_does_not_add_to_the_cost_that_a_counter_reads():
    table = Scene(f"""
      you: {{hand: [{spell("Chant", "gain 1 xp", text="energy: 2, repeat: {energy: 2}")}]}}
      opponent: {{hand: [{reaction("Scoff", "counter target", "spell that costs 2 or less")}]}}""")
    assert table.play("Chant", "Pay for Repeat").respond("Scoff", "Chant").pass_on().you.xp == 0


def test_206_a_discount_reads_the_copied_cost_of_a_token():
    mimic = spell("Mimic", "make target a copy of target 2", "token unit, enemy unit")
    text = "energy: 9, extra_cost: banish a friendly unit, passives: [{cost_of: me, energy: -picked's cost}]"
    table = Scene(f"""
      you: {{hand: [{mimic}, {unit("Heir", text)}], base: [Recruit]}}
      opponent: {{base: [{unit("Duke", "energy: 4")}]}}""").cast("Mimic", "Recruit", "Duke")
    assert table.do("Play Heir").choose("Duke").cost.energy == 9 - 4


def test_206_1_a_trigger_reads_the_base_cost_of_a_discounted_ability():
    engine = gear(
        "Engine",
        "abilities: [{cost: {energy: 9}, effects: [draw 1]}], passives: [{cost_of: friendly abilities, energy: -8}]",
    )
    fan = unit("Fan", trigger("you use an ability that costs 6 or more", "gain 1 xp"))
    table = Scene(f"you: {{base: [{engine}, {fan}]}}").use("Engine").pass_on()
    assert (table.you.pool.energy, table.you.xp) == (19, 1)


def test_206_1_weaponmaster_reads_an_equip_cost_with_its_discounts():
    belt = gear("Belt", "equip: {energy: 4, power: [any]}, bonus: 1")
    oil = gear("Oil", "passives: [{cost_of: friendly abilities, energy: -1}]")
    table = Scene(f"you: {{base: [{belt}, {oil}], hand: [{unit('Smith', 'keywords: [weaponmaster]')}]}}")
    table.play("Smith").do("Use the ability").choose("Belt").resolve().pay()
    assert (table.might("Smith"), table.you.pool.energy, len(table.you.pool.power)) == (3, 17, 6)


def test_821_1_c_2_a_weaponmaster_gets_no_discount_that_waits_for_an_ability_to_be_played():
    belt = gear("Belt", "equip: {energy: 4}, bonus: 1")
    oil = reaction("Oil", "{cost_of: friendly abilities, energy: -1, once: true}")
    smith = unit("Smith", "keywords: [weaponmaster]")
    table = Scene(f"you: {{base: [{belt}], hand: [{smith}, {oil}]}}")
    table.play("Smith").do("Use the ability").choose("Belt").cast("Oil")
    assert table.resolve().cost.energy == 4


@pytest.mark.parametrize("place", ["in your hand", "in your trash", "in a base", "among them"])
def test_103_3_a_3_and_132_4_each_copy_of_your_champion_is_chosen_and_no_other_version_is(place):
    chosen, other = unit("'Oda, Bold'"), unit("'Oda, Wise'")
    hail = spell(
        "Hail", f"look at the top 3, gain 1 xp for each unit {place} counting as your chosen champion"
    )
    cards = f"{chosen}, {other}, {chosen}"
    zone = {"in your hand": "hand", "in your trash": "trash", "in a base": "base", "among them": "deck"}[
        place
    ]
    zones = f"hand: [{hail}, {cards}]" if zone == "hand" else f"hand: [{hail}], {zone}: [{cards}]"
    assert Scene(f"you: {{champion: {chosen}, {zones}}}").cast("Hail").you.xp == 2


def test_103_3_a_3_a_champion_is_still_the_chosen_one_once_it_has_left_its_zone():
    hail = spell("Hail", "buff all units counting as your chosen champion")
    table = Scene(f"you: {{champion: {ELK}, base: [{ANT}], hand: [{hail}]}}").play("Elk").cast("Hail")
    assert (table.might("Elk"), table.might("Ant")) == (5, 1)


def test_128_4_a_facedown_card_is_seen_by_its_controller_and_not_by_its_owner():
    state = Scene(f"battlefields: [{{name: Bridge, you: [{ANT}], hidden: Pit Trap}}]").state
    state = state.with_object(replace(state.facedown_at(0), owner=OPPONENT))
    assert [view(state, player).facedown_at(0).name for player in (YOU, OPPONENT)] == [
        "Pit Trap",
        "Unseen card",
    ]


@pytest.mark.parametrize(("player", "damage"), [("you", 3), ("opponent", 0)])
def test_142_3_b_only_the_damage_that_you_mark_gets_past_prevention(player, damage):
    hit = spell("Hit", "prevent all damage to target, deal 3 to target", "unit")
    table = Scene(f"""
      start: {{player: {player}}}
      you: {{hand: [{hit}], base: [{OX}, {gear("Awl", "passives: [{allow: unpreventable damage}]")}]}}
      opponent: {{hand: [{hit}]}}""")
    assert table.cast("Hit", "Ox").damage("Ox") == [damage]


@pytest.mark.parametrize(
    ("effect", "target"),
    [("kill all units", ""), ("kill all gear", ""), ("kill target", "unit"), ("kill target", "gear")],
)
def test_178_3_a_unit_that_is_gear_is_hit_and_chosen_as_either(effect, target):
    table = Scene(f"you: {{base: [{CART}], hand: [{spell('Wreck', effect, target)}]}}")
    assert not table.cast("Wreck", *["Cart"] * bool(target)).piece("Cart")


@pytest.mark.parametrize(("mode", "left"), [(1, ["Prism"]), (2, ["Recruit", "Gold", "Prism"])])
def test_185_3_b_1_tokens_get_the_domain_that_was_picked(mode, left):
    dyeing = "{{effects: [{{affects: token permanents, domains: [{}], lasts: until i leave the board}}]}}"
    prism = gear(
        "Prism", f"abilities: [{{when: played, modes: [{dyeing.format('calm')}, {dyeing.format('mind')}]}}]"
    )
    table = Scene(
        f"you: {{base: [Recruit, Gold], hand: [{prism}, {spell('Purge', 'kill all calm permanents')}]}}"
    )
    table.play("Prism").do(f"Choose mode {mode}").resolve()
    assert names(table.cast("Purge").you.permanents) == left


@pytest.mark.parametrize("paid", [0, 3])
def test_204_3_a_any_amount_is_paid_as_the_spell_resolves_and_that_much_is_dealt(paid):
    hail = spell(
        "Hail", "{pay: any amount of power, to: [deal that much to all enemy units there]}", "battlefield"
    )
    table = Scene(f"{{you: {{hand: [{hail}]}}, battlefields: [{{name: Bridge, opponent: [{ELK}, {OX}]}}]}}")
    assert len(table.play("Hail", "Bridge").you.pool.power) == 6
    table.resolve().do(f"Choose {paid}").pay()
    assert (table.damage("Elk", "Ox"), len(table.you.pool.power)) == ([paid, paid], 6 - paid)


STILL = gear("Still", "adds: {power: [any], per: energy}")


def test_204_3_a_an_ability_turns_any_amount_of_energy_into_that_much_power():
    table = Scene(f"you: {{pool: {{energy: 3}}, base: [{STILL}]}}").do("Exhaust Still")
    assert table.moves == ["Choose 0", "Choose 1", "Choose 2", "Choose 3"]
    table.do("Choose 2", "Pay")
    assert (table.you.pool.energy, table.you.pool.power, table.chain) == (1, ("any", "any"), [])


def test_445_2_c_that_ability_works_with_runes_in_the_middle_of_another_payment():
    table = Scene(f"you: {{runes: [calm], base: [{STILL}], hand: [{unit('Imp', 'power: [fury]')}]}}")
    start = table.state
    paying = table.do("Play Imp", "Exhaust Still", "Choose 1", "Exhaust Calm Rune", "Pay").state
    assert table.do("Pay").piece("Imp")
    table.state = paying
    assert table.do("Decline to pay").state == start  # 358.5


@pytest.mark.parametrize(("movers", "power"), [(["Ant"], 0), (["Ant", "Bee"], 1), (["Ant", "Bee", "Elk"], 2)])
def test_204_4_each_unit_of_a_move_but_the_first_is_paid_for(movers, power):
    toll = "{must_pay: {power: [any]}, when: an opponent moves a unit to here, first_is_free: true}"
    table = Scene(f"""
      you: {{base: [{ANT}, {BEE}, {ELK}]}}
      battlefields: [{{name: Bridge, opponent: [{unit("Tollman", f"passives: [{toll}]")}]}}]""")
    table.move(*movers, to="Bridge").pay()
    assert (len(table.state.units_at(0, YOU)), len(table.you.pool.power)) == (len(movers), 6 - power)


WAIVER = gear("Waiver", "instead: [{of: you pay, effects: [draw 1]}]")
BRIBE = "pay 4 energy and 1 own power, {if: you do, then: [kill one enemy unit here]}"


def bribing(effects, others=""):
    table = Scene(f"""
      you: {{base: [{unit("Rogue", f"domain: fury, {trigger('attacks', effects)}")}, {others}]}}
      battlefields: [{{name: Bridge, opponent: [{OX}]}}]""")
    return table.move("Rogue", to="Bridge").resolve()


def test_205_a_payment_that_is_no_cost_is_made_on_resolution_for_what_asks_whether_it_was():
    table = bribing(BRIBE).pay().choose("Ox")
    assert (table.piece("Ox"), table.you.pool.energy) == (None, 16)
    assert "Choose Ox" not in bribing(BRIBE).do("Decline to pay").moves


def test_205_once_such_a_payment_is_replaced_it_was_not_made():
    table = bribing(BRIBE, WAIVER).pay()
    assert (table.asked, len(table.you.hand), table.you.pool.energy) == ((YOU, Choice.FOCUS), 1, 20)


def test_203_2_a_cost_whose_payment_is_replaced_is_paid_all_the_same():
    table = bribing("{pay: {energy: 4}, to: [kill one enemy unit here]}", WAIVER).pay().choose("Ox")
    assert (table.piece("Ox"), len(table.you.hand), table.you.pool.energy) == (None, 1, 20)
