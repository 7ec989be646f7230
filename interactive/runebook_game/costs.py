"""Which Power pays which part of a cost (rules 135.2.e.5 and 163.2)."""

from collections import Counter
from itertools import product

from runebook_game.resources import Domain, Resources

Power = tuple[Domain, ...]


def match_power(cost: Power, held: Power) -> tuple[Domain | None, ...]:
    """For each symbol of the cost, the held Power that covers it. As many are covered as can be."""
    spare = list(held)
    covering: list[Domain | None] = [None] * len(cost)

    def cover(index: int, wanted: Domain) -> None:
        if covering[index] is None and wanted in spare:
            spare.remove(wanted)
            covering[index] = wanted

    named = [index for index, symbol in enumerate(cost) if symbol is not Domain.ANY]
    for index in named:
        cover(index, cost[index])
    for index in named:
        cover(index, Domain.ANY)
    for index, symbol in enumerate(cost):
        for domain in Domain if symbol is Domain.ANY else ():
            cover(index, domain)
    return tuple(covering)


def shortfall(cost: Resources, held: Resources) -> Resources:
    covering = match_power(cost.power, held.power)
    uncovered = tuple(symbol for symbol, cover in zip(cost.power, covering, strict=True) if cover is None)
    return Resources(max(0, cost.energy - held.energy), uncovered)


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
