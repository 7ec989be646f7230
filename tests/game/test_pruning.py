"""The solver against a plain search, which tries every legal action and takes no two positions for alike."""

import random
from collections import defaultdict

import pytest

from runebook_game import Decline, Impossible, Player, Solved, legal, solve, step
from runebook_game.ai.position_key import position_key
from tests.game.scene import gear, spell, unit
from tests.game.table import board

MOST_POSITIONS = 700
SPELLS = [
    "Battle Cry", "Twin Sparks", "Wither", "Glazed Ward", "Cold Snap", "Deep Roots", "Fall Back", "Daze",
    spell("Polish", "ready target", "friendly gear"), spell("Smash", "kill target", "gear"),
    spell("Wake", "ready all friendly runes"), spell("Study", "draw 2"),
    spell("Take", "take control of target", "unit"),
]  # fmt: skip
UNITS = [
    "Camp Cook",
    "Trail Scout",
    "Bell Ringer",
    "Kiln Apprentice",
    "Fen Tracker",
    "Stubborn Mule",
    "Star Reader",
]
GEAR = ["Iron Lantern", "Notched Axe", "Gold"]


def plain_search(start, goal):
    """Whether you can force the goal, or None if there are too many positions."""
    parents, escapes, waiting, won = defaultdict(list), {}, [start], []
    seen = {start}
    while waiting:
        state = waiting.pop()
        if len(seen) > MOST_POSITIONS:
            return None
        if goal.is_met(state):
            won.append(state)
        elif state.asked and not goal.is_overdue(state):
            # Taking an action back leads nowhere new, and is no way for the opponent to stall.
            actions = [
                action for action in legal(state) if not (isinstance(action, Decline) and state.before)
            ]
            children = {step(state, action)[0] for action in actions}
            escapes[state] = 1 if state.asked.player is Player.YOU else len(children)
            won += [state] if not escapes[state] else []
            for child in children:
                parents[child].append(state)
            waiting += children - seen
            seen |= children
    for state in won:
        for parent in parents[state]:
            escapes[parent] -= 1
            won += [parent] if escapes[parent] == 0 else []
    return start in won


def small_position(seed):
    chance = random.Random(seed)

    def some(things, most):
        return ", ".join(chance.choices(things, k=chance.randint(0, most)))

    wanted, enemy = chance.sample(UNITS, 2)
    goal = chance.choice(
        [
            f"played: [{wanted}]",
            f"killed: [{enemy}]",
            "controls: [Bridge]",
            "points: 1",
            "hand: 3",
            "ready_runes: 2",
        ]
    )
    return f"""
      you:
        runes: [{some(["mind", "fury exhausted"], 1)}]
        rune_deck: [{some(["calm"], 1)}]
        pool: {{energy: {chance.randint(0, 2)}}}
        hand: [{wanted}, {chance.choice(SPELLS)}]
        base: [{chance.choice(UNITS + GEAR)}]
        deck: [{some(UNITS, 2)}]
        trash: [Daze]
      opponent: {{hand: [{some(SPELLS[:4], 1)}], base: [{some(GEAR[:1], 1)}], pool: {{energy: {chance.randint(0, 1)}}}}}
      battlefields: [{{name: Bridge, opponent: [{enemy}]}}]
      goal: {{{goal}}}"""


def agreements(seeds):
    """The verdict on each position that is small enough for the plain search."""
    for seed in seeds:
        loaded = board(small_position(seed))
        if (expected := plain_search(loaded.start, loaded.goal)) is not None:
            assert isinstance(solve(loaded.start, loaded.goal), Solved if expected else Impossible), seed
            yield expected


def test_the_solver_agrees_with_plain_search_on_seeded_positions():
    verdicts = list(agreements(range(60)))
    assert min(verdicts.count(True), verdicts.count(False)) >= 5


