import json
import random

import pytest

from runebook.paths import DOCS, RULES_DATA
from runebook.site.boards import load_board
from runebook_board.playthrough import Playthrough
from runebook_board.sandbox import ready_made
from runebook_board.sandbox.adding import text_of
from runebook_board.sandbox.starting import as_placed
from runebook_game import (
    KEYWORDS,
    TOKENS,
    CardType,
    Player,
    might,
    named_action,
    position_check,
    printed_text,
    read_board,
    take,
)
from tests.board.setting_up import EMPTY, Builder
from tests.game.table import SAMPLES

DUEL = {"title": "Duel", "decks": ["Forge", "River"], "seed": 3}
RAID = {
    "title": "Raid",
    "mode": "sandbox",
    "you": {"base": ["Storm Titan", {"name": "Squire", "might": 1, "equipped": ["Notched Axe exhausted"]}]},
    "battlefields": [{"name": "Bridge", "opponent": ["Trail Scout"]}],
}
MY_UNIT = ("Add to your base", "3 Might unit")


def only(builder, name):
    (thing,) = (thing for thing in builder.placed.objects() if thing.name == name)
    return thing


def after_moves(board, *names):
    game = Playthrough(read_board(board, SAMPLES))
    for name in names:
        game = game.begun(is_readers=True).taking(named_action(game.state, name))
    return Builder(board, [move.saved() for move in game.moves])


def test_a_combat_takes_seven_presses_and_the_turn_player_attacks():
    builder = Builder().press("Add to your side of Bridge", "3 Might unit", "Assault", "+2 Equipment")
    builder.press("Add to their side of Bridge", "4 Might unit", "Tank")
    state = read_board(builder.board, SAMPLES).start
    assert state.showdown.attacker is Player.YOU
    assert {unit.name: might(state, unit) for unit in state.permanents if unit.is_unit} == {
        "Unit A": 6,
        "Unit B": 4,
    }


def test_lethal_damage_does_not_kill_until_play():
    builder = Builder().press(*MY_UNIT).type("Damage", "3")
    assert builder.named("Edit Unit A")
    assert "3 damage" in builder.html
    assert not read_board(builder.board, SAMPLES).start.permanents


def test_a_unit_can_be_given_every_keyword_that_a_unit_can_have():
    builder = Builder().press(*MY_UNIT)
    names = [
        name for name, entry in KEYWORDS.items() if "unit" in entry.present_on and entry.form != "prefix"
    ]
    for name in names:
        builder.press(name.title())
    builder.press("Assault value: more", "Empower's Energy: more")
    card = only(builder, "Unit A").card
    assert sorted(keyword.name for keyword in card.keywords) == sorted(names)
    assert "Assault 2." in printed_text(card)
    assert "Empower for 2 Energy." in printed_text(card)


def test_a_unit_takes_a_name_a_cost_statuses_and_an_owner():
    builder = Builder().press(*MY_UNIT).type("Name", "<b>Bo</b>").type("Might this turn", "-1")
    builder.press("Energy: more", "Fury Power: more", "Exhausted", "Buffed", "Stunned", "Opponent")
    unit = only(builder, "<b>Bo</b>")
    assert (unit.card.cost.energy, unit.card.cost.power) == (1, ("fury",))
    assert (unit.exhausted, unit.is_buffed, unit.stunned, unit.owner) == (True, True, True, Player.OPPONENT)
    assert might(builder.placed, unit) == 3
    assert "<b>Bo" not in builder.html


def test_changing_a_sample_card_leaves_its_other_copies_alone():
    builder = Builder(RAID).press("Edit Storm Titan", "Duplicate", "Might: less")
    assert [unit.card.might for unit in builder.placed.permanents if unit.name == "Storm Titan"] == [7, 6]


def test_every_token_can_be_added():
    builder = Builder()
    for name, token in TOKENS.items():
        if token.get("type") == "battlefield":
            builder.press("Edit Tower" if name == "Brush" else "Edit Bridge", "Make it a sample", name)
        else:
            builder.press("Add to your base", name)
    placed = builder.placed
    assert {each.name for each in (*placed.permanents, *placed.battlefields) if each.card.is_token} == set(
        TOKENS
    )


def test_equipment_is_moved_to_another_wearer_and_detached():
    builder = Builder(RAID).press("Edit Notched Axe", "Attach to Trail Scout")
    assert only(builder, "Notched Axe").attached_to == only(builder, "Trail Scout").id
    builder.press("Edit Notched Axe", "Detach")
    assert only(builder, "Notched Axe").attached_to is None


def test_a_unit_that_leaves_the_board_leaves_its_equipment_in_the_base():
    builder = Builder(RAID).press("Edit Squire", "Stunned", "Move here: your hand")
    side = builder.placed.sides[Player.YOU]
    assert [card.name for card in side.hand] == ["Squire"]
    assert [piece.name for piece in side.permanents] == ["Storm Titan", "Notched Axe"]


def test_a_card_goes_on_top_of_the_filler():
    deck = Builder().press("Add to your deck", "Fire Dart").placed.sides[Player.YOU].deck
    assert (deck[0].name, len(deck)) == ("Fire Dart", 31)


def test_a_deck_can_be_emptied():
    builder = Builder().press("Add to your deck").type("Filler cards at the bottom", "0")
    assert builder.placed.sides[Player.YOU].deck == ()


