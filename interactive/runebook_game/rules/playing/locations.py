"""Step 2: where a permanent may enter (355.2, 355.17)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import PlayTo, Restriction
from runebook_game.language.acts import Act
from runebook_game.language.selectors import Referent, Selector
from runebook_game.language.terms import Zone
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.events import Event
from runebook_game.model.objects import Location
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.rules.conditions import hold
from runebook_game.rules.layers import layered
from runebook_game.rules.marks import marks, marks_in_force
from runebook_game.rules.presence import Active, on_plays
from runebook_game.rules.referents import select
from runebook_game.rules.restrictions import forbidder
from runebook_game.rules.traits import printed


def needs_location(item: ChainItem) -> bool:
    return not item.ability and not item.is_placed and item.source.is_permanent


def placed(item: ChainItem, location: Location) -> ChainItem:
    """A facedown permanent's play effects choose at the battlefield that it is played to (811.1.d.3)."""
    hidden_at = None if item.scope.hidden_at is None else location
    scope = replace(item.scope, source=replace(item.source, location=location), hidden_at=hidden_at)
    return replace(item, scope=scope, is_placed=True)


def granted_places(state: State, item: ChainItem) -> list[Active[PlayTo]]:
    return on_plays(state, PlayTo, item.source)


def location_permissions(state: State, item: ChainItem) -> list[Active[PlayTo]]:
    """To play as a Reaction by one of these is to Ambush, which can be forbidden (822.1.d)."""
    own = [
        Active(ability, item.scope, item.id)
        for ability in printed(item.source.card).abilities
        if isinstance(ability, PlayTo)
        and ability.affects is Referent.ME
        and hold(layered(state), item.scope, ability.conditions)
    ]
    found = own + granted_places(state, item)
    if found and forbidder(state, Event(Act.AMBUSH, cite.CHOOSE_LOCATION, item.controller, item.source)):
        return [each for each in found if not each.ability.is_reaction]
    return found


def entry_locations(state: State, item: ChainItem) -> list[Location]:
    permitted = [
        (each.ability, _places(state, each.scope, each.ability.battlefields))
        for each in location_permissions(state, item)
    ]
    required = _requirements(state, item)
    allowed: set[Location] = set().union(*required) if required else _usual_places(state, item)
    if not required:
        allowed = allowed.union(*(places for _, places in permitted))
    if item.needs_reaction:
        allowed &= set().union(*(places for ability, places in permitted if ability.is_reaction))
    allowed = allowed.intersection(*(places for ability, places in permitted if ability.is_only))
    open_places = [
        place
        for place in (None, *range(len(state.battlefields)))
        if place in allowed and not _is_barred(state, item, place)
    ]
    return _meeting_most(open_places, required) if len(required) > 1 else open_places


def _places(state: State, scope: Scope, battlefields: Selector) -> set[Location]:
    return {field.location for field in select(layered(state), scope, battlefields)}


def _usual_places(state: State, item: ChainItem) -> set[Location]:
    own = (index for index, field in enumerate(state.battlefields) if field.controller is item.controller)
    return {None, item.terms.may_go_to, *(own if item.source.is_unit else ())}


def _requirements(state: State, item: ChainItem) -> list[set[Location]]:
    """The places that meet each mandatory requirement (355.17)."""
    required: list[set[Location]] = []
    if spot := item.required_spot:
        required.append(set() if spot.base_of is item.controller.other else {spot.location})
    if (
        spot and item.scope.played_from is Zone.FACEDOWN
    ):  # another card's permission beats this one (811.1.d.3)
        for each in granted_places(state, item):
            required[0] |= _places(state, each.scope, each.ability.battlefields)
    if item.terms.places:
        required.append(_places(state, item.scope, item.terms.places))
    sources = (state.object(extra.lender) for extra in item.extras if extra.plays_here)
    return required + [{source.location} for source in sources if source]


def _meeting_most(places: list[Location], required: list[set[Location]]) -> list[Location]:
    """A place is out if another meets all the requirements that it does, and more (355.17.a)."""
    met = {place: {index for index, each in enumerate(required) if place in each} for place in places}
    return [place for place in places if not any(met[place] < other for other in met.values())]


def _is_barred(state: State, item: ChainItem, location: Location) -> bool:
    if (Restriction, Act.PLAY) not in marks_in_force(state) | marks(item.source.card):
        return False
    spot = state.spot(location, item.controller)
    return bool(
        forbidder(
            state, Event(Act.PLAY, cite.CHOOSE_LOCATION, item.controller, item.source, destination=spot)
        )
    )