CHEAPER = "energy: 2, optional_cost: discard 1, passives: [{cost_of: me, energy: -2, if: paid}]"
SHOWY = "show_off: a unit, passives: [{cost_of: me, energy: -1, if: showed off}]"
TRICKY = {
    "gear adds before it is readied": (
        True,
        f"{{you: {{base: [Iron Lantern], "
        f"hand: [Trail Scout, {spell('Polish', 'ready target', 'friendly gear')}]}}, goal: {{played: [Trail Scout]}}}}",
    ),
    "the opponent's gear adds before it is killed": (
        False,
        f"""
      you: {{hand: [{spell("Smash", "kill target", "enemy gear")}], base: [Cinder Hound]}}
      opponent: {{base: [Iron Lantern], hand: [Battle Cry]}}
      battlefields: [{{name: Bridge, opponent: [Trail Scout]}}]
      goal: {{controls: [Bridge]}}""",
    ),
    "a rune adds before it is readied": (
        True,
        f"{{you: {{runes: [fury], hand: [Trail Scout, {spell('Wake', 'ready all friendly runes')}]}}, "
        f"goal: {{played: [Trail Scout]}}}}",
    ),
    "a rune pays so that the pool's power is saved": (
        True,
        f"""
      you:
        runes: [calm exhausted]
        pool: {{power: [fury]}}
        deck: [{unit("Imp", "power: [fury]")}]
        hand: [{spell("Study", "draw 1", text="power: [any]")}]
      goal: {{played: [Imp]}}""",
    ),
    "a discount that hangs on a choice makes a card affordable": (
        True,
        f"""
      you: {{hand: [{unit("Imp", CHEAPER)}, Daze]}}
      goal: {{played: [Imp]}}""",
    ),
    "energy is turned into the power that a card needs": (
        True,
        f"""
      you:
        runes: [calm]
        base: [{gear("Still", "adds: {power: [any], per: energy}")}]
        hand: [{unit("Imp", "power: [fury]")}]
      goal: {{played: [Imp]}}""",
    ),
    "a discount that is granted with Show Off makes a card affordable": (
        True,
        f"""
      you:
        base: [{unit("Stagehand", f"passives: [{{affects: friendly spells, {SHOWY}}}]")}]
        hand: [Second Look]
      goal: {{played: [Second Look]}}""",
    ),
    "a rune cannot pay its own applied cost": (
        False,
        f"""
      you: {{runes: [calm, calm], hand: [Camp Cook]}}
      opponent: {{base: [{gear("Levy", "passives: [{must_pay: {energy: 1}, when: an opponent exhausts a rune}]")}]}}
      goal: {{played: [Camp Cook]}}""",
    ),
    "only one of two alike units is damaged": (
        True,
        """
      you: {pool: {energy: 1}, hand: [Twin Sparks]}
      opponent: {base: [Trail Scout, {card: Trail Scout, damage: 1}]}
      goal: {killed: [Trail Scout]}""",
    ),
    "two sparks must hit the same one of two alike units": (
        True,
        """
      you: {pool: {energy: 2}, hand: [Twin Sparks, Twin Sparks]}
      opponent: {base: [Camp Cook, Trail Scout, Trail Scout]}
      goal: {killed: [Trail Scout]}""",
    ),
    "too little damage kills nothing": (
        False,
        "{you: {pool: {energy: 1}, hand: [Twin Sparks]}, opponent: {base: [Trail Scout]}, "
        "goal: {killed: [Trail Scout]}}",
    ),
    "one battlefield gives one point": (
        False,
        "{you: {base: [Camp Cook]}, battlefields: [{name: Bridge}], goal: {points: 2}}",
    ),
}


@pytest.mark.parametrize("case", TRICKY)
def test_a_position_that_a_shortcut_could_get_wrong(case):
    expected, notation = TRICKY[case]
    loaded = board(notation)
    verdict = solve(loaded.start, loaded.goal)
    assert isinstance(verdict, Solved if expected else Impossible)
    assert not expected or verdict.actions


@pytest.mark.parametrize(
    "status",
    ["exhausted: true", "damage: 1", "buffed: true", "stunned: true", "empowered: true", "counters: [mark]",
     "owner: opponent",
     "this_turn: {might: 1}", "played_this_turn: true", "equipped: [Notched Axe]"],
)  # fmt: skip
def test_every_status_tells_two_positions_apart(status):
    plain, marked = (board(f"you: {{base: [{{card: Trail Scout, {more}}}]}}").start for more in ("", status))
    assert position_key(plain) != position_key(marked)


def test_neither_ids_nor_the_order_in_a_zone_tell_positions_apart():
    one, other = (
        board(f"you: {{base: [{base}]}}").start
        for base in (
            "Camp Cook, {card: Trail Scout, equipped: [Notched Axe]}",
            "{card: Trail Scout, equipped: [Notched Axe]}, Camp Cook",
        )
    )
    assert position_key(one) == position_key(other)
    assert position_key(one) != position_key(
        board("you: {base: [Trail Scout, {card: Camp Cook, equipped: [Notched Axe]}]}").start
    )
