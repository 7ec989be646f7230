"""Energy and Power: what a Rune Pool holds, what a cost asks for, and which pays which (135.2.e, 163)."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache
from itertools import product

from runebook_game.frozen import Frozen


class Domain(StrEnum):
    """The six domains (134). ANY is Universal Power in a pool, and Power of any domain in a cost."""

    FURY = "fury"
    CALM = "calm"
    MIND = "mind"
    BODY = "body"
    CHAOS = "chaos"
    ORDER = "order"
    ANY = "any"


class EitherDomain(str):
    """In a cost, one Power of any of a card's several domains, written "fury or calm" (135.2.e.6.c)."""

    __slots__ = ()


RUNE_DOMAINS: tuple[Domain, ...] = tuple(domain for domain in Domain if domain is not Domain.ANY)
# Power of the card's own domain, until it is known which card that is.
OWN = EitherDomain("own")
Symbol = Domain | EitherDomain
Power = tuple[Symbol, ...]


class Resources(Frozen):
    """An amount of Energy and Power."""

    energy: int
    power: Power

    def __init__(self, energy: int = 0, power: Power = ()) -> None:
        super().__init__(energy, tuple(sorted(power)))  # one order, so that equal pools are equal values

    def __bool__(self) -> bool:
        return bool(self.energy or self.power)

    def __add__(self, other: "Resources") -> "Resources":
        return Resources(self.energy + other.energy, self.power + other.power)

    def __mul__(self, times: int) -> "Resources":
        return Resources(self.energy * times, self.power * times)

    def __sub__(self, other: "Resources") -> "Resources":
        """What is left once all that the two share is taken away."""
        power = list(self.power)
        for symbol in other.power:
            if symbol in power:
                power.remove(symbol)
        return Resources(max(0, self.energy - other.energy), tuple(power))

    def holds(self, other: "Resources") -> bool:
        return not other - self

    def times_over(self, unit: "Resources") -> int:
        """How often they pay for 1 Energy, or for 1 Power."""
        return self.energy if unit.energy else sum(can_pay(held, unit.power[0]) for held in self.power)

    def on_card_of(self, domains: tuple[Domain, ...]) -> "Resources":
        """With OWN spelled out (135.2.e.6)."""
        if OWN not in self.power:
            return self
        own = EitherDomain(" or ".join(domains)) if len(domains) > 1 else next(iter(domains), Domain.ANY)
        return Resources(self.energy, tuple(own if symbol == OWN else symbol for symbol in self.power))


NOTHING = Resources()


def can_pay(held: Symbol, symbol: Symbol) -> bool:
    return Domain.ANY in (held, symbol) or held in symbol.split()


@lru_cache(maxsize=1024)
def match_power(cost: Power, held: Power) -> tuple[Symbol | None, ...]:
    """For each symbol of the cost, the held Power that covers it. As many are covered as can be."""
    spare = sorted(held, key=lambda power: list(Domain).index(Domain(power)))  # Universal Power goes last
    covering: list[Symbol | None] = [None] * len(cost)
    choosiest_first = sorted(range(len(cost)), key=lambda i: (cost[i] is Domain.ANY, " " in cost[i]))
    for index in choosiest_first:
        if power := next((power for power in spare if can_pay(power, cost[index])), None):
            spare.remove(power)
            covering[index] = power
    return tuple(covering)


def shortfall(cost: Resources, held: Resources) -> Resources:
    """The part of a cost that what is held cannot cover."""
    covering = match_power(cost.power, held.power)
    uncovered = tuple(symbol for symbol, cover in zip(cost.power, covering, strict=True) if cover is None)
    return Resources(max(0, cost.energy - held.energy), uncovered)


@lru_cache(maxsize=1024)
def ways_to_pay(cost: Power, held: Power) -> tuple[Power, ...]:
    """Every different choice of Power that pays the cost, sparing Universal Power first."""
    counts = Counter(held)
    choices = (
        tuple(domain for domain, number in zip(counts, numbers, strict=True) for _ in range(number))
        for numbers in product(*(range(min(number, len(cost)) + 1) for number in counts.values()))
        if sum(numbers) == len(cost)
    )
    paying = (choice for choice in choices if None not in match_power(cost, choice))
    return tuple(sorted(paying, key=lambda choice: (choice.count(Domain.ANY), choice)))
