"""The English that events and refusals share. The reader is always "you"."""

from collections import Counter
from collections.abc import Iterable

from runebook_game.pieces import Player
from runebook_game.resources import Domain, Resources


def does(player: Player, verb: str) -> str:
    """Subject and verb: "You draw", "Your opponent draws"."""
    if player is Player.YOU:
        return f"You {verb}"
    irregular = {"have": "has", "ready": "readies", "pass": "passes", "banish": "banishes"}
    return f"Your opponent {irregular.get(verb, verb + 's')}"


def whose(player: Player) -> str:
    return "your" if player is Player.YOU else "your opponent's"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(things: Iterable[str], last_joint: str = "and") -> str:
    *others, last = things
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def power_name(domain: Domain) -> str:
    return "Universal Power" if domain is Domain.ANY else f"{domain.title()} Power"


def amount(resources: Resources) -> str:
    """For what a pool holds: "3 Energy and 1 Fury Power"."""
    energy = [f"{resources.energy} Energy"] if resources.energy else []
    power = [f"{number} {power_name(domain)}" for domain, number in Counter(resources.power).items()]
    return listed(energy + power) if resources else "nothing"


def price(cost: Resources) -> str:
    return amount(cost).replace(power_name(Domain.ANY), "Power of any domain")
