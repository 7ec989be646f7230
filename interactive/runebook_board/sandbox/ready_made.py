"""The abilities and spells that a reader can choose from. The core prints what each one says."""

from runebook_board.sandbox.places import Data
from runebook_game import CardType

# The key of the card that it goes under, and the ability.
Ability = tuple[str, Data]
Groups = dict[str, list[Ability]]
_SAVED = ["heal it", "exhaust it", "recall it"]


def _when(event: str, *effects: str, target: str = "", **more: object) -> Ability:
    return "abilities", {"when": event, **more, **_script(*effects, target=target)}


def _used(*effects: str, target: str = "") -> Ability:
    return "abilities", {"cost": {"exhaust": "true"}, **_script(*effects, target=target)}


def _script(*effects: str, target: str = "") -> Data:
    return {**({"targets": [target]} if target else {}), "effects": list(effects)}


def _of_units(amount: int) -> Groups:
    deal, draw, grow = f"deal {amount} to target", f"draw {amount}", f"give me +{amount} might"
    return {
        "Replacement effects": [
            ("instead", {"of": "I die", "effects": ["heal me", "exhaust me", "recall me"]}),
            ("instead", {"of": "I die", "effects": ["banish me"]}),
            ("instead", {"of": "another friendly unit here dies", "effects": _SAVED, "each_turn": 1}),
            ("instead", {"of": "I take damage", "prevent": amount}),
            ("instead", {"of": "I take damage", "prevent": "all"}),
            ("instead", {"of": "I enter", "enters": "ready"}),
        ],
        "Triggered abilities": [
            _when("played", draw),
            _when("played", deal, target="enemy unit"),
            _when("played", "buff me", **{"if": "legion"}),
            _when("attacks", deal, target="enemy unit here"),
            _when("attacks", "stun target", target="enemy unit here"),
            _when("attacks", grow),
            _when("defends", deal, target="enemy unit here"),
            _when("defends", grow),
            _when("conquers", draw),
            _when("holds", draw),
            _when("holds", f"score {amount}"),
            _when("moves", draw),
            _when("dies", draw),
            _when("dies", f"deal {amount} to all enemy units here"),
            _when("dies", "play recruit token"),
        ],
        "Passive and activated abilities": [
            ("passives", {"affects": "other friendly units here", "might": amount}),
            ("passives", {"affects": "enemy units here", "might": -amount, "min": 1}),
            ("passives", {"cant": "I am chosen by an enemy spell or ability"}),
            _used(deal, target="unit"),
        ],
    }


def _of_gear(amount: int) -> Groups:
    draw = f"draw {amount}"
    return {
        "Replacement effects": [
            ("instead", {"of": "a friendly unit dies", "effects": ["kill me", *_SAVED]}),
            ("instead", {"of": "a friendly unit takes damage", "prevent": amount}),
            ("instead", {"of": "a friendly unit enters", "enters": "ready"}),
        ],
        "Triggered abilities": [
            _when("played", draw),
            _when("you conquer", draw),
            _when("you hold", draw),
            _when("a friendly unit dies", draw),
            _when("your beginning phase", draw),
            _when("dies", draw),
        ],
        "Passive and activated abilities": [
            ("passives", {"affects": "friendly units", "might": amount}),
            ("passives", {"cost_of": "friendly spells", "energy": -amount, "min": 1}),
            ("passives", {"bonus_damage": amount, "of": "spell"}),
            _used(f"deal {amount} to target", target="unit"),
            _used(f"give target +{amount} might", target="unit"),
        ],
    }


def _of_battlefields(amount: int) -> Groups:
    draw = f"draw {amount}"
    return {
        "Triggered abilities": [
            _when("you conquer", draw),
            _when("you conquer", "channel 1 exhausted"),
            _when("you hold", draw),
            _when("you hold", f"score {amount}"),
            _when("you hold", "buff target", target="unit here"),
            _when("you defend here", f"give target +{amount} might", target="friendly unit here"),
        ],
        "Passive abilities": [
            ("passives", {"affects": "units here", "might": amount}),
            ("passives", {"affects": "units here", "keywords": ["ganking"]}),
            ("passives", {"bonus_damage": amount, "of": "spell", "to": "units here"}),
            ("passives", {"victory_score": amount}),
        ],
        "Replacement effects": [
            ("instead", {"of": "a unit here dies", "effects": _SAVED}),
            ("instead", {"of": "a unit here takes damage", "prevent": amount}),
        ],
    }


def abilities_for(kind: CardType, amount: int) -> Groups:
    return {CardType.UNIT: _of_units, CardType.GEAR: _of_gear, CardType.BATTLEFIELD: _of_battlefields}[kind](
        amount
    )


def spells(amount: int) -> list[Data]:
    on_a_unit = (
        f"deal {amount} to target",
        f"give target +{amount} might",
        f"give target -{amount} might min 1",
        f"prevent {amount} to target",
        "kill target",
        "stun target",
        "buff target",
        "heal target",
        "ready target",
        "move target",
        "recall target",
        "return target to hand",
        "banish target",
        "take control of target",
    )
    return [
        *(_script(effect, target="unit") for effect in on_a_unit),
        _script(f"deal {amount} to all units at a battlefield"),
        {"targets": ["friendly unit", "enemy unit"], "effects": ["target fights target 2"]},
        {"targets": ["friendly unit"], "effects": [{"of": "target dies", "effects": _SAVED, "once": "true"}]},
        _script("kill target", target="gear"),
        _script("counter target", target="spell"),
        _script(f"draw {amount}"),
    ]
