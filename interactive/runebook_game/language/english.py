"""The English that refusals, events and cards share. The reader is always "you"."""

from collections import Counter
from collections.abc import Iterable

from runebook_game.language.resources import OWN, Domain, Resources, Symbol
from runebook_game.language.terms import Player


def third_person(verb: str) -> str:
    irregular = {"have": "has", "ready": "readies", "copy": "copies"}
    return irregular.get(verb) or verb + ("es" if verb.endswith(("s", "sh", "ch")) else "s")


def does(player: Player, verb: str) -> str:
    """Subject and verb: "You draw", "Your opponent draws"."""
    return f"You {verb}" if player is Player.YOU else f"Your opponent {third_person(verb)}"


def whose(player: Player) -> str:
    """The possessive: "your", "your opponent's"."""
    return "your" if player is Player.YOU else "your opponent's"


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 rune", "2 runes"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def one(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOaeio' else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(things: Iterable[str], last_joint: str = "and") -> str:
    """Things in a sentence: "a, b and c"."""
    *others, last = things
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def quoted(name: str) -> str:
    """A name for a list. One with a comma would read as two."""
    return f"“{name}”" if "," in name else name


def names_listed(names: Iterable[str], last_joint: str = "and") -> str:
    """Several names are quoted, since a name may hold a comma."""
    *others, last = names
    return listed(map(quoted, [*others, last]), last_joint) if others else last


def domain_name(symbol: Symbol) -> str:
    return symbol.title().replace(" Or ", " or ")


def power_name(symbol: Symbol) -> str:
    if symbol == OWN:
        return "Power of its own domain"
    return "Universal Power" if symbol is Domain.ANY else f"{domain_name(symbol)} Power"


def amount(resources: Resources) -> str:
    """What a pool holds: "3 Energy and 1 Fury Power"."""
    energy = [f"{resources.energy} Energy"] if resources.energy else []
    power = [f"{number} {power_name(symbol)}" for symbol, number in Counter(resources.power).items()]
    return listed(energy + power) if resources else "nothing"


def price(cost: Resources) -> str:
    """What a cost asks for: "1 Energy and 1 Power of any domain"."""
    return amount(cost).replace(power_name(Domain.ANY), "Power of any domain")
