"""Step 3: the Energy and Power that a play costs, worked out in the rulebook's order (356, 404)."""

from collections.abc import Iterator
from typing import TypeVar

from runebook_game.frozen import Frozen, Id, parts, remembered, replace
from runebook_game.language import cite
from runebook_game.language.abilities import ALL, Ability, Activated, AppliedCost, CostChange, Ignore
from runebook_game.language.acts import Act
from runebook_game.language.cite import RuleNumber
from runebook_game.language.conditions import Fact
from runebook_game.language.costs import BorrowedCost, Cost
from runebook_game.language.effects import NO_SCRIPT
from runebook_game.language.resources import NOTHING, Domain, Resources
from runebook_game.language.selectors import Chooses, Referent, Selector, Target, Where
from runebook_game.language.values import Amount
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.conditions import hold
from runebook_game.rules.layers import layered, traits_as_played
from runebook_game.rules.marks import marks_in_force
from runebook_game.rules.playing.other_costs import additions
from runebook_game.rules.playing.targets import targeting
from runebook_game.rules.presence import Active, active, watching
from runebook_game.rules.referents import acted_on, is_meant, value_of

C = TypeVar("C", CostChange, Ignore)


class CostStep(Frozen):
    """One step in how a cost comes about: what changes it, to what, and under which rule."""

    cause: str
    total: Resources
    rule: RuleNumber


def taxes(state: State, item: ChainItem, target: Id) -> list[AppliedCost]:
    """What choosing this target adds."""
    thing = state.object(target) if (AppliedCost, Act.TARGET) in marks_in_force(state) else None
    costs = [each.ability for each in watching(state, AppliedCost, targeting(item, thing))] if thing else []
    ignored = [each.ability.ignored for each in _applying(state, item, Ignore)] if costs else []
    return [cost for cost in costs if cost.keyword not in ignored]


def _applying(state: State, item: ChainItem, kind: type[C], *, is_hopeful: bool = False) -> list[Active[C]]:
    """The card's own passives, and those of others that reach it. They can read the choices made for it."""
    own = () if item.ability else traits_as_played(state, item).abilities
    found = [
        Active(ability, replace(item.scope, lender=ability.lender), item.id)
        for ability in own
        if isinstance(ability, kind) and ability.affects is Referent.ME
    ]
    others = [each for each in active(state, kind) if isinstance(each.ability.affects, Selector)]
    if not found and not others:
        return []
    now, played = layered(state), item.object
    found += [
        each for each in others if is_meant(now, each.scope, _reach(each.ability.affects, is_hopeful), played)
    ]
    for each in found:
        each.scope = replace(each.scope, targets=item.targets, picked=sum(item.payments, ()))
    return [
        e
        for e in found
        if (is_hopeful and _hangs_on_choices(e.ability)) or hold(now, e.scope, e.ability.conditions)
    ]


def _reach(affects: Selector | Referent, is_hopeful: bool) -> Selector | Referent:
    if is_hopeful and isinstance(affects, Selector):
        return replace(
            affects, where=Where.ANYWHERE, tests=tuple(t for t in affects.tests if not isinstance(t, Chooses))
        )
    return affects


@remembered
def _hangs_on_choices(ability: Ability) -> bool:
    chosen = (Fact.PAID, Fact.SHOWED_OFF, Referent.PICKED, Referent.SHOWN)
    return any(isinstance(part, Target) or any(part is word for word in chosen) for part in parts(ability))


def cost_changes(state: State, item: ChainItem, *, is_hopeful: bool = False) -> list[Active[CostChange]]:
    """A token has no cost to change (185.3.a)."""
    is_token = not item.ability and item.source.is_token
    return [] if is_token else _applying(state, item, CostChange, is_hopeful=is_hopeful)


