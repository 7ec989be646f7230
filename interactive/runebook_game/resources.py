"""Energy and Power: what a Rune Pool holds and what a cost asks for."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum


class Domain(StrEnum):
    FURY = "fury"
    CALM = "calm"
    MIND = "mind"
    BODY = "body"
    CHAOS = "chaos"
    ORDER = "order"
    ANY = "any"  # Universal Power in a pool; Power of any domain in a cost


RUNE_DOMAINS: tuple[Domain, ...] = tuple(domain for domain in Domain if domain is not Domain.ANY)


@dataclass(frozen=True, slots=True)
class Resources:
    energy: int = 0
    power: tuple[Domain, ...] = ()

    def __post_init__(self) -> None:
        # One order, so that equal pools are equal values.
        object.__setattr__(self, "power", tuple(sorted(self.power)))

    def __bool__(self) -> bool:
        return bool(self.energy or self.power)

    def __add__(self, other: "Resources") -> "Resources":
        return Resources(self.energy + other.energy, self.power + other.power)

    def __sub__(self, other: "Resources") -> "Resources":
        """What is left once all that the two share is taken away."""
        power = Counter(self.power) - Counter(other.power)
        return Resources(max(0, self.energy - other.energy), tuple(power.elements()))

    def holds(self, other: "Resources") -> bool:
        return not other - self


NOTHING = Resources()
