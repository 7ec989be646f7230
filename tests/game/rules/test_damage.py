from runebook_game import Choice, Choose, narrate, step
from tests.game.scene import OPPONENT, YOU, Scene, names


def assigning(might, **defenders):
    """Your one attacker is about to assign its damage. Each defender has 3 Might and what is given here."""
    units = ", ".join(f"{{name: {name}, might: 3, {more}}}" for name, more in defenders.items())
    table = Scene(f"""
      battlefields:
        - {{name: Bridge, controller: opponent, you: [{{name: Ox, might: {might}}}], opponent: [{units}]}}""")
    return table.pass_on()


def refusals(table, *units):
    return [table.refuses(f"Assign damage to {unit}") for unit in units]


def shares(table):
    return [damage for _, damage in table.state.showdown.assigned]


TANK, BACKLINE, BOTH = "keywords: [tank]", "keywords: [backline]", "keywords: [tank, backline]"


def test_one_unit_gets_lethal_damage_before_the_next_gets_any():
    table = assigning(5, Ant="", Bee="", Cod="", Doe="")
    assert (table.asked, table.asked_under) == ((YOU, Choice.DAMAGE), "467.2.c")
    assert (shares(table.assign("Bee")), refusals(table, "Bee")) == ([3], ["467.2.c"])  # 467.2.c.3
    assert names(table.assign("Cod").opponent.trash) == ["Bee"]


def test_four_damage_on_two_units_is_three_and_one():
    table = Scene("""
      you: {base: [Gate Warden]}
      battlefields: [{name: Bridge, opponent: [Cinder Hound, Tidewatcher]}]""").move(
        "Gate Warden", to="Bridge"
    )
    _, events = step(table.pass_on().state, Choose(YOU, table.piece("Tidewatcher").id))
    dealt = {narrate(event) for event in events if event.rule == "467.2.d"}
    assert {"Tidewatcher takes 3 damage.", "Cinder Hound takes 1 damage."} <= dealt  # 467.2.c.4


def test_damage_already_marked_counts_towards_lethal():
    table = assigning(5, **dict.fromkeys(["Ant", "Bee", "Cod", "Doe"], "damage: 1"))
    assert shares(table.assign("Ant", "Bee")) == [2, 2]  # 467.2.c.4


def test_excess_goes_only_to_the_last_unit_and_the_attacker_assigns_first():
    table = Scene("""
      battlefields:
        - {name: Bridge, controller: opponent, you: [Storm Titan, Quarry Brute], opponent: [Camp Cook, Trail Scout]}""")
    assert (shares(table.pass_on()), table.asked) == ([1, 11], (OPPONENT, Choice.DAMAGE))  # 467.2.c.4
    assert not any(unit.damage for unit in table.state.permanents)  # 467.2.c.1


def test_a_unit_with_no_might_takes_one_damage_of_the_total():
    table = Scene("""
      battlefields:
        - name: Bridge
          controller: opponent
          you: [Cinder Hound]
          opponent: [{name: Moth, keywords: [tank]}, Tidewatcher]""")
    assert names(table.pass_on().assign("Moth").opponent.permanents) == ["Tidewatcher"]  # 142.4.b


def test_tank_comes_first_and_backline_last():
    table = assigning(7, Ant=BACKLINE, Bee="", Cod=TANK)
    assert refusals(table, "Ant", "Bee", "Cod") == ["815.1.b", "815.1.b", None]
    assert refusals(table.assign("Cod"), "Ant", "Bee") == ["826.3", None]


def test_the_log_names_the_keyword_that_gave_a_unit_its_place_in_line():
    log = assigning(9, Ant=BACKLINE, Bee="", Cod=TANK).log
    assert [line for line in log if line.startswith("You assign")] == [
        "You assign 3 damage to Cod, which has Tank.",
        "You assign 3 damage to Bee.",
        "You assign 3 damage to Ant, which has Backline.",
    ]


def test_a_unit_that_replaces_its_own_death_is_said_to():
    log = assigning(3, Ant="instead: [{of: I die, effects: [heal me, recall me]}]").log
    assert "Ant would die, and its own ability replaces that." in log


def test_tanks_come_in_any_order():
    table = assigning(7, Ant=TANK, Bee=TANK, Cod="")
    assert refusals(table, "Ant", "Bee") == [None, None]  # 467.2.c.7
    assert refusals(table.assign("Bee"), "Ant", "Cod") == [None, "815.1.b"]


def test_backline_units_come_in_any_order():
    table = assigning(7, Ant=BACKLINE, Bee=BACKLINE, Cod="").assign("Cod")
    assert refusals(table, "Ant", "Bee") == [None, None]  # 826.4.b


def test_a_unit_with_tank_and_backline_is_first_or_last_but_not_between():
    table = assigning(7, Ant=BOTH, Bee="", Cod="")
    assert refusals(table, "Ant", "Bee") == [None, None]  # 467.2.c.8
    assert refusals(table.assign("Bee"), "Ant", "Cod") == ["826.3", None]


def test_each_unit_with_tank_and_backline_is_decided_by_itself():
    table = assigning(7, Ant=BOTH, Bee=BOTH, Cod="").assign("Ant")
    assert refusals(table, "Bee", "Cod") == [None, None]  # 467.2.c.9
