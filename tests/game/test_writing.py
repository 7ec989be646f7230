"""What the core gives a table to show and to send: typed events, accounts, and positions written back."""

import json

import pytest

from runebook_game import (
    Act,
    Zone,
    advise,
    cost_account,
    might_account,
    position_check,
    read_board,
    samples_used,
    step,
    view,
    write_game,
    write_position,
)
from tests.game.scene import YOU, Scene
from tests.game.table import SAMPLES


def test_an_event_names_its_objects_and_places():
    table = Scene(
        "{you: {hand: [Fire Dart], base: [Camp Cook]}, battlefields: [{name: Bridge, opponent: [Trail Scout]}]}"
    )
    victim = table.piece("Trail Scout")
    events = {
        event.act: event
        for event in table.cast("Fire Dart", "Trail Scout").move("Camp Cook", to="Bridge").events
    }
    assert (events[Act.CHOOSE].cause.name, events[Act.CHOOSE].thing.id) == ("Fire Dart", victim.id)
    assert (events[Act.KILL].player, events[Act.KILL].origin.name, events[Act.KILL].became.zone) == (
        YOU,
        "Bridge",
        Zone.TRASH,
    )
    assert ([unit.name for unit in events[Act.MOVE].others], events[Act.MOVE].destination.location) == (
        ["Camp Cook"],
        0,
    )


def test_no_event_names_a_card_that_stays_hidden():
    table = Scene(
        "{you: {hand: [Second Look, Pit Trap], deck: [Daze]}, battlefields: [{name: Bridge, you: [Camp Cook]}]}"
    )
    told = repr(table.cast("Second Look").do("Hide Pit Trap", "Pay").events)
    assert ("Second Look" in told, "Daze" in told, "Pit Trap" in told) == (True, False, False)


def test_a_might_is_accounted_for_in_the_order_of_the_layers():
    table = Scene("""
      you: {hand: [Wither]}
      battlefields:
        - {name: Bridge, controller: opponent, you: [{card: Ash Raider, buffed: true, equipped: [Notched Axe]}],
           opponent: [Storm Titan]}""")
    lines = might_account(table.cast("Wither", "Ash Raider").state, table.piece("Ash Raider"))
    assert [(line.words, line.total, line.rule) for line in lines] == [
        ("Printed Might", "2", "143.2.a"),
        ("Buff: +1", "3", "703"),
        ("Assault: +1", "4", "807.1.c"),
        ("Notched Axe: +2", "6", "137.3"),
        ("Wither: -2", "4", "479.4.a"),
    ]


def test_a_cost_is_accounted_for_in_the_rulebooks_order():
    table = Scene(
        "{you: {hand: [Twin Sparks], base: [Scholar's Lens]}, opponent: {base: [Mirror Monk, Camp Cook]}}"
    )
    table.do("Play Twin Sparks", "Pay for Repeat").choose("Mirror Monk", "Camp Cook")
    assert [(line.words, line.total, line.rule) for line in cost_account(table.state)] == [
        ("Base cost", "1 Energy", "204.1"),
        ("Repeat", "2 Energy", "820.1.d"),
        ("Deflect", "2 Energy and 1 Power of any domain", "809.1.c"),
        ("Scholar's Lens", "1 Energy and 1 Power of any domain", "356.4"),
    ]


def test_a_quiet_position_is_written_with_all_that_has_happened_in_it():
    table = (
        Scene("""
      you: {xp: 2, hand: [Battle Cry, Turncoat's Purse, {name: Moth, might: 1}]}
      opponent: {base: [{card: Camp Cook, equipped: []}]}
      battlefields: [{name: Old Library}]""")
        .cast("Turncoat's Purse", "Camp Cook")
        .cast("Battle Cry", "Camp Cook")
    )
    you = write_position(table.state, SAMPLES)["you"]
    assert you["base"] == [{"card": "Camp Cook", "owner": "opponent", "this_turn": {"might": 2}}]
    assert (you["xp"], you["played_this_turn"], you["hand"]) == (2, 2, [{"name": "Moth", "might": "1"}])


@pytest.mark.parametrize(
    "moves", [["Play Night Shift"], ["Play Night Shift", "Pay", "Pass priority", "Pass priority"]]
)
def test_what_notation_cannot_say_is_not_written_as_a_position(moves):
    assert write_position(Scene("you: {hand: [Night Shift]}").do(*moves).state, SAMPLES) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_game_written_as_a_board_opens_where_it_stood(seed):
    data = {"title": "Duel", "decks": [["Moor", "Guild"], ["Forge", "River"]][seed % 2], "seed": seed}
    state, actions = read_board(data, SAMPLES).start, []
    for _ in range(1 + 22 * seed):
        if state.asked:
            actions.append(advise(view(state, state.asked.player)).action)
            state, _ = step(state, actions[-1])
    written = json.loads(json.dumps(write_game(data, SAMPLES, actions)))
    assert position_check(read_board(written, samples_used(written, SAMPLES)).start) == position_check(state)
    assert seed < 2 or len(written["start"].get("moves", [])) < len(actions)


@pytest.mark.parametrize(
    ("condition", "written"),
    [
        ("your turn", {}),
        ("you have attacked this turn", {"attacks": 1}),
        ("the energy you have paid this turn is 2 or more", {"energy_paid": 2}),
        ("the most energy you have paid for a spell this turn is 1", {"paid_for_a_spell": 1}),
        ("you control a unit counting as your chosen champion", {"chosen_champion": "Camp Cook"}),
    ],
)
def test_what_a_player_has_done_is_written_only_if_a_card_asks_about_it(condition, written):
    clerk = f"{{name: Clerk, might: 4, passives: [{{affects: me, might: 1, if: {condition}}}]}}"
    table = Scene(f"""
      you: {{champion: Camp Cook, base: [{clerk}], hand: [Second Look]}}
      battlefields: [{{name: Bridge, opponent: [Recruit]}}]""")
    table.play("Camp Cook").cast("Second Look").move("Clerk", to="Bridge").pass_on()
    side = write_position(table.state, SAMPLES)["you"]
    records = side.keys() & {"attacks", "energy_paid", "paid_for_a_spell", "chosen_champion"}
    assert {key: side[key] for key in records} == written