def test_control_follows_the_units_unless_it_was_chosen():
    builder = Builder(RAID).press("Edit Storm Titan", "Move here: your side of Bridge")
    assert builder.placed.battlefields[0].controller is Player.OPPONENT
    builder.press("Edit Trail Scout", "Remove")
    assert builder.placed.battlefields[0].controller is Player.YOU
    builder.press("Edit Bridge", "You", "Add to their side of Bridge", "2 Might unit")
    assert builder.placed.battlefields[0].controller is Player.YOU


def test_a_ready_made_spell_has_its_amount_and_timing_and_can_be_played():
    builder = Builder(RAID).press("Add to your hand", "A spell…", "2", "Reaction", "Deal 2 to a unit")
    assert printed_text(only(builder, "Spell A").card).startswith("Reaction. Deal 2")
    state = read_board(builder.board, SAMPLES).start
    for name in ("Play Spell A", "Choose Trail Scout", "Pass priority", "Pass priority"):
        state, _ = take(state, name)
    assert [card.name for card in state.sides[Player.OPPONENT].trash] == ["Trail Scout"]


@pytest.mark.parametrize("kind", [CardType.UNIT, CardType.GEAR, CardType.BATTLEFIELD])
def test_each_ready_made_ability_is_one_that_the_core_prints(kind):
    offered = [ability for group in ready_made.abilities_for(kind, 2).values() for ability in group]
    texts = {text_of(kind, {key: [ability]}) for key, ability in offered}
    assert len(texts - {""}) == len(offered)


def test_a_battlefield_gains_and_loses_an_ability():
    builder = Builder().press("Edit Bridge", "Add an ability…", "Units here have +1 Might")
    assert printed_text(builder.placed.battlefields[0].card) == "Units here have +1 Might."
    assert printed_text(builder.press("Remove: Units here").placed.battlefields[0].card) == ""


@pytest.mark.parametrize(
    ("presses", "typed", "reason"),
    [
        (("Add to the facedown slot of Bridge", "2 Might unit"), None, "a battlefield that is controlled"),
        (("Your runes",), ("Ready Fury runes", "13"), "only 12 runes"),
        (MY_UNIT, ("Might", "100"), "from 0 to 99"),
        (MY_UNIT, ("Might", ""), "a whole number"),
        (MY_UNIT, ("Name", " "), "needs a name"),
    ],
)
def test_a_refused_edit_says_why_in_its_sheet_and_changes_nothing(presses, typed, reason):
    builder = Builder().press(*presses[: None if typed else -1])
    before = builder.setup, builder.sheet
    builder.type(*typed) if typed else builder.press(presses[-1])
    assert reason in builder.html.partition('role="alert">')[2].partition("<")[0]
    assert (builder.setup, builder.sheet) == before


def test_set_up_starts_from_the_position_that_the_moves_led_to():
    builder = after_moves(RAID, "Move Storm Titan", "Move to Bridge", "Pass Focus", "Pass Focus")
    assert "the moves led to" in builder.spoken
    builder.press("Your score", "XP: more")
    assert (builder.placed.sides[Player.YOU].points, only(builder, "Storm Titan").location) == (1, 0)


def test_in_a_showdown_set_up_says_where_it_starts_from():
    builder = after_moves(RAID, "Move Storm Titan", "Move to Bridge")
    assert "2 steps back, before “Move Storm Titan”" in builder.spoken


def test_the_first_position_can_be_had_again():
    builder = after_moves(RAID, "Move Storm Titan", "Move to Bridge", "Pass Focus", "Pass Focus")
    assert builder.press("Use the first position").board == RAID


def test_runes_come_from_a_duels_rune_deck():
    side = Builder(DUEL).press("Your runes", "Ready Fury runes: more").placed.sides[Player.YOU]
    assert (len(side.runes), len(side.rune_deck)) == (1, 11)


def test_every_board_of_the_site_is_the_same_position_once_placed():
    for path in [*DOCS.rglob("boards/*.yaml"), *RULES_DATA.glob("try_it/*.yaml")]:
        file = load_board(path, RULES_DATA)
        if "moves" not in file.document.data.get("start", {}):
            placed = read_board(as_placed(file.document.data, SAMPLES), SAMPLES)
            assert position_check(placed.start) == position_check(file.board.start), path


@pytest.mark.parametrize("board", [EMPTY, RAID, DUEL], ids=lambda board: board["title"])
def test_any_run_of_edits_gives_a_position_that_reads_or_a_refusal_with_a_reason(board):
    edit_at_random(Builder(board), random.Random(1), 40)


def edit_at_random(builder, chance, presses):
    for _ in range(presses):
        usable = [
            each
            for each in builder.controls
            if "data-edit" in each or each.get("data-command") in ("alter", "sheet")
        ]
        first_of_sheet = next((i for i, each in enumerate(usable) if each["name"] in ("Done", "Back")), 0)
        control = chance.choice(usable[first_of_sheet:] if chance.random() < 0.7 else usable)
        before = builder.setup
        builder.use(control, chance.choice(["0", "2", "13", "-1", "", "Fire Dart"]))
        setup = json.loads(builder.setup)
        read_board(setup["board"], setup["samples"])
        if builder.refusal:
            assert builder.setup == before
            assert builder.refusal.endswith(".")
            assert not set(builder.refusal) & set("[]{}`"), builder.refusal
