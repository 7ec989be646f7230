import pytest

from runebook.errors import BadInput
from runebook_game import CardType, Field, NotationError, printed_text, read_card
from tests.game.plain_cards import ANT
from tests.game.scene import Scene, spell
from tests.game.table import CARDS, Table, board, domains


def test_decks_that_are_left_out_are_filled():
    table = Table("{start: {phase: draw}, you: {runes: [mind, order exhausted]}}").do("Draw a card")
    assert (len(table.you.rune_deck), set(domains(table.you.rune_deck))) == (10, {"mind", "order"})
    assert table.refuses("Play Filler card") == "411.1.b.1"


@pytest.mark.parametrize("name", CARDS)
def test_every_sample_card_loads_and_has_its_text(name):
    card = read_card(Field(name), CARDS, *CardType)
    assert bool(printed_text(card)) == bool(set(CARDS[name]) - {"type", "energy", "power", "might", "domain"})


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("you: {rune: [fury]}", r"you\.rune: unknown key"),
        ("you: {runes: fury}", "expected a list"),
        ("you: {runes: [any]}", "expected one of fury"),
        (f"you: {{runes: {['fury'] * 13}}}", "only 12 runes"),
        ("you: {points: -1}", "whole number"),
        ("you: {hand: [Nobody]}", "no sample card is named “Nobody”"),
        ("you: {hand: [{might: 1}]}", r"hand\[0\]\.name: is required"),
        ("you: {hand: [{name: A, keywords: [flying]}]}", "flying.*not simulated"),
        ("you: {hand: [{name: A, type: spell, effects: [explode]}]}", "explode.*not simulated"),
        ("you: {base: [Deep Roots]}", "only a unit or gear can be here"),
        ("you: {hand: [{name: A, keywords: [flow]}]}", "flow needs its text or cost"),
        ("you: {hand: [{name: A, type: spell, keywords: [tank]}]}", "not simulated in this place"),
        ("you: {base: [{name: A, type: [unit, spell]}]}", r"only \[unit, gear\]"),
        ("you: {hand: [{name: A, type: spell, effects: [kill a unit]}]}", "declare it in `targets`"),
        ("you: {hand: [{name: A, type: spell, effects: [kill target]}]}", "does not declare"),
        ("you: {hand: [{name: A, type: spell, effects: [kill it]}]}", "object of a trigger"),
        ("you: {hand: [{name: A, type: spell, effects: [kill all units here]}]}", "no location"),
        ("you: {hand: [{name: A, type: spell, targets: [gear], effects: [stun target]}]}", "only on a unit"),
        ("you: {hand: [{name: A, type: spell, targets: [frendly unit]}]}", "frendly.*not simulated"),
        (
            "you: {hand: [{name: A, type: spell, passives: [{affects: units, might: 1}]}]}",
            "never on the board",
        ),
        ("you: {base: [{name: A, abilities: [{when: it rains}]}]}", "it rains.*not an event"),
        ("you: {base: [{name: A, instead: [{of: I attack, effects: []}]}]}", "replacing or forbidding"),
        ("you: {base: [{name: A, abilities: [{when: you pay}]}]}", "you pay.*not an event"),
        ("you: {base: [{name: A, abilities: [{when: you ambush}]}]}", "you ambush.*not an event"),
        ("you: {base: [{name: A, passives: [{cant: I become mighty}]}]}", "can be replaced, but"),
        ("you: {base: [{name: A, instead: [{of: you pay, plus: 1}]}]}", "`cost_of` does"),
        ("you: {base: [{name: A, passives: [{affects: units, show_off: unit}]}]}", "being played"),
        ("you: {base: [{name: A, extra_cost: pay 1 energy}]}", "`energy` and `power`"),
        ("you: {base: [{name: A, instead: [{of: I die}]}]}", "needs either `effects`"),
        ("you: {base: [{name: A, level: {might: 1}}]}", r"level\.xp: is required"),
        ("you: {pool: {power: [own]}}", "only a card"),
        ("goal: {played: [Camp Cook]}", "no card named"),
        ("goal: {}", "asks for nothing"),
        ("start: {moves: [Play Camp Cook]}", "is not a move here"),
    ],
)
def test_a_faulty_board_names_the_key_and_the_cause(notation, cause):
    with pytest.raises(NotationError, match=cause):
        board(notation)


@pytest.mark.parametrize(
    ("notation", "cause"), [("turns: 1\nturns: 2", ":2: “turns” is given twice"), ("a: &x [*x]", "nested")]
)
def test_yaml_that_would_lose_a_key_or_never_end_is_refused(notation, cause):
    with pytest.raises(BadInput, match=cause):
        board(notation)


@pytest.mark.parametrize(
    ("effect", "might"),
    [
        ("give target +2 might for each battlefield you scored this turn", 3),
        ("give target +2 might for each battlefield you scored this turn this turn", 3),
        ("give target might equal to the cards you have played this turn", 2),
        ("give target might equal to the energy you have paid this turn", 1),
    ],
)
def test_a_closing_this_turn_that_belongs_to_an_amount_is_no_duration(effect, might):
    table = Scene(f"""
      you: {{base: [{ANT}], hand: [{spell("Boast", effect, "unit")}]}}
      battlefields: [{{name: Camp, scored: [you]}}, {{name: Ford}}]
    """)
    assert table.cast("Boast", "Ant").might("Ant") == might
