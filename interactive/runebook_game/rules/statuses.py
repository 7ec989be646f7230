"""The statuses and special terms that text can ask about (124.2, 170.11, 708, 740)."""

from collections.abc import Callable

from runebook_game.language.abilities import Permit
from runebook_game.language.selectors import Status
from runebook_game.language.terms import Designation
from runebook_game.model.objects import GameObject
from runebook_game.model.scopes import Scope
from runebook_game.model.zones import Battlefield
from runebook_game.rules.traits import Layered

MIGHTY = 5


def _is_alone(now: Layered, unit: GameObject) -> bool:
    friends = now.state.sides[unit.controller].permanents
    return not any(
        other.is_unit and other.location == unit.location and other.id != unit.id for other in friends
    )


def _is_occupied(now: Layered, battlefield: GameObject) -> bool:
    return any(unit.is_unit and unit.location == battlefield.location for unit in now.state.permanents)


def _battlefield(now: Layered, thing: GameObject) -> Battlefield:
    return now.state.battlefields[thing.location or 0]


_TESTS: dict[Status, Callable[[Layered, Scope, GameObject], object]] = {
    Status.EXHAUSTED: lambda now, scope, it: it.exhausted,
    Status.READY: lambda now, scope, it: not it.exhausted,
    Status.DAMAGED: lambda now, scope, it: it.damage,
    Status.BUFFED: lambda now, scope, it: it.is_buffed,
    Status.STUNNED: lambda now, scope, it: it.stunned,
    Status.EMPOWERED: lambda now, scope, it: it.empowered,
    Status.EMPOWERABLE: lambda now, scope, it: not it.empowered or now.permission(it, Permit.MANY_EMPOWERS),
    Status.MIGHTY: lambda now, scope, it: now.might(it) >= MIGHTY,
    Status.TOKEN: lambda now, scope, it: it.is_token,
    Status.UNIT: lambda now, scope, it: it.is_unit,
    Status.EQUIPPED: lambda now, scope, it: any(gear.attached_to == it.id for gear in now.state.permanents),
    Status.ATTACHED: lambda now, scope, it: it.attached_to,
    Status.ON_ME: lambda now, scope, it: it.attached_to == scope.source.id,
    Status.ATTACKING: lambda now, scope, it: it.designation is Designation.ATTACKER,
    Status.DEFENDING: lambda now, scope, it: it.designation is Designation.DEFENDER,
    Status.IN_COMBAT: lambda now, scope, it: it.designation,
    Status.ALONE: lambda now, scope, it: _is_alone(now, it),
    Status.OCCUPIED: lambda now, scope, it: _is_occupied(now, it),
    Status.GARRISONED: lambda now, scope, it: now.state.units_at(it.location or 0, scope.player),
    Status.INVADED: lambda now, scope, it: now.state.units_at(it.location or 0, scope.player.other),
    Status.OPEN: lambda now, scope, it: (
        _battlefield(now, it).controller is None and not _is_occupied(now, it)
    ),
    Status.SCORED: lambda now, scope, it: scope.player in _battlefield(now, it).scored_by,
    Status.SEEN: lambda now, scope, it: scope.player in it.shown_to,
    Status.LINKED: lambda now, scope, it: it.banished_with == (scope.lender or scope.source.id),
    Status.NAMED: lambda now, scope, it: it.name == scope.named,
    Status.CHOSEN_CHAMPION: lambda now, scope, it: it.name == now.state.sides[scope.player].chosen_champion,
}


def has_status(now: Layered, scope: Scope, status: Status, thing: GameObject) -> bool:
    return bool(_TESTS[status](now, scope, thing))