def cost_steps(state: State, item: ChainItem, *, is_hopeful: bool = False) -> list[CostStep]:
    """If hopeful, the choices still to come are taken to turn out as cheap as can be."""
    steps = list(_base_cost(item))
    changes = cost_changes(state, item, is_hopeful=is_hopeful)

    def add(cause: str, more: Resources, rule: RuleNumber) -> None:
        if more:
            steps.append(CostStep(cause, steps[-1].total + more, rule))

    for extra in additions(state, item):
        more = extra.cost.resources.on_card_of(item.source.card.domains)
        for each in (each for each in changes if each.ability.is_for_optional_costs and extra.is_optional):
            more = _discounted(more, _energy(state, each), each.ability)  # 356.4.c
        add(extra.keyword.title() or "Additional cost", more, extra.rule or cite.ADDITIONAL_COST)
    for tax in (tax for target in item.chosen for tax in taxes(state, item, target)):
        add(tax.keyword.title() or "A target", tax.resources, tax.rule or cite.MANDATORY_COST)
    sized = [
        (each, _energy(state, each, is_hopeful)) for each in changes if not each.ability.is_for_optional_costs
    ]
    for each, energy in sized:
        is_sure = not is_hopeful or (
            not _hangs_on_choices(each.ability) and _reach(each.ability.affects, True) == each.ability.affects
        )
        more = Resources(max(0, energy), (Domain.ANY,) * each.ability.power)
        add(each.scope.source.name, more if is_sure else NOTHING, cite.COST_INCREASE)
    # The player orders the discounts, and does best to use the one with the highest minimum first (356.4.e).
    for each, energy in sorted(sized, key=lambda pair: -pair[0].ability.least):
        if energy < 0 or each.ability.power < 0:
            steps.append(
                CostStep(
                    each.scope.source.name, _discounted(steps[-1].total, energy, each.ability), cite.DISCOUNT
                )
            )
    if item.terms.ignores_everything:
        steps.append(CostStep("All costs are ignored", NOTHING, cite.NO_COST_AT_ALL))
    return steps


def _energy(state: State, change: Active[CostChange], is_hopeful: bool = False) -> int:
    energy = change.ability.energy
    if is_hopeful and isinstance(energy, Amount) and _hangs_on_choices(change.ability):
        return -ALL if energy.times < 0 else 0
    return value_of(layered(state), change.scope, energy) or 0


def _base_cost(item: ChainItem) -> Iterator[CostStep]:
    domains, terms = item.source.card.domains, item.terms
    cost = item.ability.cost.resources.on_card_of(domains) if item.ability else item.source.card.cost
    yield CostStep(
        "Base cost", NOTHING if not item.ability and item.source.is_token else cost, cite.BASE_COST
    )
    if terms.cost is not None:
        cost = terms.cost.resources.on_card_of(domains)
        yield CostStep("Another cost in its place", cost, cite.OTHER_BASE_COST)
    if terms.ignores_energy or terms.ignores_power:
        left = Resources(
            0 if terms.ignores_energy else cost.energy, () if terms.ignores_power else cost.power
        )
        yield CostStep("Ignored", left, cite.IGNORED_COST)


def _discounted(cost: Resources, energy: int, change: CostChange) -> Resources:
    """A discount on Power takes the symbols that are hardest to pay."""
    power = sorted(cost.power, key=lambda symbol: symbol is Domain.ANY)[max(0, -change.power) :]
    return Resources(min(cost.energy, max(change.least, cost.energy + energy)), tuple(power))


def within_instructions(state: State, scope: Scope, cost: Cost | BorrowedCost) -> Cost | None:
    """None if there is no such cost to pay (821.1.c.4)."""
    if isinstance(cost, Cost):
        return replace(cost, resources=cost.resources.on_card_of(scope.source.card.domains))
    for thing in acted_on(layered(state), scope, cost.of):
        for keyword in (each for each in layered(state).traits(thing).keywords if each.name == cost.keyword):
            supposed = ChainItem(Id(0), Scope(thing, scope.player), Activated(keyword.cost, NO_SCRIPT))
            return replace(keyword.cost, resources=_cost_unplayed(state, supposed) - cost.less)
    return None


def _cost_unplayed(state: State, item: ChainItem) -> Resources:
    """Standing changes count, and one that waits for the next play does not (821.1.c.2)."""
    standing = tuple(lasting for lasting in state.lasting if not lasting.is_once)
    return cost_steps(replace(state, lasting=standing), item)[-1].total
